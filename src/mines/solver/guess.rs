//! The best guess, when no square is safe.
//!
//! The safest square is often not the best: what it shows must also help with the next dig.

use std::sync::atomic::AtomicBool;

use super::budget::Budget;
use super::knowledge::Knowledge;
use super::probabilities::Probabilities;
use super::weight::Weight;
use super::{Unsolvable, endgame, fifty_fifty};
use crate::mines::cells::{Cell, Patch};

/// The most layouts for which perfect play is searched for, and the steps that it may take.
const ENDGAME_LAYOUTS: f64 = 500.0;
const ENDGAME_STEPS: usize = 1_500_000;
/// The steps that looking ahead may take. After that the best dig so far stands.
const LOOKAHEAD_STEPS: usize = 1_000_000;

/// How many squares away from the numbers are considered.
const INTERIOR_CANDIDATES: usize = 8;
/// A dig is considered if it is at least this safe, compared with the safest useful one.
const LEAST_RELATIVE_SAFETY: f64 = 0.88;
/// A 50/50 is considered if it needs at most this many mines that are not yet proved.
const MOST_MISSING_MINES: usize = 2;
/// How much of the risk that comes from 50/50s is forgiven.
const FIFTY_FIFTY_WEIGHT: f64 = 0.9;
/// The share of the second safest square in the outlook: it is good to have a choice.
const SECOND_WEIGHT: f64 = 0.2;
/// What is taken off the outlook when the next dig is again a guess.
const STALL_PENALTY: f64 = 0.03;
/// Chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// `None` if no square is undecided. `known` has no safe squares, and every certain mine.
pub fn best(known: &Knowledge, probs: &Probabilities, stop: &AtomicBool) -> Option<Cell> {
    let (safest, _) = probs.chances().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let mut guesser = Guesser { known, probs, budget: Budget::new(LOOKAHEAD_STEPS, stop) };
    if let Ok(Some(cell)) = guesser.unavoidable() {
        return Some(cell);
    }
    if probs.layouts.share_of(ENDGAME_LAYOUTS.into()) <= 1.0
        && let Ok(dig) = endgame::best_dig(known, &mut Budget::new(ENDGAME_STEPS, stop))
    {
        return dig.or(Some(safest));
    }
    guesser.look_ahead().or(Some(safest))
}

/// Whether a square's whole risk comes from a 50/50, so that waiting cannot lower it.
pub fn is_unavoidable(
    known: &Knowledge,
    probs: &Probabilities,
    (cell, risk): (Cell, f64),
    budget: &mut Budget,
) -> Result<bool, Unsolvable> {
    let chances = fifty_fifty::chances(known, probs, cell, 0, budget)?;
    Ok(chances.into_iter().any(|chance| chance > risk * (1.0 - ROUNDING)))
}

struct Guesser<'a> {
    known: &'a Knowledge,
    probs: &'a Probabilities,
    budget: Budget<'a>,
}

impl Guesser<'_> {
    /// A square that must be guessed in any case is best dug now, since what it shows may help.
    fn unavoidable(&mut self) -> Result<Option<Cell>, Unsolvable> {
        for (cell, risk) in self.probs.frontier_chances() {
            if is_unavoidable(self.known, self.probs, (cell, risk), &mut self.budget)? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The dig with the best chance of surviving both itself and the next.
    fn look_ahead(&mut self) -> Option<Cell> {
        let (mut dig, mut best, mut least_safety) = (None, 0.0, 0.0_f64);
        for (cell, risk) in self.candidates() {
            let safety = 1.0 - risk;
            if safety < least_safety {
                break;
            }
            let Ok(score) = self.score(cell, safety, best) else { break };
            if let Some(score) = score {
                (dig, best) = (Some(cell), score);
                least_safety = least_safety.max(safety * LEAST_RELATIVE_SAFETY);
            }
        }
        dig
    }

    /// The frontier, and the interior squares that are likeliest to show a zero; safest first.
    fn candidates(&self) -> Vec<(Cell, f64)> {
        let mut risks = vec![0.0; Cell::COUNT];
        self.probs.chances().for_each(|(cell, risk)| risks[cell.index()] = risk);
        let zero = |cell: Cell| -> f64 {
            self.known.undecided().around(cell).map(|near| 1.0 - risks[near.index()]).product()
        };
        let mut interior: Vec<_> =
            self.probs.interior.iter().map(|cell| (cell, zero(cell))).collect();
        interior.sort_by(|a, b| b.1.total_cmp(&a.1));
        interior.truncate(INTERIOR_CANDIDATES);
        let interior = interior.into_iter().map(|(cell, _)| (cell, self.probs.interior_chance));
        let mut all: Vec<_> = self.probs.frontier_chances().chain(interior).collect();
        all.sort_by(|a, b| a.1.total_cmp(&b.1));
        all
    }

    /// The mean outlook over the numbers that `cell` may show, with a mine counting as 0. `None` if
    /// that is no better than `floor`, or if it can show only one number and so teaches nothing.
    fn score(&mut self, cell: Cell, safety: f64, floor: f64) -> Result<Option<f64>, Unsolvable> {
        let fifty_fifties = fifty_fifty::chances(
            self.known,
            self.probs,
            cell,
            MOST_MISSING_MINES,
            &mut self.budget,
        )?;
        let bonus = 1.0 + FIFTY_FIFTY_WEIGHT * fifty_fifties.into_iter().sum::<f64>() / safety;
        let beats_floor = |upper_bound: f64| upper_bound * bonus > floor + ROUNDING;
        let (mut upper_bound, mut untried) = (safety, safety);
        let least = self.known.mines().around(cell).size();
        for number in least..=least + self.known.undecided().around(cell).size() {
            if !beats_floor(upper_bound) || untried < ROUNDING {
                break;
            }
            let mut after = self.known.clone();
            after.set_safe(Patch::only(cell));
            after.show(cell, number);
            let Some(probs) = Probabilities::if_possible(&mut after, &mut self.budget)? else {
                continue;
            };
            let chance = probs.layouts.share_of(self.probs.layouts);
            if chance > safety - ROUNDING {
                return Ok(None);
            }
            untried -= chance;
            upper_bound -= chance * (1.0 - outlook(&after, &probs));
        }
        Ok(beats_floor(upper_bound).then_some(upper_bound * bonus))
    }
}

/// How promising a position is, up to 1: mostly the safety of its best useful dig.
fn outlook(known: &Knowledge, probs: &Probabilities) -> f64 {
    let safe = known.safe().iter().map(|cell| (cell, 0.0));
    let interior = probs.interior.iter().take(2).map(|cell| (cell, probs.interior_chance));
    let useful = |&(cell, _): &(Cell, f64)| !known.undecided().around(cell).is_empty();
    let digs = safe.chain(probs.frontier_chances()).filter(useful).chain(interior);
    let (first, second) = digs.fold((1.0_f64, 1.0_f64), |(first, second), (_, risk)| {
        (first.min(risk), second.min(first.max(risk)))
    });
    if first == 1.0 {
        return 1.0;
    }
    let risk = if second == 1.0 { first } else { first + (second - first) * SECOND_WEIGHT };
    (1.0 - risk) * if first == 0.0 { 1.0 } else { 1.0 - STALL_PENALTY }
}
