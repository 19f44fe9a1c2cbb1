//! A game as data. A save and a replay are the same thing.
//!
//! These types are stored as they stand, so changing one makes a new format version.

use serde::{Deserialize, Serialize};

use crate::choice::choice;
use crate::kalah::{Level, Pit, Position, Rule};
use crate::mines::{FirstDig, LayoutError, Move, Size, Square};
use crate::time::Ticks;

choice! {
    /// The screens that hold a game.
    pub enum Game {
        MineField = "minefield",
        Mancala = "mancala",
        DeviceMines = "device-mines",
        DeviceMancala = "device-mancala",
    }
}

impl Game {
    pub const fn edition(self) -> Edition {
        match self {
            Self::MineField | Self::Mancala => Edition::Desktop,
            Self::DeviceMines | Self::DeviceMancala => Edition::Handheld,
        }
    }
}

/// Which of an engine's two screens a game is played on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    /// MineField, or Mancala!.
    Desktop,
    Handheld,
}

/// A move, and what the game's clock showed when it was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed<M> {
    pub at: Ticks,
    pub step: M,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesRecording {
    pub edition: Edition,
    pub size: Size,
    pub first_dig: FirstDig,
    pub seed: u64,
    /// `None` before the first dig.
    pub mines: Option<Vec<Square>>,
    pub moves: Vec<Timed<Move>>,
    pub elapsed: Ticks,
    /// Whether the game may change a record.
    pub counts: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KalahRecording {
    pub edition: Edition,
    pub rule: Rule,
    /// The computer, which has the top row.
    pub opponent: Option<Level>,
    pub seed: u64,
    pub start: Position,
    /// The computer's moves too.
    pub moves: Vec<Timed<Pit>>,
    pub elapsed: Ticks,
    /// Whether the game may change a record.
    pub counts: bool,
}

/// It may come from anyone: [`Play::restore`](super::Play::restore) checks it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recording {
    Mines(MinesRecording),
    Kalah(KalahRecording),
}

impl Recording {
    pub const fn game(&self) -> Game {
        match self {
            Self::Mines(MinesRecording { edition: Edition::Desktop, .. }) => Game::MineField,
            Self::Mines(_) => Game::DeviceMines,
            Self::Kalah(KalahRecording { edition: Edition::Desktop, .. }) => Game::Mancala,
            Self::Kalah(_) => Game::DeviceMancala,
        }
    }

    pub const fn seed(&self) -> u64 {
        match self {
            Self::Mines(game) => game.seed,
            Self::Kalah(game) => game.seed,
        }
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        match self {
            Self::Mines(game) => game.moves.len(),
            Self::Kalah(game) => game.moves.len(),
        }
    }

    /// What the clock showed once `moves` moves had been made.
    pub fn time_after(&self, moves: usize) -> Ticks {
        let at = moves.checked_sub(1).and_then(|last| match self {
            Self::Mines(game) => Some(game.moves.get(last)?.at),
            Self::Kalah(game) => Some(game.moves.get(last)?.at),
        });
        at.unwrap_or_default()
    }

    /// The game as it was after its first `moves` moves. It counts for nothing.
    pub fn cut(&self, moves: usize) -> Self {
        let (kept, elapsed) = (..moves.min(self.length()), self.time_after(moves));
        match self {
            Self::Mines(game) => Self::Mines(MinesRecording {
                mines: game.mines.clone(),
                moves: game.moves[kept].to_vec(),
                elapsed,
                counts: false,
                ..*game
            }),
            Self::Kalah(game) => Self::Kalah(KalahRecording {
                moves: game.moves[kept].to_vec(),
                elapsed,
                counts: false,
                ..*game
            }),
        }
    }
}

/// Why a recording is no game that could have been played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Corrupt {
    #[error("its screen has no field of {0}")]
    Size(Size),
    #[error("its mines are wrong: {0}")]
    Layout(#[from] LayoutError),
    #[error("move {0} is against the rules")]
    Move(usize),
    #[error("its times run backward")]
    Times,
}

/// Checks the times, and hands each move to `apply`, which says whether it was legal.
pub(super) fn apply_again<M: Copy>(
    moves: &[Timed<M>],
    elapsed: Ticks,
    mut apply: impl FnMut(Timed<M>) -> bool,
) -> Result<(), Corrupt> {
    if !moves.iter().map(|timed| timed.at).chain([elapsed]).is_sorted() {
        return Err(Corrupt::Times);
    }
    let illegal = moves.iter().position(|&timed| !apply(timed));
    illegal.map_or(Ok(()), |index| Err(Corrupt::Move(index + 1)))
}
