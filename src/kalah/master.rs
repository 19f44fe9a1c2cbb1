//! How the master finds a perfect move within a second, and what it does if there is none to find.

use super::solver::{Effort, PackedBoard, Resources, STONE, SolveError, Solver, Watch};
use super::{Pit, Position, Rule, Solution};

/// To the master, estimates this close are equally good.
const MARGIN: i32 = STONE / 4;

/// An exact answer is tried with at most this many stones in the pits, for this many nodes.
const MOST_STONES_SOLVED: u8 = 42;
const EXACT_NODES: u64 = 1_300_000;

/// The nodes of an estimate that has the whole second, and of one after an exact try has failed.
const ESTIMATE_NODES: u64 = 4_000_000;
const FALLBACK_NODES: u64 = 600_000;

/// The first of `pits` that is perfect, or else the effort that is left for an estimate.
pub(super) fn perfect_pit(
    position: Position,
    rule: Rule,
    pits: &[Pit],
    keep_going: &(dyn Fn() -> bool + Sync),
) -> Result<Option<Pit>, Effort> {
    let solve = |solver: &mut Solver, watch: Watch| {
        let Solution { value, best } = solver.solve(position, watch)?;
        // If the nodes run out in the search for an equally good pit, the proved one stands.
        Ok(solver.first_to_achieve(position, value, pits, watch).unwrap_or(best))
    };
    try_exactly(position, rule, keep_going, solve).map_err(|nodes| Effort::of(nodes, MARGIN))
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
