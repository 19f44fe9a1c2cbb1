//! 50/50s: two ways to lay a few mines that no number can ever tell apart.
//!
//! A 50/50 must be guessed sooner or later, so the part of a square's risk that comes from one is no
//! extra cost.

use super::Unsolvable;
use super::budget::Budget;
use super::knowledge::Knowledge;
use super::probabilities::Probabilities;
use super::weight::Weight;
use crate::mines::cells::{Cell, Patch};

/// Steps from the square in question, which is a mine, along and across the shape.
type Steps = &'static [(i16, i16)];

struct Shape {
    mines: Steps,
    safe: Steps,
    /// The squares whose numbers would tell the two ways apart, so each must be a mine or outside.
    witnesses: Steps,
    /// The directions in which it can lie, as the steps to the right and down for along and across.
    turns: [((i16, i16), (i16, i16)); 4],
}

/// One mine in two squares.
const PAIR: Shape = Shape {
    mines: &[(0, 0)],
    safe: &[(1, 0)],
    witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    turns: [((1, 0), (0, 1)), ((-1, 0), (0, 1)), ((0, 1), (1, 0)), ((0, -1), (1, 0))],
};

/// Two mines on either diagonal of four squares.
const BLOCK: Shape = Shape {
    mines: &[(0, 0), (1, 1)],
    safe: &[(1, 0), (0, 1)],
    witnesses: &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    turns: [((1, 0), (0, 1)), ((-1, 0), (0, 1)), ((1, 0), (0, -1)), ((-1, 0), (0, -1))],
};

/// The chance of each 50/50 that puts a mine on `cell`, of those that need at most `most_missing`
/// unproved mines around them.
pub fn chances(
    known: &Knowledge,
    probs: &Probabilities,
    cell: Cell,
    most_missing: usize,
    budget: &mut Budget,
) -> Result<Vec<f64>, Unsolvable> {
    let mut found = Vec::new();
    for shape in [PAIR, BLOCK] {
        for (along, across) in shape.turns {
            let cells = |steps: Steps| {
                steps.iter().map(move |(a, b)| {
                    cell.step(a * along.0 + b * across.0, a * along.1 + b * across.1)
                })
            };
            let undecided = |cell: &Cell| known.undecided().contains(*cell);
            let missing = || cells(shape.witnesses).filter(undecided);
            if cells(shape.witnesses).any(|cell| known.open().contains(cell))
                || !cells(shape.mines).chain(cells(shape.safe)).all(|cell| undecided(&cell))
                || missing().count() > most_missing
            {
                continue;
            }
            let mut supposed = known.clone();
            let mines = cells(shape.mines).chain(missing());
            mines.for_each(|cell| supposed.set_mines(Patch::only(cell)));
            cells(shape.safe).for_each(|cell| supposed.set_safe(Patch::only(cell)));
            if let Some(part) = Probabilities::if_possible(&mut supposed, budget)? {
                found.push(part.layouts.share_of(probs.layouts));
            }
        }
    }
    Ok(found)
}
