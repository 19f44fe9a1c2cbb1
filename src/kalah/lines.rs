//! How a game goes on after a mistake, and after the pit that was better.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::solver::{Resources, Solver, Watch};
use super::{Appraisal, Assessment, Pit, Rule};

/// A line is the mover's turn, and so many more: enough to see the point, and few enough to follow.
const FURTHER_TURNS: usize = 3;

/// Both lines are proved within this many nodes, or else go on by estimates of so many each.
const PROOF_NODES: u64 = 200_000_000;
const ESTIMATE_NODES: u64 = 300_000;

/// The pit that was sown and the best pit, each followed by the best play of both sides. `None` if
/// `stop` was set.
pub(crate) fn lines(move_made: Assessment, rule: Rule, stop: &AtomicBool) -> Option<[Vec<Pit>; 2]> {
    let Assessment { side, position, pit, value, best_pit, best_value, exact } = move_made;
    let keep_going = || !stop.load(Relaxed);
    let watch: Watch = &|progress| progress.nodes < PROOF_NODES && keep_going();
    let mut solver = exact.then(|| Solver::new(rule, Resources::for_review()).ok()).flatten();
    let mut line = |first: Pit, lead: i32| {
        let (mut position, mut pits, mut turns) = (position, vec![first], 0);
        loop {
            turns += usize::from(!position.sow(*pits.last()?, rule)?.extra_turn);
            if turns > FURTHER_TURNS || position.is_over() {
                return Some(pits);
            }
            let lead = if position.turn() == side { lead } else { -lead };
            let proved = solver.as_mut().and_then(|it| it.pit_worth(position, lead, watch).ok()?);
            let estimated = || Appraisal::estimated(position, rule, ESTIMATE_NODES, &keep_going);
            pits.push(proved.or_else(|| Some(estimated()?.best))?);
        }
    };
    Some([line(pit, value)?, line(best_pit, best_value)?])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::{Depth, Position, Side, assess};

    #[test]
    fn no_move_of_a_line_gives_a_stone_away_but_the_mistake() {
        let (start, stop) = (Position::opening(2, Side::Bottom).unwrap(), AtomicBool::new(false));
        for &rule in Rule::ALL {
            let assessed =
                |pits: &[Pit]| assess(start, rule, pits, Depth::Quick, &stop, &|_, _| {});
            let mistake = assessed(&[Pit::First]).unwrap()[0];
            assert!(mistake.value < mistake.best_value);
            let [played, better] = lines(mistake, rule, &stop).unwrap();
            assert_eq!([played[0], better[0]], [mistake.pit, mistake.best_pit]);
            for line in [played, better] {
                let moves = assessed(&line).unwrap();
                assert_eq!(moves.chunk_by(|a, b| a.side == b.side).count(), 1 + FURTHER_TURNS);
                assert!(moves[1..].iter().all(|it| it.value == it.best_value), "{moves:?}");
            }
        }
    }
}
