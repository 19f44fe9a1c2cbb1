//! The argument from the count of mines: numbers that share no square, and need every mine left.

use super::{Argument, Deduction, clue};
use crate::mines::Odds;
use crate::mines::cells::{Cell, CellSet};
use crate::mines::solver::knowledge::Knowledge;

/// How many partial covers are tried. After that the hint falls back on a longer proof.
const MOST_TRIES: usize = 2000;

/// Such numbers hold every square that may be a mine, so they are an exact cover of those squares.
pub(super) fn deduce(known: &Knowledge, odds: &Odds) -> Option<Deduction> {
    let may_be_mine = |cell: &Cell| odds.chance(cell.square()) != Some(0.0);
    let unsafe_squares: CellSet = known.undecided().iter().filter(may_be_mine).collect();
    let mut search = Search { known, unsafe_squares, chosen: Vec::new(), tries_left: MOST_TRIES };
    let safe = search.cover(known.undecided())?;
    let clues = search.chosen.iter().map(|&number| clue(known, number)).collect();
    Some(Deduction {
        argument: Argument::Count { mines_left: known.mines_left()? as u16, clues },
        safe: safe.iter().map(Cell::square).collect(),
        mines: known.mines().iter().collect(),
    })
}

struct Search<'a> {
    known: &'a Knowledge,
    unsafe_squares: CellSet,
    chosen: Vec<Cell>,
    tries_left: usize,
}

impl Search<'_> {
    /// Chooses numbers within the `free` squares until only safe ones, and at least one, are left.
    fn cover(&mut self, free: &CellSet) -> Option<CellSet> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let Some(next) = free.and(&self.unsafe_squares).pop() else {
            return (!free.is_empty()).then(|| free.clone());
        };
        for number in self.known.open().around(next) {
            let squares = self.known.constraint(number).squares;
            if free.among(squares) == squares {
                let mut rest = free.clone();
                rest.remove_all(squares);
                self.chosen.push(number);
                if let Some(safe) = self.cover(&rest) {
                    return Some(safe);
                }
                self.chosen.pop();
            }
        }
        None
    }
}
