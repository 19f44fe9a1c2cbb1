//! Short proofs: a set of numbers that decides a square, and from which none can be dropped.

use std::sync::atomic::AtomicBool;

use super::budget::Budget;
use super::knowledge::Knowledge;
use super::probabilities::{Evidence, Probabilities};
use crate::mines::Square;
use crate::mines::cells::{Cell, CellSet};

/// The steps spent on shortening proofs. When they run out, a proof is longer but still true.
const SHORTENING_STEPS: usize = 1_000_000;

/// That an undecided square is safe, or that it is a mine.
#[derive(Clone, Copy)]
pub struct Claim {
    cell: Cell,
    chance: f64,
}

impl Claim {
    pub const fn safe(cell: Cell) -> Self {
        Self { cell, chance: 0.0 }
    }

    pub const fn mine(cell: Cell) -> Self {
        Self { cell, chance: 1.0 }
    }
}

/// Finds proofs, each in reading order. They take the squares that `known` has decided as given.
pub struct Prover<'a> {
    known: &'a Knowledge,
    budget: Budget<'a>,
}

impl<'a> Prover<'a> {
    pub const fn new(known: &'a Knowledge, stop: &'a AtomicBool) -> Self {
        Self { known, budget: Budget::new(SHORTENING_STEPS, stop) }
    }

    /// For a claim that holds whatever the count of mines.
    pub fn by_numbers(&mut self, claim: Claim) -> Vec<Square> {
        self.shorten(claim, nearest_first(self.known, claim.cell), false)
    }

    /// For a claim that needs the count of mines.
    pub fn with_count(&mut self, claim: Claim) -> Vec<Square> {
        let mut numbers: Vec<Cell> = self.known.frontier().iter().collect();
        numbers.sort_by_key(|number| number.distance(claim.cell));
        self.shorten(claim, numbers, true)
    }

    /// Drops from a proof every number that it can do without, from the end backwards.
    fn shorten(&mut self, claim: Claim, mut proof: Vec<Cell>, mine_count: bool) -> Vec<Square> {
        // Most proofs are local, and finding that out first saves many counts of the whole frontier.
        let mut lengths = (2..).map(|power| 1 << power).take_while(|&length| length < proof.len());
        let enough = lengths.find(|&length| self.proves(claim, proof[..length].iter(), mine_count));
        proof.truncate(enough.unwrap_or(proof.len()));
        for at in (0..proof.len()).rev() {
            if self.proves(claim, proof[..at].iter().chain(&proof[at + 1..]), mine_count) {
                proof.remove(at);
            }
        }
        squares(proof)
    }

    fn proves<'n>(
        &mut self,
        claim: Claim,
        numbers: impl Iterator<Item = &'n Cell>,
        mine_count: bool,
    ) -> bool {
        self.budget.spend(1).is_ok() && {
            let numbers: CellSet = numbers.copied().collect();
            let evidence = Evidence { numbers: &numbers, mine_count };
            Probabilities::given(self.known, evidence, &mut self.budget)
                .is_ok_and(|probs| probs.chances().any(|entry| entry == (claim.cell, claim.chance)))
        }
    }
}

/// The numbers that are linked to `cell` through shared squares, by the length of the link.
fn nearest_first(known: &Knowledge, cell: Cell) -> Vec<Cell> {
    let mut found: Vec<Cell> = known.open().around(cell).collect();
    let mut unseen = known.open().without(&found.iter().copied().collect());
    let mut next = 0;
    while let Some(&number) = found.get(next) {
        let overlapping = unseen.among(known.overlapping(number));
        unseen.remove_all(overlapping);
        found.extend(overlapping);
        next += 1;
    }
    found
}

/// In reading order.
fn squares(mut cells: Vec<Cell>) -> Vec<Square> {
    cells.sort_unstable();
    cells.into_iter().map(Cell::square).collect()
}
