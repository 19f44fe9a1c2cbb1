//! The value of every pit, for hints and odds.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::opponent::first_best;
use super::solver::{
    Effort, MOST_STONES_IN_REACH, PackedBoard, Progress, Resources, Solver, estimate, final_lead,
    nearest_share,
};
use super::{Pit, Position, Rule, Solution};

/// The nodes of the estimate that is shown until a proof comes.
const ESTIMATE_NODES: u64 = 600_000;

/// The first appraisal tries a proof with up to the stones of a 3-stone opening, for so many nodes.
const MOST_STONES_PROVED_AT_ONCE: u8 = 36;
const QUICK_PROOF_NODES: u64 = 1_000_000;

/// A full proof is given up after this many nodes.
const PROOF_NODES: u64 = 200_000_000;

/// What each of the mover's pits is worth.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Appraisal {
    pub best: Pit,
    /// The mover's final lead by pit, `None` for an empty pit.
    pub values: [Option<i32>; 6],
    /// Whether all the values are proved. Otherwise some are the search's estimates.
    pub exact: bool,
    /// Whether `best` and its value are proved, which often comes much sooner.
    pub best_is_exact: bool,
}

/// How much of an appraisal is to be proved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Goal {
    BestPit,
    EveryPit,
}

impl Appraisal {
    /// Estimates from a search of so many nodes. `None` if the game is over, or it was stopped.
    pub(super) fn estimated(
        position: Position,
        rule: Rule,
        nodes: u64,
        keep_going: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let board = PackedBoard::from(position);
        let gains = estimate(board, rule, Effort::of(nodes, Effort::EVERY_PIT), keep_going)?;
        let values =
            gains.map(|gain| Some(final_lead(position, nearest_share(gain?, board.stones()))));
        let pits: Vec<Pit> = position.moves().collect();
        let best = first_best(&pits, |pit| gains[pit.index()])?;
        Some(Self { best, values, exact: false, best_is_exact: false })
    }

    /// Proves as much of `goal` as `budget` allows, and estimates the rest.
    fn new(
        position: Position,
        rule: Rule,
        goal: Goal,
        budget: Option<(Resources, u64)>,
        stop: &AtomicBool,
    ) -> Option<Self> {
        let keep_going = || !stop.load(Relaxed);
        let mut proved = None;
        if let Some((resources, nodes)) = budget
            && let watch = &(|progress: Progress| progress.nodes < nodes && keep_going())
            && let Ok(mut solver) = Solver::new(rule, resources)
            && let Ok(Solution { value, best }) = solver.solve(position, watch)
        {
            let best = best?;
            if goal == Goal::EveryPit
                && let Ok(values) = solver.solve_every_pit(position, watch)
            {
                return Some(Self { best, values, exact: true, best_is_exact: true });
            }
            proved = Some((best, value));
        }
        let estimate = Self::estimated(position, rule, ESTIMATE_NODES, &keep_going)?;
        let Some((best, value)) = proved else { return Some(estimate) };
        let mut values = estimate.values.map(|estimate| Some(estimate?.min(value)));
        values[best.index()] = Some(value);
        Some(Self { best, values, exact: false, best_is_exact: true })
    }

    /// Whether [`prove`] could add to this appraisal of `position`.
    pub(crate) fn falls_short_of(&self, goal: Goal, position: Position) -> bool {
        let is_met = if goal == Goal::BestPit { self.best_is_exact } else { self.exact };
        !is_met && PackedBoard::from(position).stones() <= MOST_STONES_IN_REACH
    }
}

/// Values every pit with no wait to speak of. `None` if the game is over, or `stop` was set.
pub(crate) fn appraise(position: Position, rule: Rule, stop: &AtomicBool) -> Option<Appraisal> {
    let is_small = PackedBoard::from(position).stones() <= MOST_STONES_PROVED_AT_ONCE;
    let budget = is_small.then_some((Resources::REPLY, QUICK_PROOF_NODES));
    Appraisal::new(position, rule, Goal::EveryPit, budget, stop)
}

/// Proves what [`appraise`] had to estimate, which may take seconds on every core.
pub(crate) fn prove(
    position: Position,
    rule: Rule,
    goal: Goal,
    stop: &AtomicBool,
) -> Option<Appraisal> {
    Appraisal::new(position, rule, goal, Some((Resources::spare(), PROOF_NODES)), stop)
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
            Some(Appraisal { best: Pit::Fifth, values, exact: true, best_is_exact: true })
        );
        assert_eq!(appraised(position, true), None);
        assert_eq!(appraised("0,0,0,0,0,0,20/0,0,0,0,0,0,16", false), None);
    }

    #[test]
    fn a_proof_goes_as_far_as_its_goal() {
        let proved = |position: &str, goal| {
            prove(position.parse().unwrap(), Rule::EmptyCapture, goal, &AtomicBool::new(false))
        };
        let opening = "3,3,3,3,3,3,0/3,3,3,3,3,3,0";
        let hint = proved(opening, Goal::BestPit).unwrap();
        assert_eq!((hint.best, hint.values[4]), (Pit::Fifth, Some(2)));
        assert!(hint.best_is_exact && !hint.exact);
        let odds = proved(opening, Goal::EveryPit).unwrap();
        assert_eq!((odds.values, odds.exact), ([-12, -16, -10, -2, 2, 0].map(Some), true));
        let falls_short =
            |goal, position: &str| hint.falls_short_of(goal, position.parse().unwrap());
        assert!(falls_short(Goal::EveryPit, opening) && !falls_short(Goal::BestPit, opening));
        assert!(!falls_short(Goal::EveryPit, "5,5,5,5,5,5,0/5,5,5,5,5,5,0"));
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
