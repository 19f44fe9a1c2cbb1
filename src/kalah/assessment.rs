//! What each sowing of a game was worth, and what was better.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::appraisal::Appraisal;
use super::solver::{MOST_STONES_IN_REACH, PackedBoard, Resources, SolveError, Solver, Watch};
use super::{Pit, Position, Rule, Side};

/// How much work an assessment may take. A window asks for each in turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Depth {
    /// Estimates only, in a few milliseconds a move.
    Estimates,
    /// Exact as far back from the end as a second or so of one thread reaches.
    Quick,
    /// Exact wherever that is in reach, on every core and in at most 256 MB.
    Full,
}

impl Depth {
    /// The nodes for each move that is left to an estimate.
    fn estimate_nodes(self) -> u64 {
        match self {
            Self::Estimates => 30_000,
            Self::Quick => 100_000,
            Self::Full => 1_000_000,
        }
    }

    /// The solver's resources, and its nodes for the whole of a game that began at `start`.
    fn exact_budget(self, start: Position) -> Option<(Resources, u64)> {
        match self {
            Self::Estimates => None,
            Self::Quick => Some((Resources::REPLY, 6_000_000)),
            Self::Full if is_in_reach(start) => Some((Resources::for_review(), 2_000_000_000)),
            Self::Full => Some((Resources::for_review(), 200_000_000)),
        }
    }
}

/// One sowing of a game. Both values are the mover's final lead, stored stones included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Assessment {
    pub side: Side,
    /// The position before the sowing.
    pub position: Position,
    pub pit: Pit,
    /// The value after `pit`.
    pub value: i32,
    /// The value after `best_pit`. It is never less than `value`.
    pub best_value: i32,
    /// `pit` itself, if none is better.
    pub best_pit: Pit,
    /// Whether both values are proved. Otherwise they are estimates.
    pub exact: bool,
}

/// Assesses the sowing of `pits` from `start`, as far as they are legal. `None` if `stop` was set.
///
/// `progress` is told how many sowings are done, and of how many. The last are done first, because
/// what the solver learns from them shortens the search of the earlier ones.
pub(crate) fn assess(
    start: Position,
    rule: Rule,
    pits: &[Pit],
    depth: Depth,
    stop: &AtomicBool,
    progress: &dyn Fn(usize, usize),
) -> Option<Vec<Assessment>> {
    let keep_going = || !stop.load(Relaxed);
    let mut position = start;
    let play = |&pit| Some((position, position.sow(pit, rule)?.pit));
    let mut sowings: Vec<(Position, Pit)> = pits.iter().map_while(play).collect();
    let (mut done, total) = (Vec::new(), sowings.len());
    progress(0, total);

    // A solver that runs out of nodes or of memory leaves the rest of the game to estimates.
    if let Some((resources, nodes)) = depth.exact_budget(start)
        && let Ok(mut solver) = Solver::new(rule, resources)
    {
        let watch: Watch = &|progress| progress.nodes < nodes && keep_going();
        let hardest = sowings.iter().map(|&(position, _)| position).find(|&it| is_in_reach(it));
        let is_ready = hardest.is_some_and(|it| solver.prepare_for(it, watch).is_ok());
        while is_ready
            && let Some(&(position, pit)) = sowings.last()
            && is_in_reach(position)
            && let Ok(assessment) = solved(&mut solver, position, pit, done.last(), watch)
        {
            sowings.pop();
            done.push(assessment);
            progress(done.len(), total);
        }
    }
    while let Some((position, pit)) = sowings.pop() {
        let appraisal = Appraisal::estimated(position, rule, depth.estimate_nodes(), &keep_going)?;
        done.push(estimated(&appraisal, position, pit)?);
        progress(done.len(), total);
    }
    done.reverse();
    keep_going().then_some(done)
}

fn is_in_reach(position: Position) -> bool {
    PackedBoard::from(position).stones() <= MOST_STONES_IN_REACH
}

