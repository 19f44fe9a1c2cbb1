//! The exact solver, and the estimate that stands in for it on positions out of its reach.
//!
//! [`Solver`] narrows a value down with yes-or-no questions. `prover` puts each one to `search`,
//! which draws on the `endgame` table, the hash `table`, and `judge` for the order of moves.

mod board;
mod crew;
mod endgame;
mod estimate;
mod judge;
mod lanes;
mod layer;
mod memory;
mod prover;
mod row;
mod search;
mod table;

use std::cmp::Reverse;
use std::num::NonZero;

pub(super) use board::Board;
pub(super) use estimate::{Effort, estimate, nearest_share};
pub(super) use judge::STONE;
pub use prover::{Progress, SolveError, Watch};

use super::{Pit, Position, Rule};
use prover::Prover;
use table::Bounds;

/// A glance takes this small a part of the nodes that a solve is likely to, up to a limit.
const GLANCE_PART: u64 = 8;
const MOST_GLANCE_NODES: u64 = 500_000;

/// What a solver may use. It takes memory only as a position turns out to need it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Resources {
    pub threads: NonZero<usize>,
    /// The most that its tables hold together.
    pub bytes: usize,
}

/// A position under perfect play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Solution {
    /// The mover's final lead, stones already stored included.
    pub value: i32,
    /// A pit that achieves it; `None` if the game is over.
    pub best: Option<Pit>,
}

/// Solves positions under one rule. What it learns from one speeds up the next, and its answers
/// depend on neither that nor its resources.
///
/// ```
/// use pithead::kalah::{Pit, Resources, Rule, Solver};
///
/// let resources = Resources { threads: 1.try_into()?, bytes: 64 << 20 };
/// let mut solver = Solver::new(Rule::EmptyCapture, resources)?;
/// let solution = solver.solve("3,3,3,3,3,3,0/3,3,3,3,3,3,0".parse()?, &|_| true)?;
/// assert_eq!((solution.value, solution.best), (2, Some(Pit::Fifth)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rule: Rule,
    prover: Prover,
}

impl Solver {
    pub fn new(rule: Rule, resources: Resources) -> Result<Self, SolveError> {
        Ok(Self { rule, prover: Prover::new(rule, resources.threads.get(), resources.bytes)? })
    }

    /// The position's value and a best pit.
    pub fn solve(&mut self, position: Position, watch: Watch) -> Result<Solution, SolveError> {
        let board = Board::from(position);
        let estimates = self.glance(board);
        let value = final_lead(position, self.narrow(board, estimates, watch)?);
        let mut pits: Vec<Pit> = position.moves().collect();
        pits.sort_by_key(|pit| Reverse(estimates[pit.index()]));
        Ok(Solution { value, best: self.first_to_achieve(position, value, &pits, watch)? })
    }

    /// The mover's final lead after each pit; `None` for a pit that cannot be played.
    pub fn solve_every_pit(
        &mut self,
        position: Position,
        watch: Watch,
    ) -> Result<[Option<i32>; 6], SolveError> {
        let mut values = [None; 6];
        for pit in position.moves() {
            let mut after = position;
            after.sow(pit, self.rule);
            let board = Board::from(after);
            let stones = self.narrow(board, self.glance(board), watch)?;
            let sign = if after.turn() == position.turn() { 1 } else { -1 };
            values[pit.index()] = Some(sign * final_lead(after, stones));
        }
        Ok(values)
    }

    /// The first of `pits` after which the mover's final lead is at least `value`.
    pub(super) fn first_to_achieve(
        &mut self,
        position: Position,
        value: i32,
        pits: &[Pit],
        watch: Watch,
    ) -> Result<Option<Pit>, SolveError> {
        let board = Board::from(position);
        let need = ((value - final_lead(position, 0)) / 2) as u8;
        for &pit in pits {
            let sown = board.sow(pit.index(), self.rule);
            if sown.stored >= need {
                return Ok(Some(pit));
            }
            let need = sown.next_need(board.stones(), need);
            if (self.prover.probe(sown.next(), need, watch)? >= need) == sown.again {
                return Ok(Some(pit));
            }
        }
        Ok(None)
    }

    /// The stones that the mover gets. Each question is asked next to the last answer, because a
    /// question far from the truth says little, and the table keeps most of what near ones share.
    fn narrow(
        &mut self,
        board: Board,
        estimates: [Option<i32>; 6],
        watch: Watch,
    ) -> Result<u8, SolveError> {
        let mut known = Bounds::unknown(board.stones());
        let mut guess =
            nearest_share(estimates.into_iter().flatten().max().unwrap_or(0), known.most);
        while known.least < known.most {
            let need = guess.clamp(known.least + 1, known.most);
            guess = self.prover.probe(board, need, watch)?;
            known.narrow(need, guess);
        }
        Ok(known.least)
    }

    /// A quick estimate, to choose the first question.
    fn glance(&self, board: Board) -> [Option<i32>; 6] {
        let nodes = prover::likely_nodes(board.stones()) / GLANCE_PART;
        let effort = Effort::of(nodes.min(MOST_GLANCE_NODES), 0);
        estimate(board, self.rule, effort, &|| true).unwrap_or_default()
    }
}

/// The mover's final lead if it gets `stones` of those in the pits.
pub(super) fn final_lead(position: Position, stones: u8) -> i32 {
    let in_play = Board::from(position).stones();
    position.lead(position.turn()) + 2 * i32::from(stones) - i32::from(in_play)
}
