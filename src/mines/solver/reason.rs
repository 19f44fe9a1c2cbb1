//! The simplest reason why a square is safe.
//!
//! A number with just as many covered neighbours as it says shows them all to be mines at a glance.
//! Every reason takes those plain mines as given, and nothing else.

use std::sync::atomic::AtomicBool;

use super::knowledge::Knowledge;
use super::probabilities::{Evidence, Probabilities};
use super::proof::{Claim, Prover, squares};
use super::{Budget, ODDS_STEPS, Reason, Unsolvable};
use crate::mines::View;
use crate::mines::cells::Cell;

/// Chooses among the squares that are `safe`, unless there are none.
pub fn simplest(
    view: &View,
    safe: &[Cell],
    stop: &AtomicBool,
) -> Result<Option<(Cell, Reason)>, Unsolvable> {
    let Some(&any) = safe.first() else { return Ok(None) };
    let known = with_plain_mines(view);
    if let Some(found) = by_one(&known, safe).or_else(|| by_two(&known, safe)) {
        return Ok(Some(found));
    }
    let (mut prover, certain) = (Prover::new(&known, stop), by_numbers_alone(&known, stop)?);
    let proofs = certain.safe().iter().map(|cell| (cell, prover.by_numbers(Claim::safe(cell))));
    Ok(Some(match proofs.min_by_key(|(_, proof)| proof.len()) {
        Some((cell, proof)) => (cell, Reason::SeveralNumbers(proof)),
        None => (any, Reason::MineCount(prover.with_count(Claim::safe(any)))),
    }))
}

/// The view's numbers and its plain mines, with nothing else deduced.
pub fn with_plain_mines(view: &View) -> Knowledge {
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
pub fn by_numbers_alone(known: &Knowledge, stop: &AtomicBool) -> Result<Knowledge, Unsolvable> {
    let mut known = known.clone();
    known.apply_single_rule()?;
    let evidence = Evidence { numbers: &known.frontier(), mine_count: false };
    let probs = Probabilities::given(&known, evidence, &mut Budget::new(ODDS_STEPS, stop))?;
    probs.mark_certain(&mut known);
    Ok(known)
}

fn by_one(known: &Knowledge, safe: &[Cell]) -> Option<(Cell, Reason)> {
    safe.iter().find_map(|&cell| {
        let number =
            known.open().around(cell).find(|&number| known.constraint(number).mines == 0)?;
        Some((cell, Reason::OneNumber(number.square())))
    })
}

fn by_two(known: &Knowledge, safe: &[Cell]) -> Option<(Cell, Reason)> {
    let mut numbers = safe.iter().flat_map(|&cell| known.open().around(cell));
    numbers.find_map(|number| {
        known.overlapping(number).find_map(|partner| {
            let (_, mut cleared) = known.constraint(partner).subtract(known.constraint(number))?;
            Some((cleared.next()?, Reason::SeveralNumbers(squares(vec![number, partner]))))
        })
    })
}
