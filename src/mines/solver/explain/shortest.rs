//! The argument from the fewest numbers, which is the one that a [`Reason`] reports.
//!
//! A number with just as many covered neighbours as it says shows them all to be mines at a glance.
//! These arguments take those plain mines as given, and nothing else.

use std::sync::atomic::AtomicBool;

use super::{Argument, Deduction, local, mines_around};
use crate::mines::View;
use crate::mines::cells::Cell;
use crate::mines::solver::knowledge::Knowledge;
use crate::mines::solver::probabilities::{Evidence, Probabilities};
use crate::mines::solver::proof::{Claim, Prover};
use crate::mines::solver::{Budget, ODDS_STEPS, Reason, Unsolvable};

/// `safe` is every safe square, in reading order. There is at least one.
pub(in crate::mines::solver) fn shortest(
    view: &View,
    safe: &[Cell],
    stop: &AtomicBool,
) -> Result<Deduction, Unsolvable> {
    let plain = with_plain_mines(view);
    // Of equals, the first whose number touches the earliest safe square is taken.
    let earliest_touched = |it: &Deduction| {
        let clue =
            it.argument.clues().into_iter().find(|clue| clue.squares.contains(&it.safe[0]))?;
        safe.iter().position(|cell| clue.squares.contains(&cell.square()))
    };
    let by_one_or_two = |it: &Deduction| it.argument.clues().len() <= 2;
    let short = local::deductions(&plain).into_iter().filter(by_one_or_two);
    if let Some(found) = short.min_by_key(earliest_touched) {
        return Ok(found);
    }
    let (mut prover, certain) = (Prover::new(&plain, stop), by_numbers_alone(&plain, stop)?);
    let proofs = certain.safe().iter().map(|cell| (cell, prover.by_numbers(Claim::safe(cell))));
    let (cell, mines, numbers, mines_left) = match proofs.min_by_key(|(_, proof)| proof.len()) {
        Some((cell, proof)) => (cell, mines_around(&plain, &proof), proof, None),
        None => {
            let proof = prover.with_count(Claim::safe(safe[0]));
            let mines_left = plain.mines_left().map(|mines| mines as u16);
            (safe[0], plain.mines().iter().collect(), proof, mines_left)
        }
    };
    let argument = Argument::Exhaustive { numbers, mines_left };
    Ok(Deduction { argument, safe: vec![cell.square()], mines })
}

impl Reason {
    pub(in crate::mines::solver) fn of(argument: &Argument) -> Self {
        let mut numbers = argument.numbers();
        numbers.sort_by_key(|number| (number.row, number.col));
        match argument {
            Argument::Satisfied(clue) => Self::OneNumber(clue.at),
            Argument::Count { .. } | Argument::Exhaustive { mines_left: Some(_), .. } => {
                Self::MineCount(numbers)
            }
            Argument::Guess { .. } => Self::Guess,
            _ => Self::SeveralNumbers(numbers),
        }
    }
}

/// The view's numbers and its plain mines, with nothing else deduced.
pub(super) fn with_plain_mines(view: &View) -> Knowledge {
    let mut known = Knowledge::new(view);
    for number in known.frontier().iter() {
        let constraint = known.constraint(number);
        if constraint.mines == constraint.squares.size() as i8 {
            known.set_mines(constraint.squares);
        }
    }
    known
}

/// Adds every square that is certain whatever the count of mines.
pub(super) fn by_numbers_alone(
    known: &Knowledge,
    stop: &AtomicBool,
) -> Result<Knowledge, Unsolvable> {
    let mut known = known.clone();
    known.apply_single_rule()?;
    let evidence = Evidence { numbers: &known.frontier(), mine_count: false };
    let probs = Probabilities::given(&known, evidence, &mut Budget::new(ODDS_STEPS, stop))?;
    probs.mark_certain(&mut known);
    Ok(known)
}
