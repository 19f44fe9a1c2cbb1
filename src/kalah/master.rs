//! How the master finds a perfect move within a second, and what it does if there is none to find.

use super::solver::{Effort, PackedBoard, Resources, STONE, Solver, Watch};
use super::{Pit, Position, Rule, Solution, book};

/// To the master, estimates this close are equally good.
const MARGIN: i32 = STONE / 4;

/// An exact answer is tried with at most this many stones in the pits, for this many nodes.
const MOST_STONES_SOLVED: u8 = 42;
const EXACT_NODES: u64 = 1_300_000;

/// The nodes of an estimate that has the whole second, and of one after an exact try has failed.
const ESTIMATE_NODES: u64 = 2_500_000;
const FALLBACK_NODES: u64 = 600_000;

/// The first of `pits` that is perfect, or else the effort that is left for an estimate.
pub(super) fn perfect_pit(
    position: Position,
    rule: Rule,
    pits: &[Pit],
    keep_going: &(dyn Fn() -> bool + Sync),
) -> Result<Option<Pit>, Effort> {
    if let Some(best) = book::best_pits(position, rule) {
        return Ok(pits.iter().copied().find(|&pit| best.contains(pit)));
    }
    let limit = match PackedBoard::from(position).stones() {
        // Where the book ends a perfect move is owed, so the rare hard position gets what it needs.
        ..=book::MOST_STONES_LEFT_OUT => u64::MAX,
        stones if stones <= MOST_STONES_SOLVED => EXACT_NODES,
        _ => return Err(Effort::of(ESTIMATE_NODES, MARGIN)),
    };
    let watch: Watch = &|progress| progress.nodes < limit && keep_going();
    let solved = Solver::new(rule, Resources::REPLY).and_then(|mut solver| {
        let Solution { value, best } = solver.solve(position, watch)?;
        // If the nodes run out in the search for an equally good pit, the proved one stands.
        Ok(solver.first_to_achieve(position, value, pits, watch).unwrap_or(best))
    });
    solved.map_err(|_| Effort::of(FALLBACK_NODES, MARGIN))
}
