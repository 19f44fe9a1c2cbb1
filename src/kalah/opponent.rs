//! The computer's levels.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Pit, Position, Rule};
use crate::choice::choice;

choice! {
    /// How well the computer plays.
    pub enum Level {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
        Master = "master",
    }
}

/// What each of the mover's pits is worth.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Appraisal {
    pub best: Pit,
    /// The mover's final lead by pit, `None` for an empty pit.
    pub values: [Option<i32>; 6],
    /// Whether the values are proved. Otherwise they are the search's estimates.
    pub exact: bool,
}

/// The computer's move for the side to move: the same for the same arguments on any machine.
/// `None` if the game is over, or `stop` was set.
pub fn reply(
    position: Position,
    rule: Rule,
    level: Level,
    _seed: u64,
    stop: &AtomicBool,
) -> Option<Pit> {
    look_ahead(position, rule, 2 * level as u32, stop).map(|appraisal| appraisal.best)
}

/// Values every pit, for hints and odds. `None` if the game is over, or `stop` was set.
pub(crate) fn appraise(position: Position, rule: Rule, stop: &AtomicBool) -> Option<Appraisal> {
    look_ahead(position, rule, 6, stop)
}

fn look_ahead(position: Position, rule: Rule, depth: u32, stop: &AtomicBool) -> Option<Appraisal> {
    let (mut values, mut exact) = ([None; 6], true);
    for pit in position.moves() {
        values[pit.index()] = Some(value(position, pit, rule, depth, &mut exact));
    }
    let best = position.moves().max_by_key(|pit| values[pit.index()])?;
    (!stop.load(Ordering::Relaxed)).then_some(Appraisal { best, values, exact })
}

fn value(mut position: Position, pit: Pit, rule: Rule, depth: u32, exact: &mut bool) -> i32 {
    let mover = position.turn();
    position.sow(pit, rule);
    if depth == 0 {
        *exact &= position.is_over();
        return position.lead(mover);
    }
    match position.moves().map(|pit| value(position, pit, rule, depth - 1, exact)).max() {
        None => position.lead(mover),
        Some(best) if position.turn() == mover => best,
        Some(best) => -best,
    }
}
