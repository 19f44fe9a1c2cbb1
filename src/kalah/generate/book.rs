//! Solves the positions of the master's book.

use std::cmp::Reverse;
use std::num::NonZero;

use crate::kalah::book::{self, PitSet};
use crate::kalah::solver::PackedBoard;
use crate::kalah::{Pit, Position, Resources, Rule, SolveError, Solver};

/// Room for endgames of 27 stones, which bring most of the book within a few thousand nodes.
const RESOURCES: Resources = Resources { threads: NonZero::<usize>::MIN, bytes: 5000 * (1 << 20) };

/// With this many stones in the pits the book holds all the best pits, so that games vary. With
/// fewer it holds one, since each further choice multiplies the positions that follow.
const FEWEST_STONES_VARIED: u8 = 41;

const REPORT_EVERY: usize = 20_000;

pub fn build(rule: Rule) -> Result<Vec<u8>, SolveError> {
    let (mut solver, mut bytes) = (Solver::new(rule, RESOURCES)?, Vec::new());
    let mut outcome = Ok(());
    book::walk(rule, |board| {
        if bytes.len() % REPORT_EVERY == 0 {
            eprintln!("{rule}: {} positions, down to {} stones", bytes.len(), board.stones());
        }
        let pits = best_pits(&mut solver, board, rule).map_err(|cause| outcome = Err(cause));
        let pits = pits.ok()?;
        bytes.push(pits.0);
        Some(pits)
    });
    outcome.map(|()| bytes)
}

fn best_pits(solver: &mut Solver, board: PackedBoard, rule: Rule) -> Result<PitSet, SolveError> {
    let position = Position::from(board);
    let value = solver.solve(position, &|_| true)?.value;
    // The pit that stores the most leaves the book soonest.
    let mut pits: Vec<Pit> = position.moves().collect();
    pits.sort_by_key(|pit| Reverse(board.sow(pit.index(), rule).stored));
    let if_best = |pit| solver.first_to_achieve(position, value, &[pit], &|_| true).transpose();
    let wanted = if board.stones() >= FEWEST_STONES_VARIED { pits.len() } else { 1 };
    pits.into_iter().filter_map(if_best).take(wanted).collect()
}
