//! A game of Minesweeper as data.

use serde::{Deserialize, Serialize};

use super::{Header, Setup, Timed};
use crate::mines::{BoardCode, FirstDig, Layout, Move, Size, Square};
use crate::time::Ticks;

/// What the player asked for, whether or not it did anything.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chords: u32,
}

impl Clicks {
    pub fn count(&mut self, step: Move) {
        let count = match step {
            Move::Dig(_) => &mut self.left,
            Move::Mark(..) => &mut self.right,
            Move::Chord(_) => &mut self.chords,
            Move::Show => return,
        };
        *count = count.saturating_add(1);
    }

    /// Left, right and chords, as JSON gives them.
    pub const fn each(self) -> [u32; 3] {
        [self.left, self.right, self.chords]
    }

    pub fn total(self) -> u64 {
        self.each().into_iter().map(u64::from).sum()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesRecording {
    pub header: Header,
    pub size: Size,
    pub first_dig: FirstDig,
    /// `None` before the first dig.
    pub mines: Option<Vec<Square>>,
    /// Where to start, on a board that came from a code.
    pub start: Option<Square>,
    pub moves: Vec<Timed<Move>>,
    /// Format 1 did not count them.
    pub clicks: Option<Clicks>,
    pub elapsed: Ticks,
}

impl MinesRecording {
    /// `None` before the first dig, or if its mines are no field's.
    pub fn layout(&self) -> Option<Layout> {
        Layout::new(self.size, self.mines.as_ref()?).ok()
    }

    /// Its board, to start on the square that was dug first. `None` if it has no mines yet.
    pub fn board_code(&self) -> Option<BoardCode> {
        let first_dig = self.moves.iter().find_map(|timed| match timed.step {
            Move::Dig(square) => Some(square),
            _ => None,
        });
        Some(BoardCode::new(self.layout()?, self.start.or(first_dig)))
    }

    pub(super) const fn setup(&self) -> Setup {
        Setup::Mines(self.header.game, self.size, self.first_dig)
    }

    /// Only the clicks that made a move can be counted again.
    pub(super) fn keep_moves(&mut self, kept: usize) {
        self.moves.truncate(kept);
        let clicks = self.clicks.insert(Clicks::default());
        self.moves.iter().for_each(|timed| clicks.count(timed.step));
    }
}