/// `next` is the exact assessment of the following sowing, which gives this one's value.
fn solved(
    solver: &mut Solver,
    position: Position,
    pit: Pit,
    next: Option<&Assessment>,
    watch: Watch,
) -> Result<Assessment, SolveError> {
    let side = position.turn();
    let value = match next {
        Some(next) if next.side == side => next.best_value,
        Some(next) => -next.best_value,
        None => solver.solve_pit(position, pit, watch)?,
    };
    let (best_pit, best_value) = solver.improve_on(position, pit, value, watch)?;
    Ok(Assessment { side, position, pit, value, best_value, best_pit, exact: true })
}

fn estimated(appraisal: &Appraisal, position: Position, pit: Pit) -> Option<Assessment> {
    let value = appraisal.values[pit.index()]?;
    let best_value = appraisal.values[appraisal.best.index()]?;
    let best_pit = if value == best_value { pit } else { appraisal.best };
    let side = position.turn();
    Some(Assessment { side, position, pit, value, best_value, best_pit, exact: false })
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;

    fn random_game(mut position: Position, rule: Rule, seed: u64) -> Vec<Pit> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        std::iter::from_fn(|| Some(position.sow(position.moves().choose(&mut random)?, rule)?.pit))
            .collect()
    }

    fn assessed(start: Position, rule: Rule, pits: &[Pit], depth: Depth) -> Vec<Assessment> {
        assess(start, rule, pits, depth, &AtomicBool::new(false), &|_, _| {}).unwrap()
    }

    #[test]
    fn exact_assessments_agree_with_solving_every_pit() {
        let start = Position::opening(2, Side::Top).unwrap();
        for (seed, &rule) in (0..6).zip(Rule::ALL.iter().cycle()) {
            let mut solver = Solver::new(rule, Resources::REPLY).unwrap();
            let mut pits = random_game(start, rule, seed);
            // Some of the games are unfinished.
            pits.truncate(pits.len() - seed as usize);
            let game = assessed(start, rule, &pits, Depth::Quick);
            assert!(game.iter().map(|sowing| sowing.pit).eq(pits));
            for Assessment { side, position, pit, value, best_value, best_pit, exact } in game {
                let values = solver.solve_every_pit(position, &|_| true).unwrap();
                assert!(exact && side == position.turn());
                assert_eq!(values[pit.index()], Some(value), "{position}");
                assert_eq!(values[best_pit.index()], Some(best_value), "{position}");
                assert_eq!(values.into_iter().max(), Some(Some(best_value)), "{position}");
                assert_eq!(pit == best_pit, value == best_value);
            }
        }
    }

    #[test]
    fn estimates_are_marked_and_no_pit_beats_the_best() {
        let (start, rule) = (Position::opening(6, Side::Bottom).unwrap(), Rule::EmptyCapture);
        let pits = random_game(start, rule, 1);
        let game = assessed(start, rule, &pits, Depth::Estimates);
        assert_eq!(game.len(), pits.len());
        assert!(game.iter().all(|sowing| !sowing.exact && sowing.value <= sowing.best_value));
        assert!(game.iter().any(|sowing| sowing.value < sowing.best_value));
    }

    #[test]
    fn it_counts_the_legal_sowings_and_obeys_stop() {
        let (start, rule) = (Position::opening(1, Side::Bottom).unwrap(), Rule::EmptyCapture);
        let pits = [Pit::Sixth, Pit::First, Pit::First, Pit::First];
        let (stop, told) = (AtomicBool::new(false), RefCell::new(Vec::new()));
        let tell = |done, total| told.borrow_mut().push((done, total));
        assert_eq!(assess(start, rule, &pits, Depth::Quick, &stop, &tell).unwrap().len(), 3);
        assert_eq!(told.take(), [(0, 3), (1, 3), (2, 3), (3, 3)]);
        stop.store(true, Relaxed);
        assert_eq!(assess(start, rule, &pits, Depth::Quick, &stop, &tell), None);
    }
}
