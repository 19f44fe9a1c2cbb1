//! The position of a day: exactly one of several pits wins.
//!
//! It follows from the rules and exact values alone, so no change to the solver can alter it. Any
//! change to this file would, and must not be made: people compare their results across releases.

use super::solver::{PackedBoard, Resources, Solver};
use super::{Pit, Position, Rule, Side};
use crate::day::{Day, Dice};

pub(crate) const RULE: Rule = Rule::EmptyCapture;

/// The most stones in the pits, from Monday to Sunday. The master is perfect with up to 34.
const STONES: [u8; 7] = [12, 14, 16, 18, 20, 22, 24];
/// A position has at most this many fewer.
const SHORTFALL: u8 = 2;
const FEWEST_PITS: usize = 4;
/// From this weekday on, the pit that wins neither captures nor earns another turn.
const QUIET_FROM: usize = 3;
/// The stones are even in number, and so is every final lead.
const LEAST_WIN: i32 = 2;
const TABLE_BYTES: usize = 1 << 20;

/// The bottom side is to move. `None` if the system has no memory for the solver.
pub(crate) fn position(day: Day) -> Option<Position> {
    let (mut dice, most) = (Dice::of(day), STONES[day.weekday()]);
    let mut solver =
        Solver::new(RULE, Resources { bytes: TABLE_BYTES, ..Resources::REPLY }).ok()?;
    loop {
        let position = play_at_random(most, &mut dice)?;
        let (stones, lead) = (in_pits(position), position.lead(Side::Bottom));
        let is_decided = lead.abs() >= i32::from(stones);
        if is_decided || stones < most - SHORTFALL || position.moves().count() < FEWEST_PITS {
            continue;
        }
        let mut winners = Vec::new();
        for pit in position.moves() {
            winners.extend(solver.first_to_achieve(position, LEAST_WIN, &[pit], &|_| true).ok()?);
            if winners.len() > 1 {
                break;
            }
        }
        if let [winner] = winners[..]
            && let Some(sowing) = { position }.sow(winner, RULE)
            && (day.weekday() < QUIET_FROM || !(sowing.extra_turn || sowing.capture.is_some()))
        {
            return Some(position);
        }
    }
}

/// Plays from the 4-stone opening until at most `most` stones are in the pits.
fn play_at_random(most: u8, dice: &mut Dice) -> Option<Position> {
    let mut position = Position::opening(4, Side::Bottom).ok()?;
    while in_pits(position) > most {
        let pits: Vec<Pit> = position.moves().collect();
        position.sow(pits[dice.below(pits.len())], RULE);
    }
    Some(position.mover_first())
}

fn in_pits(position: Position) -> u8 {
    PackedBoard::from(position).stones()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exactly_one_of_several_pits_wins() {
        let mut solver = Solver::new(RULE, Resources::REPLY).unwrap();
        for day in 1..=14 {
            let position = position(Day { year: 2028, month: 2, day }).unwrap();
            let values = solver.solve_every_pit(position, &|_| true).unwrap();
            let values: Vec<i32> = values.into_iter().flatten().collect();
            assert!(values.len() >= FEWEST_PITS, "{position}");
            assert_eq!(values.iter().filter(|&&lead| lead > 0).count(), 1, "{position}");
        }
    }
}
