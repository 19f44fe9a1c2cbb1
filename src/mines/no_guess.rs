//! Dealing a field that logic alone clears.
//!
//! The dealer plays an ordinary field by deduction. Wherever it is stuck, it moves one mine to or
//! from the frontier and plays on. That changes numbers that it has already used, so it then plays
//! the field again from the start, until a whole game needs no change.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::Size;
use super::cells::{Cell, Cells, Patch};
use super::solver::{Board, Effort, Tally};

/// The steps that a search may take.
const EFFORT: usize = 20_000_000;
/// The steps that playing one square is worth.
const SQUARE_EFFORT: usize = 10;
/// How many squares compete to be the other end of a mine's move. Repairs tend to leave the mines
/// in clumps, which make a dull field; with two, they clump about as much as in an ordinary one.
const RIVALS: usize = 2;

/// Moves `mines` about among the `allowed` squares until logic clears the field from `start`.
/// `None` if the effort runs out first, or `stop` is set.
pub fn search(
    size: Size,
    start: Cell,
    mines: Cells,
    allowed: &Cells,
    rng: &mut Xoshiro256PlusPlus,
    stop: &AtomicBool,
) -> Option<Cells> {
    let vacant = allowed.without(&mines);
    let mut dealer = Dealer { mines, vacant, rng, stop, effort: Effort::new(EFFORT) };
    loop {
        dealer.effort.spend(SQUARE_EFFORT * size.area()).ok()?;
        let mut board = Board::covered(size);
        board.set_safe(Patch::only(start));
        if dealer.clears(&mut board)? {
            return Some(dealer.mines);
        }
        while dealer.repair(&mut board)? == Proofs::Hold && !dealer.clears(&mut board)? {}
    }
}

/// What a repair does to the deductions made so far.
#[derive(PartialEq)]
enum Proofs {
    /// Only undecided squares changed, so play can go on.
    Hold,
    Broken,
}

/// Its methods give `None` when the search must end.
struct Dealer<'a> {
    mines: Cells,
    /// The squares that may take a mine, and have none.
    vacant: Cells,
    rng: &'a mut Xoshiro256PlusPlus,
    stop: &'a AtomicBool,
    effort: Effort,
}

impl Dealer<'_> {
    /// Plays on until the field is clear, or nothing more can be deduced.
    fn clears(&mut self, board: &mut Board) -> Option<bool> {
        while !self.stop.load(Ordering::Relaxed) {
            while let Some(cell) = board.take_safe() {
                board.show(cell, self.mines.around(cell).size());
            }
            board.read_numbers().ok()?;
            if !board.safe().is_empty() || board.compare_numbers() {
                continue;
            }
            if board.undecided_left() == 0 {
                return Some(true);
            }
            if !Tally::of(board, &mut self.effort).ok()?.settle(board) {
                return Some(false);
            }
        }
        None
    }

    /// Moves a mine onto or off a square where play is stuck.
    fn repair(&mut self, board: &mut Board) -> Option<Proofs> {
        if self.vacant.is_empty() {
            return None;
        }
        let mut stuck = board.undecided().touching(board.open());
        if stuck.is_empty() {
            // Proved mines wall off the rest of the field.
            stuck = board.mines().touching(board.undecided()).touching(board.open());
        }
        let cell = self.pick(&stuck)?;
        let lifting = self.mines.contains(cell);
        let others = if lifting { &self.vacant } else { &self.mines };
        // Trading with a square that no number sees disturbs the fewest deductions.
        let unseen = others.and(board.undecided()).without(&stuck);
        let pool = if unseen.is_empty() { others.clone() } else { unseen };
        let rivals = [(); RIVALS].map(|()| self.pick(&pool)).into_iter().flatten();
        let crowd = |&cell: &Cell| self.mines.around(cell).size();
        let (from, to) = match lifting {
            true => (cell, rivals.min_by_key(crowd)?),
            false => (rivals.max_by_key(crowd)?, cell),
        };

        self.mines.remove(from);
        self.vacant.insert(from);
        self.vacant.remove(to);
        self.mines.insert(to);
        for number in board.open().around(from).chain(board.open().around(to)) {
            board.show(number, self.mines.around(number).size());
        }
        let hidden = board.undecided().contains(from) && board.undecided().contains(to);
        Some(if hidden { Proofs::Hold } else { Proofs::Broken })
    }

    fn pick(&mut self, cells: &Cells) -> Option<Cell> {
        let last = cells.len().checked_sub(1)?;
        cells.nth(self.rng.random_range(0..=last as u32) as usize)
    }
}
