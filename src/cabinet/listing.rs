//! The list of games: all that the cabinet knows of each.

use super::overlay::{self, Row};
use crate::play::{Game, KalahPlay, MinesPlay};
use crate::screens::Screen;
use crate::screens::device::{DeviceMancala, DeviceMines};
use crate::screens::mancala::Mancala;
use crate::screens::minefield::MineField;

pub struct Listing {
    pub title: &'static str,
    pub build: Build,
    /// The texts of its help, in order.
    pub help: &'static [&'static str],
    pub options: &'static [Row],
}

/// Makes a screen around a play of its engine.
pub enum Build {
    Mines(fn(MinesPlay) -> Box<dyn Screen>),
    Kalah(fn(KalahPlay) -> Box<dyn Screen>),
}

macro_rules! help {
    ($($name:literal),+) => { &[$(include_str!(concat!("../../assets/help/", $name, ".txt"))),+] };
}

pub const SHELF_HELP: &[&str] = help!["shelf", "cabinet"];

pub const fn listing(game: Game) -> Listing {
    match game {
        Game::MineField => Listing {
            title: "MineField",
            build: Build::Mines(|play| Box::new(MineField::new(play))),
            help: help!["mines-rules", "minefield", "mines-advice", "cabinet"],
            options: overlay::MINEFIELD,
        },
        Game::Mancala => Listing {
            title: "Mancala",
            build: Build::Kalah(|play| Box::new(Mancala::new(play))),
            help: help!["mancala-rules", "mancala", "mancala-advice", "cabinet"],
            options: overlay::MANCALA,
        },
        Game::DeviceMines => Listing {
            title: "Minesweeper",
            build: Build::Mines(|play| Box::new(DeviceMines::new(play))),
            help: help!["mines-rules", "device-mines", "mines-advice", "cabinet"],
            options: overlay::DEVICE_MINES,
        },
        Game::DeviceMancala => Listing {
            title: "Mancala",
            build: Build::Kalah(|play| Box::new(DeviceMancala::new(play))),
            help: help!["mancala-rules", "device-mancala", "mancala-advice", "cabinet"],
            options: overlay::MANCALA,
        },
    }
}
