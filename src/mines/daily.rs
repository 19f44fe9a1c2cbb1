//! The field of a day: logic alone clears it, and it needs more logic as the week goes on.
//!
//! A field is graded by what can be deduced in it, and not by the order in which the solver finds
//! that, so no change to the solver can alter a day's field. Any change to this file would, and must
//! not be made: people compare their results across releases.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use super::cells::{Cell, CellSet, Patch};
use super::solver::{Budget, Knowledge, Probabilities};
use super::{BoardCode, Layout, Size, Square};
use crate::day::{Day, Dice};

/// How often single numbers decide nothing more, by what it then takes to go on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Grade {
    /// Two numbers together, as in the patterns 1-1 and 1-2.
    pairs: u8,
    /// More numbers, or the count of mines.
    chains: u8,
}

/// From Monday to Sunday: the field, and the pairs and the chains that its grade may have.
const WEEK: [(Size, RangeInclusive<u8>, RangeInclusive<u8>); 7] = [
    (Size::fixed(8, 8, 10), 0..=0, 0..=0),
    (Size::fixed(10, 10, 16), 1..=2, 0..=0),
    (Size::fixed(12, 12, 25), 3..=4, 0..=0),
    (Size::fixed(16, 16, 44), 5..=6, 0..=0),
    (Size::fixed(16, 16, 48), 5..=8, 1..=1),
    (Size::fixed(22, 16, 68), 7..=12, 1..=2),
    (Size::fixed(30, 16, 99), 9..=u8::MAX, 2..=u8::MAX),
];

/// It starts with an opening at its centre.
pub(crate) fn field(day: Day) -> BoardCode {
    let ((size, pairs, chains), mut dice) = (WEEK[day.weekday()].clone(), Dice::of(day));
    let start = size.centre();
    let is_clear_of_start =
        |it: &Square| it.col.abs_diff(start.col) > 1 || it.row.abs_diff(start.row) > 1;
    let mut squares: Vec<Square> = size.squares().filter(is_clear_of_start).collect();
    loop {
        for place in 0..usize::from(size.mines()) {
            let other = place + dice.below(squares.len() - place);
            squares.swap(place, other);
        }
        let mines = &squares[..usize::from(size.mines())];
        let suits = |it: Grade| pairs.contains(&it.pairs) && chains.contains(&it.chains);
        if grade(size, mines, *chains.end()).is_some_and(suits) {
            let layout = Layout::new(size, mines).expect("as many mines as the size says");
            return BoardCode::new(layout, Some(start));
        }
    }
}

/// Plays from the centre, always by the simplest reasoning that decides something. `None` if the
/// field needs a guess, or more than `most_chains`.
fn grade(size: Size, mines: &[Square], most_chains: u8) -> Option<Grade> {
    let mines: CellSet = mines.iter().map(|&mine| Cell::from(mine)).collect();
    let (mut known, mut grade) = (Knowledge::covered(size), Grade::default());
    let never = AtomicBool::new(false);
    known.set_safe(Patch::only(size.centre().into()));
    loop {
        while let Some(cell) = known.take_safe() {
            known.show(cell, mines.around(cell).size());
        }
        known.apply_single_rule().ok()?;
        if !known.safe().is_empty() {
            continue;
        }
        // The game is won once only mines are covered.
        if known.mines_left() == Some(known.undecided_left()) {
            return Some(grade);
        }
        if apply_every_pair(&mut known) {
            grade.pairs += 1;
            continue;
        }
        grade.chains = Some(grade.chains + 1).filter(|&chains| chains <= most_chains)?;
        let chances = Probabilities::of(&mut known, &mut Budget::new(usize::MAX, &never));
        chances.ok()?.mark_certain(&mut known).then_some(())?;
    }
}

/// Makes at once all the deductions that two numbers allow, and says whether there was one.
fn apply_every_pair(known: &mut Knowledge) -> bool {
    let (mut mines, mut safe) = (CellSet::EMPTY, CellSet::EMPTY);
    for number in known.frontier().iter() {
        for partner in known.overlapping(number) {
            if let Some(found) = known.constraint(number).subtract(known.constraint(partner)) {
                mines.insert_all(found.0);
                safe.insert_all(found.1);
            }
        }
    }
    mines.iter().for_each(|cell| known.set_mines(Patch::only(cell)));
    safe.iter().for_each(|cell| known.set_safe(Patch::only(cell)));
    !(mines.is_empty() && safe.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::{Field, Move, Outcome, Reason, advise};

    #[test]
    fn no_day_needs_a_guess_and_only_monday_yields_to_single_numbers() {
        for day in (1..=7).map(|day| Day { year: 2028, month: 2, day }) {
            let board = field(day);
            let (mut field, mut needs_several) = (Field::laid(board.layout().clone()), false);
            field.apply(Move::Dig(board.start().unwrap()));
            while field.outcome().is_none() {
                let advice = advise(&field.view()).unwrap();
                assert_ne!(advice.reason, Reason::Guess, "{day}");
                needs_several |= !matches!(advice.reason, Reason::OneNumber(_));
                field.apply(Move::Dig(advice.dig));
            }
            assert_eq!(field.outcome(), Some(Outcome::Won), "{day}");
            assert_eq!(needs_several, day.weekday() > 0, "{day}");
        }
    }
}
