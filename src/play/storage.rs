//! What the cabinet asks of whatever keeps its data, and what it hears back.

use image::RgbImage;

use super::history::{Category, Digest, ReplayName};
use super::kiosk::{KioskNews, Scores};
use super::{GameId, GameResult, Recording, Records, Setting};
use crate::time::Ticks;

/// Requests are carried out in order.
#[derive(Debug, Clone, PartialEq)]
pub enum StoreRequest {
    Change(Setting),
    /// Keep an unfinished game, in place of any earlier save of it.
    Save(Recording),
    /// A saved game's clock runs again, so its saves up to this many pauses are spent.
    Resume {
        id: GameId,
        pauses: u32,
    },
    /// Drop the save of a game that has no moves any more.
    Discard(GameId),
    /// A game ended or was abandoned. A kiosk gives no recording.
    End {
        result: Option<GameResult>,
        recording: Option<Recording>,
    },
    Screenshot {
        name: &'static str,
        image: RgbImage,
    },
    /// Asks what the history says of a screen and level.
    Digest(Category),
    /// Asks for the replay of a game that a digest lists.
    LoadReplay(ReplayName),
    /// `at` is how long the cabinet has run.
    Kiosk {
        news: KioskNews,
        at: Ticks,
    },
    /// Reports mistakes in the operator's files that only the cabinet can find. Each is said once.
    Warn(Vec<String>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum StoreReply {
    /// The records, with what other running copies have added.
    Records(Records),
    /// This game has been resumed twice from one save.
    ResumedTwice(GameId),
    Digest(Box<Digest>),
    /// If a replay cannot be loaded, a message comes in place of this.
    Replay(Recording),
    Scores(Scores),
    /// Something to tell the user.
    Message(String),
}
