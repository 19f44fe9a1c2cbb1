//! The value of every pit, for hints and odds.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::opponent::{first_best, try_exactly};
use super::solver::{Effort, PackedBoard, Solver, Watch, estimate, final_lead, nearest_share};
use super::{Pit, Position, Rule, Solution};

/// What each of the mover's pits is worth.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Appraisal {
    pub best: Pit,
    /// The mover's final lead by pit, `None` for an empty pit.
    pub values: [Option<i32>; 6],
    /// Whether the values are proved. Otherwise they are the search's estimates.
    pub exact: bool,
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
        Some(Self { best: first_best(&pits, |pit| gains[pit.index()])?, values, exact: false })
    }
}

/// Values every pit within a second or so. `None` if the game is over, or `stop` was set.
pub(crate) fn appraise(position: Position, rule: Rule, stop: &AtomicBool) -> Option<Appraisal> {
    let keep_going = || !stop.load(Relaxed);
    if position.is_over() || !keep_going() {
        return None;
    }
    let mut proved = None;
    let solve = |solver: &mut Solver, watch: Watch| {
        let solution = proved.insert(solver.solve(position, watch)?);
        Ok((solution.best, solver.solve_every_pit(position, watch)?))
    };
    let nodes = match try_exactly(position, rule, &keep_going, solve) {
        Ok((best, values)) => return Some(Appraisal { best: best?, values, exact: true }),
        Err(nodes) => nodes,
    };

    let mut appraisal = Appraisal::estimated(position, rule, nodes, &keep_going)?;
    // The best pit is often in reach when the worse ones are not.
    if let Some(Solution { value, best: Some(pit) }) = proved {
        appraisal.values = appraisal.values.map(|estimate| Some(estimate?.min(value)));
        (appraisal.best, appraisal.values[pit.index()]) = (pit, Some(value));
    }
    Some(appraisal)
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
