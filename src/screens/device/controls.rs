//! What keys, buttons and clicks ask of the handheld.

use super::paint::Text;
use crate::gfx::{Point, Rect};
use crate::input::{Button, Direction, Key, Pad, Stroke};
use crate::screens::Event;
use crate::widgets::{Spot, Target};

const LINK_MARGIN: i32 = 5;
/// In the handheld's games, these keys do not close a page as the controller's A and B do.
pub const OWN_KEYS: &[Key] = &[Key::Space, Key::Return, Key::Escape];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Step(Direction),
    /// Space, `]` or Enter.
    Dig,
    /// The button on the handheld's edge: it digs, and it closes a page.
    Go,
    Flag,
    Digit(u8),
    NewGame,
    Records,
    Help,
    Options,
    Tilt,
    /// The keyboard's corner key: it closes help, and otherwise leaves the game.
    Escape,
    /// The controller's B: it closes any page, and otherwise leaves the game.
    Back,
}

impl Command {
    /// What an event asks, given the `links` that are showing and where the pointer is.
    pub fn of(event: Event, links: &[Link], pointer: Point) -> Option<Self> {
        match event {
            Event::Key(stroke) => Self::of_key(stroke),
            Event::Step(direction) => Some(Self::Step(direction)),
            Event::Choose => Some(Self::Go),
            Event::Flag => Some(Self::Flag),
            Event::Back => Some(Self::Back),
            Event::Pad(Pad::Back) => Some(Self::Tilt),
            Event::Pad(Pad::LeftShoulder) => Some(Self::Records),
            Event::Pad(Pad::RightShoulder) => Some(Self::Help),
            Event::Down(Button::LEFT | Button::Finger) => {
                links.iter().find(|link| link.rect.contains(pointer)).map(|link| link.command)
            }
            _ => None,
        }
    }

    /// A letter that abbreviates a word, as F does flag, goes by the key's label. The other keys go
    /// by their place. Where the two clash the label wins, since each key of the second kind has a twin.
    fn of_key(stroke: Stroke) -> Option<Self> {
        if stroke.ctrl || stroke.alt {
            return None;
        }
        Some(match (stroke.key, stroke.place) {
            (Key::Go | Key::Char('g'), _) => Self::Go,
            (Key::Char('f'), _) => Self::Flag,
            (Key::Char('r'), _) => Self::NewGame,
            (Key::Char('b'), _) => Self::Records,
            (Key::Char('h'), _) => Self::Help,
            (Key::Char('o'), _) => Self::Options,
            (Key::Char('i'), _) => Self::Tilt,
            (Key::Escape, _) | (_, Key::Char('`')) => Self::Escape,
            (Key::Space | Key::Return, _) | (_, Key::Char(']')) => Self::Dig,
            (_, Key::Char('[')) => Self::Flag,
            (_, Key::Char(';' | 'e')) => Self::Step(Direction::Up),
            (_, Key::Char('.' | 's')) => Self::Step(Direction::Down),
            (_, Key::Char(',' | 'a')) => Self::Step(Direction::Left),
            (_, Key::Char('/' | 'd')) => Self::Step(Direction::Right),
            _ => Self::Digit(stroke.digit()?),
        })
    }
}

/// The direction that a key means on every screen of the handheld.
pub fn direction(stroke: Stroke) -> Option<Direction> {
    match Command::of_key(stroke)? {
        Command::Step(direction) => Some(direction),
        _ => None,
    }
}

/// One step along `0..count`, wrapping at both ends.
pub fn wrap(at: usize, step: i32, count: usize) -> usize {
    (at as i32 + step).rem_euclid(count as i32) as usize
}

/// Whether a step from `at` goes across a row of `count`, or past one of its ends.
pub fn leaves_row(at: usize, direction: Direction, count: usize) -> bool {
    let step = direction.step().x;
    step == 0 || !(0..count as i32).contains(&(at as i32 + step))
}

/// A part of the picture that stands for a key, since a mouse and a finger have none.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub label: &'static str,
    pub rect: Rect,
    pub command: Command,
}

impl Link {
    pub const fn new(label: &'static str, rect: Rect, command: Command) -> Self {
        Self { label, rect, command }
    }

    /// A link on small text, with room around it for a finger.
    pub fn on_text(at: Point, label: &'static str, command: Command) -> Self {
        Self::new(label, Text::Small.bounds(at, label).inset(-LINK_MARGIN, -LINK_MARGIN), command)
    }

    pub const fn spot(self) -> Spot {
        Spot::new(Target::Label(self.label), self.rect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(label: char, place: char) -> Option<Command> {
        Command::of_key(Stroke { place: Key::Char(place), ..Stroke::plain(Key::Char(label)) })
    }

    #[test]
    fn a_french_keyboard_has_the_same_keys_in_the_same_places() {
        assert_eq!(press('m', ';'), Some(Command::Step(Direction::Up)));
        assert_eq!(press(';', ','), Some(Command::Step(Direction::Left)));
        assert_eq!(press('q', 'a'), Some(Command::Step(Direction::Left)));
        assert_eq!(press('a', 'q'), None);
        assert_eq!(press('^', '['), Some(Command::Flag));
        assert_eq!(press('$', ']'), Some(Command::Dig));
        assert_eq!(press('&', '1'), Some(Command::Digit(1)));
        assert_eq!(press('²', '`'), Some(Command::Escape));
    }

    #[test]
    fn an_initial_wins_over_a_place_as_on_colemak() {
        assert_eq!(press('r', 's'), Some(Command::NewGame));
        assert_eq!(press('f', 'e'), Some(Command::Flag));
    }

    #[test]
    fn a_desktop_shortcut_does_not_start_a_new_game() {
        assert_eq!(Command::of_key(Stroke { ctrl: true, ..Stroke::plain(Key::Char('r')) }), None);
    }
}
