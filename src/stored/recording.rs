//! A game as data. A save and a replay are the same thing.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::list::with_either;
use super::{Game, Header, Recording, Setup};
use crate::choice::choice;
use crate::mines::{LayoutError, Size};
use crate::time::Ticks;

/// A move, and what the game's clock showed when it was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed<M> {
    pub at: Ticks,
    pub step: M,
}

choice! {
    /// In Mancala, for the bottom player.
    pub enum Ending {
        Won = "won",
        Lost = "lost",
        Drawn = "drawn",
        Abandoned = "abandoned",
    }
}

impl Recording {
    pub const fn header(&self) -> Header {
        with_either!(self, game => game.header)
    }

    pub const fn header_mut(&mut self) -> &mut Header {
        with_either!(self, game => &mut game.header)
    }

    pub const fn game(&self) -> Game {
        self.header().game
    }

    pub const fn setup(&self) -> Setup {
        with_either!(self, game => game.setup())
    }

    pub const fn elapsed(&self) -> Ticks {
        with_either!(self, game => game.elapsed)
    }

    /// The number of moves.
    pub const fn length(&self) -> usize {
        with_either!(self, game => game.moves.len())
    }

    /// Whether this state of a game, which is stored already, must not be replaced by `other`.
    /// Where two copies have made as many different moves, the one that saved first keeps the game.
    pub fn supersedes(&self, other: &Self) -> bool {
        let has_other_moves = || (0..=self.length()).any(|at| self.step(at) != other.step(at));
        match self.header().revision.cmp(&other.header().revision) {
            Ordering::Equal => self.elapsed() > other.elapsed() || has_other_moves(),
            order => order.is_gt(),
        }
    }

    /// What the clock showed once `moves` moves had been made.
    pub fn time_after(&self, moves: usize) -> Ticks {
        moves.checked_sub(1).and_then(|last| self.step(last)).map_or(Ticks::ZERO, |last| last.at)
    }

    /// The game as it was after its first `moves` moves, for someone who has seen how it went on.
    pub fn cut(&self, moves: usize) -> Self {
        let (kept, mut cut) = (moves.min(self.length()), self.clone());
        with_either!(&mut cut, game => {
            game.keep_moves(kept);
            (game.header.assisted, game.elapsed) = (true, self.time_after(kept));
        });
        cut
    }
}

impl<M> Timed<M> {
    pub(super) fn map<N>(self, convert: impl FnOnce(M) -> N) -> Timed<N> {
        Timed { at: self.at, step: convert(self.step) }
    }
}

/// Why a recording is no game that could have been played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Corrupt {
    #[error("the screen {0} has another game")]
    Screen(Game),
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
pub fn apply_again<M: Copy>(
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
