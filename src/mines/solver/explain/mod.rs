//! Hints that teach: the simplest argument that some square is safe.

mod count;
mod explanation;
mod local;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

pub(crate) use explanation::{Argument, Cause, Clue, Explanation, KnownMine};

use super::knowledge::Knowledge;
use super::proof::{Claim, Prover};
use super::{Advice, Reason, reason};
use crate::mines::cells::{Cell, CellSet, Patch};
use crate::mines::{Square, View};

/// An argument, the squares that it proves safe (at least one), and the mines that it takes as given.
struct Deduction {
    argument: Argument,
    safe: Vec<Square>,
    mines: Vec<Cell>,
}

/// Explains the `advice` for `view`. Setting `stop` can only make the argument a longer one.
pub(crate) fn explain(view: &View, advice: &Advice, stop: &AtomicBool) -> Explanation {
    let plain = reason::with_plain_mines(view);
    let short = || {
        local::simplest(&plain, advice.dig).or_else(|| {
            let known = with_forced_mines(&plain, stop)?;
            local::simplest(&known, advice.dig).or_else(|| count::deduce(&known, &advice.odds))
        })
    };
    let Deduction { argument, safe, mines } = match &advice.reason {
        Reason::Guess => return guess(advice),
        Reason::OneNumber(_) => short().expect("the advice's own number is an argument"),
        Reason::SeveralNumbers(numbers) => short().unwrap_or_else(|| Deduction {
            argument: Argument::Exhaustive { numbers: numbers.clone(), mines_left: None },
            safe: vec![advice.dig],
            mines: mines_around(&plain, numbers),
        }),
        Reason::MineCount(numbers) => short().unwrap_or_else(|| Deduction {
            argument: Argument::Exhaustive {
                numbers: numbers.clone(),
                mines_left: plain.mines_left().map(|mines| mines as u16),
            },
            safe: vec![advice.dig],
            mines: plain.mines().iter().collect(),
        }),
    };
    let square = if safe.contains(&advice.dig) { advice.dig } else { safe[0] };
    Explanation { square, safe, argument, mines: with_causes(view, &mines, square.into(), stop) }
}

fn guess(advice: &Advice) -> Explanation {
    let risk = advice.odds.chance(advice.dig).unwrap_or(1.0);
    let argument = Argument::Guess { risk, least_risk: advice.odds.least_risk() };
    Explanation { square: advice.dig, safe: Vec::new(), argument, mines: Vec::new() }
}

/// Adds the mines that several numbers force, but no safe square: those are still to be argued.
fn with_forced_mines(plain: &Knowledge, stop: &AtomicBool) -> Option<Knowledge> {
    let (mut known, certain) = (plain.clone(), reason::by_numbers_alone(plain, stop).ok()?);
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
