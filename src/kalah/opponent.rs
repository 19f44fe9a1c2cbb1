//! The computer's levels.
//!
//! Work is limited by counting nodes and never by a clock, so the same arguments give the same
//! answer on any machine.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::solver::{Effort, Evaluation, PackedBoard, STONE, estimate};
use super::{Pit, Position, Rule, master};
use crate::choice::choice;

choice! {
    /// How well the computer plays. [`Level::BY_STRENGTH`] has them in order.
    pub enum Level {
        /// A beginner, who never considers the answer to its move.
        Easy = "easy",
        /// Looks at its own turn and the answer to it.
        Normal = "normal",
        /// Looks up to five turns ahead.
        Hard = "hard",
        /// Perfect in every game of three or four stones a pit, and in others once the end is near.
        Master = "master",
        /// A small child, who overlooks captures. It is weaker than `Easy`.
        Gentle = "gentle",
        /// Between `Easy` and `Normal`: it stops to think about one move in three.
        Casual = "casual",
    }
}

/// Counts stored stones after its own turn and the answer to it, and misjudges by up to two.
const NORMAL: Effort = Effort { turns: 2, ..Effort::full(2_000, Evaluation::Blind, 2 * STONE) };

/// Knows what stones in the pits are worth, and looks five turns ahead.
const HARD: Effort = Effort { turns: 5, ..Effort::full(20_000, Evaluation::PitValues, STONE / 2) };

/// How often `gentle` counts its way to the mancala.
const GENTLE_COUNTS: f64 = 0.5;

/// How often `casual` stops to think. Otherwise it plays as `easy` does.
const CASUAL_THINKS: f64 = 0.38;

/// The computer's move for the side to move: the same for the same arguments on any machine.
/// `None` if the game is over, or `stop` was set.
pub fn reply(
    position: Position,
    rule: Rule,
    level: Level,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Pit> {
    level.reply(position, rule, seed, stop)
}

impl Level {
    /// The weakest first.
    pub const BY_STRENGTH: [Self; 6] =
        [Self::Gentle, Self::Easy, Self::Casual, Self::Normal, Self::Hard, Self::Master];

    fn reply(self, position: Position, rule: Rule, seed: u64, stop: &AtomicBool) -> Option<Pit> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let keep_going = || !stop.load(Ordering::Relaxed);
        let mut pits: Vec<Pit> = position.moves().collect();
        if pits.len() < 2 || !keep_going() {
            return pits.pop().filter(|_| keep_going());
        }
        // Whichever of the best pits comes first is played.
        pits.shuffle(&mut random);
        let effort = match self {
            Self::Gentle => return childs_choice(position, &pits, rule, &mut random),
            Self::Casual if random.random_bool(CASUAL_THINKS) => NORMAL,
            Self::Easy | Self::Casual => {
                return first_best(&pits, |pit| appeal(position, pit, rule, &mut random));
            }
            Self::Normal => NORMAL,
            Self::Hard => HARD,
            Self::Master => match master::perfect_pit(position, rule, &pits, &keep_going) {
                Ok(pit) => return pit.filter(|_| keep_going()),
                Err(effort) => effort,
            },
        };
        let values = estimate(PackedBoard::from(position), rule, effort, &keep_going)?;
        first_best(&pits, |pit| Some(values[pit.index()]? + random.random_range(0..=effort.margin)))
    }
}

/// A small child's move. Half the time it counts, and finds an extra turn. Otherwise it takes the
/// first pit that catches its eye, but overlooks a pit that would capture.
fn childs_choice(
    position: Position,
    pits: &[Pit],
    rule: Rule,
    random: &mut impl RngExt,
) -> Option<Pit> {
    let counts = random.random_bool(GENTLE_COUNTS);
    first_best(pits, |pit| {
        let sowing = { position }.sow(pit, rule)?;
        Some((counts && sowing.extra_turn, sowing.capture.is_none()))
    })
}

/// How much a beginner likes a pit. It loves an extra turn, spots one capture in two, likes to move
/// a big handful, and never asks what the opponent will do next.
fn appeal(mut position: Position, pit: Pit, rule: Rule, random: &mut impl RngExt) -> Option<u32> {
    const EXTRA_TURN: u32 = 10;
    const CAPTURED_STONE: u32 = 4;
    const NOISE: u32 = 24;

    let sowing = position.sow(pit, rule)?;
    let capture = sowing.capture.filter(|_| random.random());
    Some(
        EXTRA_TURN * u32::from(sowing.extra_turn)
            + CAPTURED_STONE * capture.map_or(0, |capture| u32::from(capture.stones))
            + sowing.drops.len() as u32
            + random.random_range(0..=NOISE),
    )
}

/// The earliest of the pits with the highest score.
pub(super) fn first_best<T: Ord>(pits: &[Pit], mut score: impl FnMut(Pit) -> T) -> Option<Pit> {
    let scored = pits.iter().rev().map(|&pit| (score(pit), pit));
    scored.max_by(|a, b| a.0.cmp(&b.0)).map(|(_, pit)| pit)
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::kalah::Side;

    /// The percentage of default games that `skill` loses to a player who takes any pit, or with
    /// `takes_extra_turns` any that earns another turn if there is one.
    fn percent_lost(skill: Level, takes_extra_turns: bool) -> usize {
        const GAMES: usize = 1000;
        let (rule, stop) = (Rule::EmptyCapture, AtomicBool::new(false));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let lost = (0..GAMES).filter(|game| {
            let mut position = Position::opening(3, Side::ALL[game % 2]).unwrap();
            while let Some(any) = position.moves().choose(&mut random) {
                let is_taken = |&pit: &Pit| {
                    takes_extra_turns && { position }.sow(pit, rule).unwrap().extra_turn
                };
                let pit = match position.turn() {
                    Side::Top => skill.reply(position, rule, random.random(), &stop).unwrap(),
                    Side::Bottom => {
                        position.moves().filter(is_taken).choose(&mut random).unwrap_or(any)
                    }
                };
                position.sow(pit, rule);
            }
            position.lead(Side::Top) < 0
        });
        100 * lost.count() / GAMES
    }

    #[test]
    fn a_child_can_beat_the_levels_for_children() {
        let (gentle, casual) =
            (percent_lost(Level::Gentle, false), percent_lost(Level::Casual, true));
        assert!((40..=55).contains(&gentle) && (25..=45).contains(&casual), "{gentle} {casual}");
    }
}
