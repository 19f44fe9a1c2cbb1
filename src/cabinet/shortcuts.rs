//! The keys and buttons that mean the same on every screen.

use super::layer::Action;
use crate::input::{Key, Pad, Stroke};

pub fn of_key(stroke: Stroke) -> Option<Action> {
    Some(match stroke.key {
        Key::F(1) => Action::Menu,
        Key::F(2) => Action::NewGame,
        Key::F(3) => Action::Hint,
        Key::F(4) if stroke.alt => Action::Quit,
        Key::F(4) => Action::Odds,
        Key::F(11) => Action::Fullscreen,
        Key::Return if stroke.alt => Action::Fullscreen,
        Key::F(12) => Action::Screenshot,
        _ => return None,
    })
}

pub fn of_pad(pad: Pad) -> Option<Action> {
    match pad {
        Pad::Start => Some(Action::Menu),
        Pad::Y => Some(Action::NewGame),
        _ => None,
    }
}
