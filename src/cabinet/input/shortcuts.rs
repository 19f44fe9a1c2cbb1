//! The keys and buttons that mean the same on every screen: the usual ones, and those that the
//! settings have bound. A usual one keeps its job until the settings give it another.

use super::controls::Meaning;
use crate::action::Action;
use crate::input::{Direction, Input, Key, Pad, Stroke};
use crate::screens::Event;
use crate::settings::{Bindable, Settings, Verb};

const FUNCTION_KEYS: [(u8, Action); 9] = [
    (1, Action::Menu),
    (2, Action::NewGame),
    (3, Action::Hint),
    (4, Action::Odds),
    (5, Action::Review),
    (8, Action::Review),
    (9, Action::Panel),
    (11, Action::Fullscreen),
    (12, Action::Screenshot),
];
/// The function keys that are left to the browser.
pub const BROWSERS_KEYS: [u8; 6] = [5, 6, 7, 10, 11, 12];
const WITH_CTRL: [(char, Action); 3] =
    [('z', Action::TakeBack), ('c', Action::CopyBoard), ('v', Action::PasteBoard)];
/// The keys whose jobs the settings can give to others, besides those that ask for an action.
pub const USUAL_KEYS: [(Key, Verb); 7] = [
    (Key::Space, Verb::Dig),
    (Key::Return, Verb::Dig),
    (Key::Escape, Verb::Back),
    (Key::Arrow(Direction::Up), Verb::Up),
    (Key::Arrow(Direction::Down), Verb::Down),
    (Key::Arrow(Direction::Left), Verb::Left),
    (Key::Arrow(Direction::Right), Verb::Right),
];
/// The buttons whose jobs the settings can give to others.
pub const USUAL_BUTTONS: [(Pad, Verb); 5] = [
    (Pad::A, Verb::Dig),
    (Pad::X, Verb::Flag),
    (Pad::B, Verb::Back),
    (Pad::Y, Verb::NewGame),
    (Pad::Start, Verb::Menu),
];

pub fn second_of<A: PartialEq + Copy, B: Copy>(table: &[(A, B)], first: A) -> Option<B> {
    table.iter().find(|&&(listed, _)| listed == first).map(|&(_, second)| second)
}

pub fn first_of<A: Copy, B: PartialEq + Copy>(table: &[(A, B)], second: B) -> Option<A> {
    table.iter().find(|&&(_, listed)| listed == second).map(|&(first, _)| first)
}

pub fn of_key(stroke: Stroke) -> Option<Action> {
    match stroke.key {
        Key::F(4) if stroke.alt => Some(Action::Quit),
        Key::Return if stroke.alt => Some(Action::Fullscreen),
        Key::F(number) => second_of(&FUNCTION_KEYS, number),
        Key::Char(letter) if stroke.ctrl && !stroke.alt => second_of(&WITH_CTRL, letter),
        _ => None,
    }
}

/// The key that usually asks for an action.
pub fn stroke_for(action: Action, in_browser: bool) -> Option<Stroke> {
    let with_ctrl = |letter| Stroke { ctrl: true, ..Stroke::plain(Key::Char(letter)) };
    let is_free = |number| !(in_browser && BROWSERS_KEYS.contains(&number));
    let function = FUNCTION_KEYS.iter().find(|&&(number, it)| it == action && is_free(number));
    let function = function.map(|&(number, _)| Stroke::plain(Key::F(number)));
    function.or_else(|| first_of(&WITH_CTRL, action).map(with_ctrl))
}

/// A modifier that has been bound is a button like any other, as on an arcade's key encoder, so
/// holding it changes no other key.
pub fn without_bound_modifiers(stroke: Stroke, settings: &Settings) -> Stroke {
    let modifies = |is_held: bool, key: Key| is_held && key.verb(settings).is_none();
    Stroke {
        ctrl: modifies(stroke.ctrl, Key::Ctrl),
        alt: modifies(stroke.alt, Key::Alt),
        shift: modifies(stroke.shift, Key::Shift),
        ..stroke
    }
}

/// The job that the settings have given to a key.
pub fn bound_verb(stroke: Stroke, settings: &Settings) -> Option<Verb> {
    // Some layouts print signs on the row of digits.
    let as_digit = || stroke.digit().and(stroke.place.verb(settings));
    stroke.key.verb(settings).or_else(as_digit).filter(|_| !stroke.ctrl && !stroke.alt)
}

/// The bound or the usual job of a press. Alt+Space and its like are the desktop's.
pub fn verb_of(press: Input, settings: &Settings) -> Option<Verb> {
    match press {
        Input::KeyDown(stroke) if !stroke.alt => {
            bound_verb(stroke, settings).or_else(|| second_of(&USUAL_KEYS, stroke.key))
        }
        Input::PadDown(pad) => pad.verb(settings).or_else(|| second_of(&USUAL_BUTTONS, pad)),
        _ => None,
    }
}

pub const fn meaning(verb: Verb) -> Option<Meaning> {
    Some(match verb {
        Verb::Up => Meaning::Event(Event::Step(Direction::Up)),
        Verb::Down => Meaning::Event(Event::Step(Direction::Down)),
        Verb::Left => Meaning::Event(Event::Step(Direction::Left)),
        Verb::Right => Meaning::Event(Event::Step(Direction::Right)),
        Verb::Dig => Meaning::Event(Event::Choose),
        Verb::Flag => Meaning::Event(Event::Flag),
        Verb::Back => Meaning::Event(Event::Back),
        Verb::NewGame => Meaning::Action(Action::NewGame),
        Verb::Hint => Meaning::Action(Action::Hint),
        Verb::Odds => Meaning::Action(Action::Odds),
        Verb::TakeBack => Meaning::Action(Action::TakeBack),
        Verb::Menu => Meaning::Action(Action::Menu),
        Verb::Ignore => return None,
    })
}
