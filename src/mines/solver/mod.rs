//! The solver: exact odds, and what to dig next. It is given a [`View`], so it cannot peek.

mod budget;
mod counting;
mod endgame;
mod explain;
mod fifty_fifty;
mod guess;
mod knowledge;
mod order;
mod probabilities;
mod proof;
mod review;
mod weight;

use std::sync::atomic::{AtomicBool, Ordering};

pub(super) use budget::Budget;
pub(crate) use explain::{Argument, Cause, Clue, Explanation, KnownMine, explain};
pub(super) use knowledge::Knowledge;
pub(super) use probabilities::Probabilities;
pub(crate) use review::{Guess, GuessKind, Guesses, dug_by, guesses};

use super::cells::Cell;
use super::{Size, Square, View};
use explain::Deduction;

/// The steps that exact odds may take.
const ODDS_STEPS: usize = 30_000_000;

/// Why there is no answer for a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Unsolvable {
    /// This number contradicts the field around it, or other numbers.
    #[error("no layout of mines fits the number at {0} and those linked to it")]
    Number(Square),
    /// The numbers agree with each other, but not with the field's count of mines.
    #[error(
        "no layout with that many mines fits the numbers; the fewest that fit are {least}, and the most {most}"
    )]
    MineCount {
        /// The fewest mines that fit the numbers.
        least: usize,
        /// The most mines that fit them.
        most: usize,
    },
    /// The game is won. [`Odds::of`] still answers.
    #[error("every safe square is already uncovered")]
    Cleared,
    /// Counting would pass its limit of 30 million steps or of 128 MB.
    #[error(
        "the numbers are too entangled to count within the limit of {ODDS_STEPS} steps and {} MB",
        budget::MEGABYTES
    )]
    TooHard,
}

/// What to dig, and why.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice {
    /// A covered square.
    pub dig: Square,
    /// Why that one.
    pub reason: Reason,
    /// The chances of all the covered squares.
    pub odds: Odds,
}

/// Why a square is the one to dig. The squares are the numbers that prove it, in reading order.
///
/// Proofs take plain mines as given: those around a number that has just as many covered
/// neighbours as it says.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// This number already touches all its mines, and they are plain.
    OneNumber(Square),
    /// No single number proves a square safe, but these do together.
    SeveralNumbers(Vec<Square>),
    /// The numbers alone prove nothing safe, but these (perhaps none) do with the count of mines.
    MineCount(Vec<Square>),
    /// Nothing is safe. This dig has the best prospects, which is not always the lowest risk.
    Guess,
}

/// Each covered square's chance of a mine, when every layout that fits is equally likely.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Odds {
    size: Size,
    chances: Vec<Option<f64>>,
}

impl Odds {
    /// The exact odds alone, which is much less work than [`advise`].
    pub fn of(view: &View) -> Result<Self, Unsolvable> {
        let mut known = Knowledge::new(view);
        let probs = count(&mut known, &AtomicBool::new(false))?;
        Ok(Self::new(view.size(), &known, &probs))
    }

    fn new(size: Size, known: &Knowledge, probs: &Probabilities) -> Self {
        let mut chances = vec![None; size.area()];
        let safe = known.safe().iter().map(|cell| (cell, 0.0));
        let mines = known.mines().iter().map(|cell| (cell, 1.0));
        let all = probs.chances().chain(safe).chain(mines);
        all.for_each(|(cell, chance)| chances[size.index(cell.square())] = Some(chance));
        Self { size, chances }
    }

    /// `None` for an uncovered square. Exactly 0 or 1 where that is certain, and only there.
    pub fn chance(&self, square: Square) -> Option<f64> {
        self.size.contains(square).then(|| self.chances[self.size.index(square)])?
    }

    /// Every covered square with its chance, in reading order.
    pub(crate) fn chances(&self) -> impl Iterator<Item = (Square, f64)> {
        self.size.squares().filter_map(|square| Some((square, self.chance(square)?)))
    }

    /// The lowest chance of any covered square.
    fn least_risk(&self) -> f64 {
        self.chances().map(|(_, chance)| chance).fold(1.0, f64::min)
    }
}

/// A safe square with the simplest reason if there is one, and otherwise the best guess.
pub fn advise(view: &View) -> Result<Advice, Unsolvable> {
    solve(view, &AtomicBool::new(false)).map(|(advice, _)| advice)
}

/// The advice, and the deduction that its reason sums up. Soon after `stop` is set, it gives up with
/// [`Unsolvable::TooHard`].
fn solve(view: &View, stop: &AtomicBool) -> Result<(Advice, Deduction), Unsolvable> {
    let mut known = Knowledge::new(view);
    let probs = count(&mut known, stop)?;
    let odds = Odds::new(view.size(), &known, &probs);
    probs.mark_certain(&mut known);
    let safe: Vec<Cell> = known.safe().iter().collect();
    let (dig, deduction) = if !safe.is_empty() {
        let deduction = explain::shortest(view, &safe, stop)?;
        (deduction.safe[0], deduction)
    } else {
        let dig = best_guess(&mut known, stop)?.square();
        let (risk, least_risk) = (odds.chance(dig).unwrap_or(1.0), odds.least_risk());
        let argument = Argument::Guess { risk, least_risk };
        (dig, Deduction { argument, safe: Vec::new(), mines: Vec::new() })
    };
    // A search that was cut short leaves an answer that depends on when.
    if stop.load(Ordering::Relaxed) {
        return Err(Unsolvable::TooHard);
    }
    Ok((Advice { dig, reason: Reason::of(&deduction.argument), odds }, deduction))
}

/// Some safe squares if there are any, and otherwise the guess that [`advise`] gives.
pub(super) fn next_digs(view: &View) -> Result<Vec<Square>, Unsolvable> {
    let (mut known, stop) = (Knowledge::new(view), AtomicBool::new(false));
    known.apply_local_rules()?;
    if known.safe().is_empty() {
        count(&mut known, &stop)?.mark_certain(&mut known);
    }
    let safe: Vec<Square> = known.safe().iter().map(Cell::square).collect();
    Ok(if safe.is_empty() { vec![best_guess(&mut known, &stop)?.square()] } else { safe })
}

fn count(known: &mut Knowledge, stop: &AtomicBool) -> Result<Probabilities, Unsolvable> {
    Probabilities::of(known, &mut Budget::new(ODDS_STEPS, stop))
}

/// `known` has every certain mine. Counting afresh makes the guess depend on the position alone, to
/// the last digit, and not on how those mines were found.
fn best_guess(known: &mut Knowledge, stop: &AtomicBool) -> Result<Cell, Unsolvable> {
    let probs = count(known, stop)?;
    guess::best(known, &probs, stop).ok_or(Unsolvable::Cleared)
}
