//! The keys and buttons that mean the same on every screen, and their names in a prompt.

use super::action::Action;
use super::controls::Device;
use crate::input::{Key, Pad, Stroke};

const FUNCTION_KEYS: [(u8, Action); 8] = [
    (1, Action::Menu),
    (2, Action::NewGame),
    (3, Action::Hint),
    (4, Action::Odds),
    (5, Action::Review),
    (9, Action::Panel),
    (11, Action::Fullscreen),
    (12, Action::Screenshot),
];
const WITH_CTRL: [(char, Action); 3] =
    [('z', Action::TakeBack), ('c', Action::CopyBoard), ('v', Action::PasteBoard)];
const BUTTONS: [(Pad, &str, Action); 2] =
    [(Pad::Start, "Start", Action::Menu), (Pad::Y, "Y", Action::NewGame)];

fn action_of<K: PartialEq + Copy>(table: &[(K, Action)], key: K) -> Option<Action> {
    table.iter().find(|&&(listed, _)| listed == key).map(|&(_, action)| action)
}

fn key_for<K: Copy>(table: &[(K, Action)], action: Action) -> Option<K> {
    table.iter().find(|&&(_, listed)| listed == action).map(|&(key, _)| key)
}

pub fn of_key(stroke: Stroke) -> Option<Action> {
    match stroke.key {
        Key::F(4) if stroke.alt => Some(Action::Quit),
        Key::Return if stroke.alt => Some(Action::Fullscreen),
        Key::F(number) => action_of(&FUNCTION_KEYS, number),
        Key::Char(letter) if stroke.ctrl && !stroke.alt => action_of(&WITH_CTRL, letter),
        _ => None,
    }
}

pub fn of_pad(pad: Pad) -> Option<Action> {
    BUTTONS.iter().find(|&&(listed, ..)| listed == pad).map(|&(.., action)| action)
}

/// What does this on the device in the player's hands, if anything does.
pub fn name(action: Action, device: Device) -> Option<String> {
    match device {
        Device::Keyboard => {
            let with_ctrl = |letter: char| format!("Ctrl+{}", letter.to_ascii_uppercase());
            let function = key_for(&FUNCTION_KEYS, action).map(|number| format!("F{number}"));
            function.or_else(|| key_for(&WITH_CTRL, action).map(with_ctrl))
        }
        Device::Controller => {
            BUTTONS.iter().find(|&&(.., listed)| listed == action).map(|&(_, name, _)| name.into())
        }
        Device::Mouse | Device::Finger => None,
    }
}
