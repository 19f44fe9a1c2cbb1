//! The list of screens: all that the cabinet knows of each.

use super::records::{self, RecordPages};
use crate::play::{Game, KalahPlay, MinesPlay, Play};
use crate::screens::device::{DeviceMancala, DeviceMines, DeviceShelf, Viewer};
use crate::screens::mancala::Mancala;
use crate::screens::minefield::MineField;
use crate::screens::shelf::Shelf;
use crate::screens::{Screen, ScreenId};
use crate::settings::{Page, Settings};

#[derive(Clone, Copy)]
pub struct Listing {
    pub title: &'static str,
    pub build: Build,
    /// The shelf that it stands on. The main shelf and the viewer stand on none.
    pub shelf: Option<ScreenId>,
    pub help: &'static [Help],
    pub options: Option<Page>,
    /// Screens with the same title share their records.
    pub records: Option<RecordPages>,
    /// It shows how a game ended, and nothing is drawn over that.
    pub shows_result: bool,
    pub has_sound: bool,
}

/// A part of a screen's help, by its key in the words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Page(&'static str),
    /// A page for each input that the player has, whose name ends the key.
    Controls(&'static str),
    /// A page for those who have a keyboard.
    Keys(&'static str),
}

/// Makes a screen, around a play if it has one.
#[derive(Clone, Copy)]
pub enum Build {
    Plain(fn() -> Box<dyn Screen>),
    Mines(fn(MinesPlay) -> Box<dyn Screen>),
    Kalah(fn(KalahPlay) -> Box<dyn Screen>),
}

impl Build {
    pub fn around(self, play: Option<Play>) -> Box<dyn Screen> {
        match (self, play) {
            (Self::Plain(build), None) => build(),
            (Self::Mines(build), Some(Play::Mines(play))) => build(play),
            (Self::Kalah(build), Some(Play::Kalah(play))) => build(play),
            _ => unreachable!("a screen is listed under the engine of its `Game::rules`"),
        }
    }
}

/// The rules come first, then a screen's controls, advice, and the screen's origin.
macro_rules! help {
    ([$($rules:literal),+], $screen:literal, [$($advice:literal),+]) => {
        &[
            $(Help::Page(concat!("help-", $rules)),)+
            Help::Controls(concat!("help-", $screen)),
            $(Help::Page(concat!("help-", $advice)),)+
            Help::Page("help-review"),
            Help::Keys("help-cabinet"),
            Help::Page(concat!("help-", $screen, "-original")),
        ]
    };
    (mines $screen:literal) => {
        help!(["mines", "flags"], $screen, ["finding-a-mine", "finding-a-safe-square", "marks"])
    };
    (mancala $screen:literal) => {
        help!(["mancala", "last-stone"], $screen, ["extra-turn", "capture", "advice"])
    };
}

pub const fn listing(id: ScreenId) -> Listing {
    match id {
        ScreenId::Shelf => Listing {
            title: "Pithead",
            build: Build::Plain(|| Box::new(Shelf::new())),
            shelf: None,
            help: &[Help::Page("help-shelf"), Help::Keys("help-cabinet")],
            options: None,
            records: None,
            shows_result: false,
            has_sound: false,
        },
        ScreenId::DeviceShelf => Listing {
            build: Build::Plain(|| Box::new(DeviceShelf::new())),
            shelf: Some(ScreenId::Shelf),
            ..listing(ScreenId::Shelf)
        },
        ScreenId::DeviceView => Listing {
            title: "Preview",
            build: Build::Plain(|| Box::<Viewer>::default()),
            help: &[Help::Page("help-view")],
            ..listing(ScreenId::Shelf)
        },
        ScreenId::Game(Game::MineField) => Listing {
            title: "MineField",
            build: Build::Mines(|play| Box::new(MineField::new(play))),
            shelf: Some(ScreenId::Shelf),
            help: help!(mines "minefield"),
            options: Some(Page::MineField),
            records: Some(records::minefield),
            shows_result: false,
            has_sound: false,
        },
        ScreenId::Game(Game::Mancala) => Listing {
            title: "Mancala",
            build: Build::Kalah(|play| Box::new(Mancala::new(play))),
            shelf: Some(ScreenId::Shelf),
            help: help!(mancala "mancala"),
            options: Some(Page::Mancala),
            records: Some(records::mancala),
            shows_result: true,
            has_sound: true,
        },
        ScreenId::Game(Game::DeviceMines) => Listing {
            title: "Minesweeper",
            build: Build::Mines(|play| Box::new(DeviceMines::new(play))),
            shelf: Some(ScreenId::DeviceShelf),
            help: help!(mines "device-mines"),
            options: Some(Page::DeviceMines),
            records: Some(records::device_mines),
            shows_result: true,
            has_sound: false,
        },
        ScreenId::Game(Game::DeviceMancala) => Listing {
            build: Build::Kalah(|play| Box::new(DeviceMancala::new(play))),
            shelf: Some(ScreenId::DeviceShelf),
            help: help!(mancala "device-mancala"),
            ..listing(ScreenId::Game(Game::Mancala))
        },
    }
}

/// Whether `id` is `outer` itself, or stands on it, or on a shelf that does.
pub fn is_within(id: ScreenId, outer: ScreenId) -> bool {
    std::iter::successors(Some(id), |&id| listing(id).shelf).any(|id| id == outer)
}

/// The games that may be opened: all, unless a kiosk with these settings was started on `home`.
pub fn offered(home: ScreenId, kiosk: Option<&Settings>) -> Vec<Game> {
    let Some(settings) = kiosk else { return Game::ALL.to_vec() };
    let within = |games: &[Game]| -> Vec<Game> {
        let is_offered =
            |game: &Game| games.contains(game) && is_within(ScreenId::Game(*game), home);
        Game::ALL.iter().copied().filter(is_offered).collect()
    };
    // Flags override settings, so a named screen is offered even where the list leaves it out.
    Some(within(settings.games.list()))
        .filter(|games| !games.is_empty())
        .unwrap_or_else(|| within(Game::ALL))
}
