//! The best guess, when no square is safe.
//!
//! The safest square is often not the best: a dig must also lead somewhere.

use super::board::Board;
use super::effort::Effort;
use super::tally::Tally;
use super::weight::Weight;
use super::{Unsolvable, endgame, toss};
use crate::mines::cells::{Cell, Patch};

/// The most layouts for which perfect play is searched for, and the steps that it may take.
const ENDGAME_LAYOUTS: f64 = 500.0;
const ENDGAME_EFFORT: usize = 1_500_000;
/// The steps that looking ahead may take. After that the best dig so far stands.
const LOOKAHEAD_EFFORT: usize = 1_000_000;

/// How many squares away from the numbers are considered.
const INTERIOR_CANDIDATES: usize = 8;
/// A dig is considered if it is at least this safe, compared with the safest useful one.
const LEAST_RELATIVE_SAFETY: f64 = 0.88;
/// A toss is considered if it needs at most this many mines that are not yet proved.
const MOST_MISSING_MINES: usize = 2;
/// How much of the risk that comes from tosses is forgiven.
const TOSS_WEIGHT: f64 = 0.9;
/// The share of the second safest square in the outlook: it is good to have a choice.
const SECOND_WEIGHT: f64 = 0.2;
/// What is taken off the outlook when the next dig is again a guess.
const STALL_PENALTY: f64 = 0.03;
/// Chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// `None` if no square is undecided. The board has no safe squares, and its certain mines marked.
pub fn best(board: &Board, tally: &Tally) -> Option<Cell> {
    let (safest, _) = tally.chances().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let mut guesser = Guesser { board, tally, effort: Effort::new(LOOKAHEAD_EFFORT) };
    if let Ok(Some(cell)) = guesser.unavoidable() {
        return Some(cell);
    }
    if tally.layouts.share_of(ENDGAME_LAYOUTS.into()) <= 1.0
        && let Ok(dig) = endgame::best_dig(board, &mut Effort::new(ENDGAME_EFFORT))
    {
        return dig.or(Some(safest));
    }
    guesser.look_ahead().or(Some(safest))
}

struct Guesser<'a> {
    board: &'a Board,
    tally: &'a Tally,
    effort: Effort,
}

impl Guesser<'_> {
    /// A square whose whole risk is a toss. Waiting cannot help, and what it shows may.
    fn unavoidable(&mut self) -> Result<Option<Cell>, Unsolvable> {
        for (cell, risk) in self.tally.frontier_chances() {
            let tosses = toss::chances(self.board, self.tally, cell, 0, &mut self.effort)?;
            if tosses.into_iter().any(|chance| chance > risk * (1.0 - ROUNDING)) {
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
        self.tally.chances().for_each(|(cell, risk)| risks[cell.index()] = risk);
        let zero = |cell: Cell| -> f64 {
            self.board.undecided().around(cell).map(|near| 1.0 - risks[near.index()]).product()
        };
        let mut interior: Vec<_> =
            self.tally.interior.iter().map(|cell| (cell, zero(cell))).collect();
        interior.sort_by(|a, b| b.1.total_cmp(&a.1));
        interior.truncate(INTERIOR_CANDIDATES);
        let interior = interior.into_iter().map(|(cell, _)| (cell, self.tally.interior_chance));
        let mut all: Vec<_> = self.tally.frontier_chances().chain(interior).collect();
        all.sort_by(|a, b| a.1.total_cmp(&b.1));
        all
    }

    /// The mean outlook over the numbers that `cell` may show, with a mine counting as 0. `None` if
    /// that is no better than `floor`, or if the number is a foregone conclusion.
    fn score(&mut self, cell: Cell, safety: f64, floor: f64) -> Result<Option<f64>, Unsolvable> {
        let tosses =
            toss::chances(self.board, self.tally, cell, MOST_MISSING_MINES, &mut self.effort)?;
        let bonus = 1.0 + TOSS_WEIGHT * tosses.into_iter().sum::<f64>() / safety;
        let beats_floor = |hope: f64| hope * bonus > floor + ROUNDING;
        let (mut hope, mut untried) = (safety, safety);
        let least = self.board.mines().around(cell).size();
        for number in least..=least + self.board.undecided().around(cell).size() {
            if !beats_floor(hope) || untried < ROUNDING {
                break;
            }
            let mut after = self.board.clone();
            after.set_safe(Patch::only(cell));
            after.show(cell, number);
            let Some(tally) = Tally::if_possible(&mut after, &mut self.effort)? else { continue };
            let chance = tally.layouts.share_of(self.tally.layouts);
            if chance > safety - ROUNDING {
                return Ok(None);
            }
            untried -= chance;
            hope -= chance * (1.0 - outlook(&after, &tally));
        }
        Ok(beats_floor(hope).then_some(hope * bonus))
    }
}

/// How promising a position is, up to 1: mostly the safety of its best useful dig.
fn outlook(board: &Board, tally: &Tally) -> f64 {
    let safe = board.safe().iter().map(|cell| (cell, 0.0));
    let interior = tally.interior.iter().take(2).map(|cell| (cell, tally.interior_chance));
    let useful = |&(cell, _): &(Cell, f64)| !board.undecided().around(cell).is_empty();
    let digs = safe.chain(tally.frontier_chances()).filter(useful).chain(interior);
    let (first, second) = digs.fold((1.0_f64, 1.0_f64), |(first, second), (_, risk)| {
        (first.min(risk), second.min(first.max(risk)))
    });
    if first == 1.0 {
        return 1.0;
    }
    let risk = if second == 1.0 { first } else { first + (second - first) * SECOND_WEIGHT };
    (1.0 - risk) * if first == 0.0 { 1.0 } else { 1.0 - STALL_PENALTY }
}
