//! What the cabinet asks of whatever keeps its data, and what it hears back.

use std::path::PathBuf;

use image::RgbImage;

use crate::history::{Digest, ReplayName};
use crate::kiosk::{KioskNews, RecentDay, Scores};
use crate::settings::Setting;
use crate::stored::{Category, Game, GameId, GameResult, Recording, Records};
use crate::time::Ticks;
use crate::words::Trouble;

/// Requests are carried out in order.
#[derive(Debug, Clone, PartialEq)]
pub enum StoreRequest {
    Change(Setting),
    /// Keep this state of a game, unless a newer one is kept. A game that is over is counted and
    /// goes into the history, and one in which the player has no move loses its save.
    Save(Recording),
    /// A game that was saved as given up can no longer be taken back.
    Abandon(GameId),
    /// Count a game of a kiosk, which keeps no recordings.
    Count(GameId, GameResult),
    /// Asks what other copies of the program have done, and whether any has played this game on.
    Refresh(Option<Recording>),
    Screenshot {
        name: &'static str,
        image: RgbImage,
    },
    /// Asks what the history says of a screen and level.
    Digest(Category),
    /// Asks for the replay of a game that a digest lists.
    LoadReplay(ReplayName),
    /// Asks for a zip of everything, for the player to take to another device.
    Export,
    /// Merges such a zip into what is kept. `title` is the name of its file.
    Import {
        title: String,
        zip: Vec<u8>,
    },
    /// Asks for the latest replays of a screen.
    Replays(Game),
    /// `at` is how long the cabinet has run.
    Kiosk {
        news: KioskNews,
        at: Ticks,
    },
    /// Asks for a kiosk's last weeks, when the cabinet has run for this long.
    RecentUsage(Ticks),
    /// Reports mistakes in the operator's files that only the cabinet can find. Each is said once.
    Warn(Vec<Trouble>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum StoreReply {
    /// The records, with what other running copies have added.
    Records(Records),
    /// The records as they were just before they counted this game.
    RecordsBefore(GameId, Records),
    /// The unfinished games, with the one played last at the end.
    Saves(Vec<Recording>),
    /// Another copy has taken this game further. There is no recording if it has ended the game,
    /// and the replay is gone.
    Superseded(GameId, Option<Recording>),
    Digest(Box<Digest>),
    /// If a replay cannot be loaded, a trouble comes in place of this.
    Replay(Recording),
    /// The newest is first.
    Replays(Vec<Recording>),
    Scores(Scores),
    RecentUsage(Vec<RecentDay>),
    /// A screenshot has been saved as this file.
    Screenshot(PathBuf),
    /// The zip has been saved as this file.
    Exported(PathBuf),
    /// So many games are new to the history, which now ends with `last`.
    Imported {
        games: usize,
        last: Option<Recording>,
    },
    /// Whether anything is waiting to be saved, after a write that failed. It comes when that changes.
    Unsaved(bool),
    /// The screen has room for the first, and a terminal gets them all.
    Troubles(Vec<Trouble>),
}
