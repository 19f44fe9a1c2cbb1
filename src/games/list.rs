//! The list of games, and the slow work that each of them does.

use std::sync::atomic::AtomicBool;

use super::{BackEnd, kalah, mines};
use crate::stored::Game;

pub const fn back_end(game: Game) -> &'static dyn BackEnd {
    match game {
        Game::MineField | Game::DeviceMines => &mines::Minesweeper,
        Game::Mancala | Game::DeviceMancala => &kalah::Kalah,
    }
}

/// Slow work, as a pure function that a host may run wherever suits it. Equal jobs have equal
/// answers, so a job needs no other identity: an answer is good while anyone asks for the same job.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Job {
    Mines(mines::MinesJob),
    Kalah(kalah::KalahJob),
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Mines(mines::MinesAnswer),
    Kalah(kalah::KalahAnswer),
}

impl Job {
    /// Whether it takes so little time that a thread would only add a frame's delay.
    pub fn is_quick(&self) -> bool {
        matches!(self, Self::Mines(job) if job.is_quick())
    }

    /// Once `stop` is set this returns soon, with an answer that is of no use.
    pub fn run(&self, stop: &AtomicBool) -> Answer {
        self.run_watched(stop, &|_| {})
    }

    /// A review's job tells `progress` how many moves it has judged.
    pub fn run_watched(&self, stop: &AtomicBool, progress: &dyn Fn(usize)) -> Answer {
        match self {
            Self::Mines(job) => Answer::Mines(job.run(stop, progress)),
            Self::Kalah(job) => Answer::Kalah(job.run(stop, progress)),
        }
    }
}
