//! The computer's levels.
//!
//! Work is limited by counting nodes and never by a clock, so the same arguments give the same
//! answer on any machine.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::solver::{Effort, PackedBoard, Resources, STONE, SolveError, Solver, Watch, estimate};
use super::{Pit, Position, Rule, Solution};
use crate::choice::choice;

choice! {
    /// How well the computer plays.
    pub enum Level {
        /// A beginner, who never considers the answer to its move.
        Easy = "easy",
        /// Looks at its own turn and the answer to it.
        Normal = "normal",
        /// Looks up to five turns ahead.
        Hard = "hard",
        /// Plays perfectly once the position is in reach of the solver.
        Master = "master",
    }
}

/// Counts stored stones after its own turn and the answer to it, and misjudges by up to two.
const NORMAL: Effort = Effort { turns: 2, nodes: 2_000, evaluates_pits: false, margin: 2 * STONE };

/// Knows what stones in the pits are worth, and looks five turns ahead.
const HARD: Effort = Effort { turns: 5, nodes: 20_000, evaluates_pits: true, margin: STONE / 2 };

/// To the master, estimates this close are equally good.
const MASTER_MARGIN: i32 = STONE / 4;

/// An exact answer is tried with at most this many stones in the pits, for this many nodes.
/// The hardest position that the master meets in a 3-stone game takes under a million.
const MOST_STONES_SOLVED: u8 = 42;
const EXACT_NODES: u64 = 1_300_000;

/// The nodes of an estimate that has the whole second, and of one after an exact try has failed.
const ESTIMATE_NODES: u64 = 4_000_000;
const FALLBACK_NODES: u64 = 600_000;

/// The computer's move for the side to move: the same for the same arguments on any machine.
/// `None` if the game is over, or `stop` was set.
pub fn reply(
    position: Position,
    rule: Rule,
    level: Level,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Pit> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let keep_going = || !stop.load(Ordering::Relaxed);
    let mut pits: Vec<Pit> = position.moves().collect();
    if pits.len() < 2 || !keep_going() {
        return pits.pop().filter(|_| keep_going());
    }
    // Whichever of the best pits comes first is played.
    pits.shuffle(&mut random);
    let effort = match level {
        Level::Easy => return first_best(&pits, |pit| appeal(position, pit, rule, &mut random)),
        Level::Normal => NORMAL,
        Level::Hard => HARD,
        Level::Master => {
            let solve = |solver: &mut Solver, watch: Watch| {
                let Solution { value, best } = solver.solve(position, watch)?;
                // If the nodes run out in the search for an equally good pit, the proved one stands.
                Ok(solver.first_to_achieve(position, value, &pits, watch).unwrap_or(best))
            };
            match try_exactly(position, rule, &keep_going, solve) {
                Ok(pit) => return pit.filter(|_| keep_going()),
                Err(nodes) => Effort::of(nodes, MASTER_MARGIN),
            }
        }
    };
    let values = estimate(PackedBoard::from(position), rule, effort, &keep_going)?;
    first_best(&pits, |pit| Some(values[pit.index()]? + random.random_range(0..=effort.margin)))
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

/// The answer of `solve` if it is in reach; otherwise the nodes that are left for an estimate.
pub(super) fn try_exactly<T>(
    position: Position,
    rule: Rule,
    keep_going: &(dyn Fn() -> bool + Sync),
    solve: impl FnOnce(&mut Solver, Watch) -> Result<T, SolveError>,
) -> Result<T, u64> {
    if PackedBoard::from(position).stones() > MOST_STONES_SOLVED {
        return Err(ESTIMATE_NODES);
    }
    let watch: Watch = &|progress| progress.nodes < EXACT_NODES && keep_going();
    let answer =
        Solver::new(rule, Resources::REPLY).and_then(|mut solver| solve(&mut solver, watch));
    answer.map_err(|_| FALLBACK_NODES)
}

/// The earliest of the pits with the highest score.
pub(super) fn first_best<T: Ord>(pits: &[Pit], mut score: impl FnMut(Pit) -> T) -> Option<Pit> {
    let scored = pits.iter().rev().map(|&pit| (score(pit), pit));
    scored.max_by(|a, b| a.0.cmp(&b.0)).map(|(_, pit)| pit)
}
