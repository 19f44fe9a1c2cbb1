//! Dealing a field that logic alone clears.
//!
//! The dealer plays an ordinary field by deduction. Wherever it is stuck, it moves one mine to or
//! from the frontier and plays on. That changes numbers that it has already used, so it then plays
//! the field again from the start, until a whole game needs no change.

use std::sync::atomic::AtomicBool;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::Size;
use super::cells::{Cell, CellSet, Patch};
use super::solver::{Budget, Knowledge, Probabilities};

/// The steps that a search may take.
const SEARCH_STEPS: usize = 20_000_000;
/// The steps that playing one square is worth.
const SQUARE_STEPS: usize = 10;
/// A repair draws this many squares for the other end of a mine's move, and takes the one that
/// clumps the mines least. With two, they clump about as much as in an ordinary field.
const CANDIDATES: usize = 2;

/// Moves `mines` about among the `allowed` squares until logic clears the field from `start`.
/// `None` if the budget runs out first, or `stop` is set.
pub fn search(
    size: Size,
    start: Cell,
    mines: CellSet,
    allowed: &CellSet,
    rng: &mut Xoshiro256PlusPlus,
    stop: &AtomicBool,
) -> Option<CellSet> {
    let vacant = allowed.without(&mines);
    let mut dealer = Dealer { mines, vacant, rng, budget: Budget::new(SEARCH_STEPS, stop) };
    loop {
        dealer.budget.spend(SQUARE_STEPS * size.area()).ok()?;
        let mut known = Knowledge::covered(size);
        known.set_safe(Patch::only(start));
        if dealer.clears(&mut known)? {
            return Some(dealer.mines);
        }
        while dealer.repair(&mut known)? == Proofs::Hold && !dealer.clears(&mut known)? {}
    }
}

/// What a repair does to the deductions made so far.
#[derive(PartialEq)]
enum Proofs {
    /// Only undecided squares changed, so play can go on.
    Hold,
    Broken,
}

/// Its methods give `None` when the search must end.
struct Dealer<'a> {
    mines: CellSet,
    /// The squares that may take a mine, and have none.
    vacant: CellSet,
    rng: &'a mut Xoshiro256PlusPlus,
    budget: Budget<'a>,
}

impl Dealer<'_> {
    /// Plays on until the field is clear, or nothing more can be deduced.
    fn clears(&mut self, known: &mut Knowledge) -> Option<bool> {
        while !self.budget.is_stopped() {
            while let Some(cell) = known.take_safe() {
                known.show(cell, self.mines.around(cell).size());
            }
            known.apply_single_rule().ok()?;
            if !known.safe().is_empty() || known.apply_pair_rule() {
                continue;
            }
            if known.undecided_left() == 0 {
                return Some(true);
            }
            if !Probabilities::of(known, &mut self.budget).ok()?.mark_certain(known) {
                return Some(false);
            }
        }
        None
    }

    /// Moves a mine onto or off a square where play is stuck.
    fn repair(&mut self, known: &mut Knowledge) -> Option<Proofs> {
        if self.vacant.is_empty() {
            return None;
        }
        let mut stuck = known.undecided().touching(known.open());
        if stuck.is_empty() {
            // Proved mines wall off the rest of the field.
            stuck = known.mines().touching(known.undecided()).touching(known.open());
        }
        let cell = self.pick(&stuck)?;
        let lifting = self.mines.contains(cell);
        let others = if lifting { &self.vacant } else { &self.mines };
        // Trading with a square that no number sees disturbs the fewest deductions.
        let unseen = others.and(known.undecided()).without(&stuck);
        let pool = if unseen.is_empty() { others.clone() } else { unseen };
        let candidates = [(); CANDIDATES].map(|()| self.pick(&pool)).into_iter().flatten();
        let crowd = |&cell: &Cell| self.mines.around(cell).size();
        let (from, to) = match lifting {
            true => (cell, candidates.min_by_key(crowd)?),
            false => (candidates.max_by_key(crowd)?, cell),
        };

        self.mines.remove(from);
        self.vacant.insert(from);
        self.vacant.remove(to);
        self.mines.insert(to);
        for number in known.open().around(from).chain(known.open().around(to)) {
            known.show(number, self.mines.around(number).size());
        }
        let hidden = known.undecided().contains(from) && known.undecided().contains(to);
        Some(if hidden { Proofs::Hold } else { Proofs::Broken })
    }

    fn pick(&mut self, cells: &CellSet) -> Option<Cell> {
        let last = cells.len().checked_sub(1)?;
        cells.nth(self.rng.random_range(0..=last as u32) as usize)
    }
}
