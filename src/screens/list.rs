//! The list of screens, and what the cabinet knows of each.

use super::{Screen, device, mancala, minefield, shelf};
use crate::games::Play;
use crate::settings::Page;
use crate::stored::Game;
use crate::words::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScreenId {
    Shelf,
    DeviceShelf,
    Game(Game),
    DeviceView,
}

impl ScreenId {
    pub const fn listing(self) -> &'static Listing {
        match self {
            Self::Shelf => &shelf::LISTING,
            Self::DeviceShelf => &device::shelf::LISTING,
            Self::DeviceView => &device::viewer::LISTING,
            Self::Game(Game::MineField) => &minefield::LISTING,
            Self::Game(Game::Mancala) => &mancala::LISTING,
            Self::Game(Game::DeviceMines) => &device::mines::LISTING,
            Self::Game(Game::DeviceMancala) => &device::mancala::LISTING,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Shelf => "shelf",
            Self::DeviceShelf => "device-shelf",
            Self::DeviceView => "device-view",
            Self::Game(game) => game.name(),
        }
    }

    pub const fn is_shelf(self) -> bool {
        matches!(self, Self::Shelf | Self::DeviceShelf)
    }

    /// Whether this is `outer` itself, or stands on it, or on a shelf that does.
    pub fn is_within(self, outer: Self) -> bool {
        std::iter::successors(Some(self), |id| id.listing().shelf).any(|id| id == outer)
    }
}

/// Makes a screen, around a play if it holds a game.
type Build = fn(Option<Box<dyn Play>>) -> Box<dyn Screen>;

pub struct Listing {
    /// Screens with the same title share their records.
    pub title: &'static str,
    pub build: Build,
    /// The shelf that it stands on. The main shelf and the viewer stand on none.
    pub shelf: Option<ScreenId>,
    pub help: &'static [HelpPart],
    pub options: Option<Page>,
    /// It shows how a game ended, and nothing is drawn over that.
    pub shows_result: bool,
    /// Its game has tunes of its own, so a host gets its speaker ready before the first of them.
    pub has_sound: bool,
}

/// The play that a game's screen is built around.
pub(super) fn play_of<Kind: Play>(play: Option<Box<dyn Play>>) -> Kind {
    play.expect("a game's screen is given a play").into_kind()
}

/// A part of a screen's help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HelpPart {
    /// A title and a text.
    Page(Message, Message),
    /// A text that depends on the input in use.
    Controls(Message),
}

impl HelpPart {
    /// The four pages of a game's help. The keys are `help-GAME`, `help-GAME-advice`,
    /// `help-SCREEN-controls` and `help-SCREEN-original`.
    pub const fn of_game(game: &'static str, screen: &'static str) -> [Self; 4] {
        [
            Self::Page(Message::named("rules"), Message::named(game)),
            Self::Controls(Message::joined(screen, "-controls")),
            Self::Page(Message::named("advice"), Message::joined(game, "-advice")),
            Self::Page(Message::named("original"), Message::joined(screen, "-original")),
        ]
    }
}
