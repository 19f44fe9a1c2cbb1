//! Which game a recording is: its screen, its identity, and what it may do to the records.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::day::Day;

/// Tells a game from every other, even one with the same seed in another running copy.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// What a recording of either engine starts with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub game: Game,
    pub id: GameId,
    pub seed: u64,
    /// It rises with each move, take-back and hint, so that the newer of two saves can be told.
    pub revision: u32,
    /// The player had a hint or the odds, took a move back, or went on from a review.
    pub assisted: bool,
    /// The player could have known the board, so the game changes no record and no streak.
    pub practice: bool,
    /// The clock may have missed some of the player's thinking, so a win sets no best time.
    pub untimed: bool,
    /// It came from a link, a code or a review, and is saved apart from the player's own games.
    pub guest: bool,
    /// The player has started another game in its place, and may still take that back.
    pub given_up: bool,
    /// The Dig/Flag switch: a finger's tap flags, and its hold digs.
    pub tap_flags: bool,
    /// It is played on the board of this day.
    pub daily: Option<Day>,
}

impl Header {
    pub const fn new(game: Game, id: GameId, seed: u64) -> Self {
        Self {
            game,
            id,
            seed,
            revision: 0,
            assisted: false,
            practice: false,
            untimed: false,
            guest: false,
            given_up: false,
            tap_flags: false,
            daily: None,
        }
    }

    /// For a board that is not being played yet.
    pub const fn blank(game: Game) -> Self {
        Self::new(game, GameId(0), 0)
    }

    /// Whether the game's result goes into the records.
    pub const fn counts(self) -> bool {
        !self.assisted && !self.practice
    }
}
