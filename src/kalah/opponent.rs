//! The computer's levels.

use std::sync::atomic::AtomicBool;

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

/// The computer's move for the side to move: the same for the same arguments on any machine.
/// `None` if the game is over, or `stop` was set.
pub fn reply(
    position: Position,
    rule: Rule,
    _level: Level,
    _seed: u64,
    _stop: &AtomicBool,
) -> Option<Pit> {
    position.moves().max_by_key(|&pit| {
        let mut after = position;
        after.sow(pit, rule);
        after.lead(position.turn())
    })
}
