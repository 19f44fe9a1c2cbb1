//! The computer's levels, and the appraisal behind hints and odds.
//!
//! Work is limited by counting nodes and never by a clock, so the same arguments give the same
//! answer on any machine.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::solver::{
    Board, Effort, Resources, STONE, SolveError, Solver, Watch, estimate, final_lead, nearest_share,
};
use super::{Pit, Position, Rule, Solution};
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

/// Counts stored stones after its own turn and the answer to it, and misjudges by up to two.
const NORMAL: Effort = Effort { turns: 2, nodes: 2_000, judges_pits: false, margin: 2 * STONE };

/// Knows what stones in the pits are worth, and looks five turns ahead.
const HARD: Effort = Effort { turns: 5, nodes: 20_000, judges_pits: true, margin: STONE / 2 };

/// To the master, estimates this close are equally good.
const MASTER_MARGIN: i32 = STONE / 4;

/// An exact answer is tried with at most this many stones in the pits, for this many nodes.
/// The hardest position that the master meets in a 3-stone game takes under a million.
const MOST_STONES_SOLVED: u8 = 42;
const EXACT_NODES: u64 = 1_300_000;

/// Room for endgames of 16 stones. More would cost more to work out than it saves in those nodes.
const EXACT_RESOURCES: Resources = Resources { threads: NonZero::<usize>::MIN, bytes: 56 << 20 };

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
    let go_on = || !stop.load(Ordering::Relaxed);
    let mut pits: Vec<Pit> = position.moves().collect();
    if pits.len() < 2 || !go_on() {
        return pits.pop().filter(|_| go_on());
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
                // Variety is not worth a proved move, should the nodes run out in looking for it.
                Ok(solver.first_to_achieve(position, value, &pits, watch).unwrap_or(best))
            };
            match try_exactly(position, rule, &go_on, solve) {
                Ok(pit) => return pit.filter(|_| go_on()),
                Err(nodes) => Effort::of(nodes, MASTER_MARGIN),
            }
        }
    };
    let values = estimate(Board::from(position), rule, effort, &go_on)?;
    first_best(&pits, |pit| Some(values[pit.index()]? + random.random_range(0..=effort.margin)))
}

/// Values every pit, for hints and odds. `None` if the game is over, or `stop` was set.
pub(crate) fn appraise(position: Position, rule: Rule, stop: &AtomicBool) -> Option<Appraisal> {
    let go_on = || !stop.load(Ordering::Relaxed);
    let pits: Vec<Pit> = position.moves().collect();
    if pits.is_empty() || !go_on() {
        return None;
    }
    let mut proved = None;
    let solve = |solver: &mut Solver, watch: Watch| {
        let solution = proved.insert(solver.solve(position, watch)?);
        Ok((solution.best, solver.solve_every_pit(position, watch)?))
    };
    let nodes = match try_exactly(position, rule, &go_on, solve) {
        Ok((best, values)) => return Some(Appraisal { best: best?, values, exact: true }),
        Err(nodes) => nodes,
    };

    let board = Board::from(position);
    let gains = estimate(board, rule, Effort::of(nodes, Effort::EVERY_PIT), &go_on)?;
    let mut values =
        gains.map(|gain| Some(final_lead(position, nearest_share(gain?, board.stones()))));
    let mut best = first_best(&pits, |pit| gains[pit.index()])?;
    // The best pit is often in reach when the worse ones are not.
    if let Some(Solution { value, best: Some(pit) }) = proved {
        values = values.map(|estimate| Some(estimate?.min(value)));
        (best, values[pit.index()]) = (pit, Some(value));
    }
    Some(Appraisal { best, values, exact: false })
}

/// How much a beginner likes a pit. It loves an extra turn, spots one capture in two, likes to move
/// a big handful, and never asks what the opponent will do next.
fn appeal(mut position: Position, pit: Pit, rule: Rule, random: &mut impl RngExt) -> Option<u32> {
    const EXTRA_TURN: u32 = 10;
    const CAPTURED_STONE: u32 = 4;
    const WHIM: u32 = 24;

    let sowing = position.sow(pit, rule)?;
    let capture = sowing.capture.filter(|_| random.random());
    Some(
        EXTRA_TURN * u32::from(sowing.extra_turn)
            + CAPTURED_STONE * capture.map_or(0, |capture| u32::from(capture.stones))
            + sowing.drops.len() as u32
            + random.random_range(0..=WHIM),
    )
}

/// The answer of `solve` if it is in reach; otherwise the nodes that are left for an estimate.
fn try_exactly<T>(
    position: Position,
    rule: Rule,
    go_on: &(dyn Fn() -> bool + Sync),
    solve: impl FnOnce(&mut Solver, Watch) -> Result<T, SolveError>,
) -> Result<T, u64> {
    if Board::from(position).stones() > MOST_STONES_SOLVED {
        return Err(ESTIMATE_NODES);
    }
    let watch: Watch = &|progress| progress.nodes < EXACT_NODES && go_on();
    let answer =
        Solver::new(rule, EXACT_RESOURCES).and_then(|mut solver| solve(&mut solver, watch));
    answer.map_err(|_| FALLBACK_NODES)
}

fn first_best<T: Ord>(pits: &[Pit], mut score: impl FnMut(Pit) -> T) -> Option<Pit> {
    let scored = pits.iter().rev().map(|&pit| (score(pit), pit));
    scored.max_by(|a, b| a.0.cmp(&b.0)).map(|(_, pit)| pit)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn appraised(position: &str, stop: bool) -> Option<Appraisal> {
        appraise(position.parse().unwrap(), Rule::NoEmptyCapture, &AtomicBool::new(stop))
    }

    #[test]
    fn a_position_in_reach_is_appraised_exactly() {
        let position = "0,0,0,2,1,2,22/0,0,0,4,1,0,16";
        let values = [None, None, None, Some(2), Some(10), Some(6)];
        assert_eq!(
            appraised(position, false),
            Some(Appraisal { best: Pit::Fifth, values, exact: true })
        );
        assert_eq!(appraised(position, true), None);
        assert_eq!(appraised("0,0,0,0,0,0,20/0,0,0,0,0,0,16", false), None);
    }

    #[test]
    fn a_position_out_of_reach_gets_estimates_that_could_be_final_leads() {
        // The first pit captures thirty stones, which the opponent would otherwise sow.
        let appraisal = appraised("1,0,5,5,5,5,0/4,4,4,4,30,4,0", false).unwrap();
        assert_eq!(
            (appraisal.best, appraisal.values[1], appraisal.exact),
            (Pit::First, None, false)
        );
        assert!(appraisal.values[0] > Some(0), "the capture all but wins: {appraisal:?}");
        assert!(appraisal.values.iter().flatten().all(|lead| lead % 2 != 0));
    }
}
