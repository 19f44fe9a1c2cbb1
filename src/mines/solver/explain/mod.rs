//! Arguments that some square is safe: the shortest for a reason, and the easiest for a hint.

mod count;
mod explanation;
mod local;
mod shortest;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub(crate) use explanation::{Argument, Cause, Clue, Explanation, KnownMine};
pub(super) use shortest::shortest;

use super::knowledge::Knowledge;
use super::proof::{Claim, Prover};
use super::{Advice, Unsolvable, solve};
use crate::mines::cells::{Cell, CellSet, Patch};
use crate::mines::{Square, View};
use shortest::{by_numbers_alone, with_plain_mines};

/// An argument, the squares that it proves safe, and the mines that it takes as given.
pub(super) struct Deduction {
    pub argument: Argument,
    /// In reading order. Only a guess has none.
    pub safe: Vec<Square>,
    pub mines: Vec<Cell>,
}

/// The advice for `view`, and the argument that is easiest to follow. That may use more numbers than
/// the advice's reason, or mines that are not plain.
pub(crate) fn explain(view: &View, stop: &AtomicBool) -> Result<(Advice, Explanation), Unsolvable> {
    let (advice, shortest) = solve(view, stop)?;
    let easiest = || {
        let plain = with_plain_mines(view);
        local::easiest(&plain, advice.dig).or_else(|| {
            let known = with_forced_mines(&plain, stop)?;
            local::easiest(&known, advice.dig).or_else(|| count::deduce(&known, &advice.odds))
        })
    };
    let easiest = (!shortest.safe.is_empty()).then(easiest).flatten();
    let Deduction { argument, safe, mines } = easiest.unwrap_or(shortest);
    let other = safe.first().filter(|_| !safe.contains(&advice.dig));
    let square = other.copied().unwrap_or(advice.dig);
    let mines = with_causes(view, &mines, square.into(), stop);
    Ok((advice, Explanation { square, safe, argument, mines }))
}

/// Adds the mines that several numbers force, but no safe square: those are still to be argued.
fn with_forced_mines(plain: &Knowledge, stop: &AtomicBool) -> Option<Knowledge> {
    let (mut known, certain) = (plain.clone(), by_numbers_alone(plain, stop).ok()?);
    let forced = certain.mines().without(plain.mines());
    forced.iter().for_each(|mine| known.set_mines(Patch::only(mine)));
    Some(known)
}

fn clue(known: &Knowledge, number: Cell) -> Clue {
    let constraint = known.constraint(number);
    Clue {
        at: number.square(),
        shows: known.number(number),
        needs: constraint.mines as u8,
        squares: constraint.squares.map(Cell::square).collect(),
    }
}

fn mines_around(known: &Knowledge, numbers: &[Square]) -> Vec<Cell> {
    let mines = numbers.iter().flat_map(|&number| known.mines().around(number.into()));
    mines.collect::<CellSet>().iter().collect()
}

/// Of the numbers that force a mine alone, names the lowest, and then the nearest to the `hinted` square.
fn with_causes(view: &View, mines: &[Cell], hinted: Cell, stop: &AtomicBool) -> Vec<KnownMine> {
    let bare = Knowledge::new(view);
    let mut prover = Prover::new(&bare, stop);
    let is_full = |&number: &Cell| bare.number(number) == bare.constraint(number).squares.size();
    let explained = mines.iter().map(|&mine| {
        let full = bare.open().around(mine).filter(is_full);
        let cause = match full.min_by_key(|&number| (bare.number(number), number.distance(hinted)))
        {
            Some(number) => Cause::Number { at: number.square(), shows: bare.number(number) },
            None => Cause::Numbers(prover.by_numbers(Claim::mine(mine))),
        };
        KnownMine { at: mine.square(), cause }
    });
    explained.collect()
}
