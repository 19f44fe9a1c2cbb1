//! Arguments from one, two or three numbers that stand close together.

use super::{Argument, Deduction, clue, mines_around};
use crate::mines::Square;
use crate::mines::cells::{Cell, Patch};
use crate::mines::solver::knowledge::Knowledge;

/// Those from one number, or if there are none, those from two or three.
pub(super) fn deductions(known: &Knowledge) -> Vec<Deduction> {
    let numbers = known.frontier();
    let singles: Vec<_> = numbers.iter().filter_map(|number| satisfied(known, number)).collect();
    if !singles.is_empty() {
        return singles;
    }
    let pairs = numbers.iter().flat_map(|number| {
        known.overlapping(number).filter_map(move |other| pair(known, number, other))
    });
    pairs.chain(numbers.iter().flat_map(|number| one_two_one(known, number))).collect()
}

/// The easiest to follow; of equals, one that proves the `preferred` square safe.
pub(super) fn easiest(known: &Knowledge, preferred: Square) -> Option<Deduction> {
    deductions(known).into_iter().min_by_key(|Deduction { argument, safe, mines }| {
        (difficulty(argument), mines.len(), !safe.contains(&preferred))
    })
}

/// Named patterns come first. A 1-2-1 usually holds a 1-2, but players know it as a whole.
fn difficulty(argument: &Argument) -> (bool, u8) {
    let steps = match argument {
        Argument::Subset { .. } => 1,
        Argument::OneTwoOne { .. } => 2,
        Argument::Overlap { .. } => 3,
        _ => 0,
    };
    (argument.pattern().is_none(), steps)
}

fn deduction(known: &Knowledge, argument: Argument, safe: Patch) -> Deduction {
    let mines = mines_around(known, &argument.numbers());
    Deduction { argument, safe: safe.map(Cell::square).collect(), mines }
}

fn satisfied(known: &Knowledge, number: Cell) -> Option<Deduction> {
    let constraint = known.constraint(number);
    (constraint.mines == 0)
        .then(|| deduction(known, Argument::Satisfied(clue(known, number)), constraint.squares))
}

/// The squares of `number` that are safe because `other` puts all its mines in those they share.
fn pair(known: &Knowledge, number: Cell, other: Cell) -> Option<Deduction> {
    let (mines, safe) = known.constraint(other).subtract(known.constraint(number))?;
    (!safe.is_empty()).then(|| {
        let (own, other) = (clue(known, number), clue(known, other));
        let argument = match mines.is_empty() {
            true => Argument::Subset { inner: other, outer: own },
            false => Argument::Overlap { more: other, fewer: own },
        };
        deduction(known, argument, safe)
    })
}

/// The 1-2-1s, across and down, that have `middle` as their 2.
fn one_two_one(known: &Knowledge, middle: Cell) -> impl Iterator<Item = Deduction> {
    [(1, 0), (0, 1)].into_iter().filter_map(move |(right, down)| {
        let ends = [middle.step(-right, -down), middle.step(right, down)];
        let two = known.constraint(middle);
        if (two.mines, two.squares.size()) != (2, 3)
            || !ends.iter().all(|&end| known.open().contains(end))
        {
            return None;
        }
        // Each end must miss exactly one of the three squares, and not the same one.
        let ones = ends.map(|end| known.constraint(end));
        let [first, last] = ones.map(|one| two.squares.without(one.squares));
        let fits = ones.iter().all(|one| one.mines == 1)
            && (first.size(), last.size()) == (1, 1)
            && first != last;
        fits.then(|| {
            let around_ends =
                ones.iter().fold(Patch::empty(middle), |all, one| all.with(one.squares));
            let ends = ends.map(|end| clue(known, end));
            let argument = Argument::OneTwoOne { middle: clue(known, middle), ends };
            deduction(known, argument, around_ends.without(first).without(last))
        })
    })
}
