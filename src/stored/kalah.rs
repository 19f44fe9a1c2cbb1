//! A game of Mancala as data.

use serde::{Deserialize, Serialize};

use super::{Header, Setup, Timed};
use crate::kalah::{Level, Pit, Position, Rule};
use crate::time::Ticks;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KalahRecording {
    pub header: Header,
    pub rule: Rule,
    /// The computer, which has the top row.
    pub opponent: Option<Level>,
    pub start: Position,
    /// The computer's moves too.
    pub moves: Vec<Timed<Pit>>,
    pub elapsed: Ticks,
}

impl KalahRecording {
    pub(super) const fn setup(&self) -> Setup {
        Setup::Kalah(self.header.game, self.rule, self.opponent, self.start)
    }

    pub(super) fn keep_moves(&mut self, kept: usize) {
        self.moves.truncate(kept);
    }
}
