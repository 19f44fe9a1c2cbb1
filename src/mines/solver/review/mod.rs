//! A finished game's guesses: what was dug without proof, and what could have been dug instead.

#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use super::explain::explain;
use super::{Advice, Budget, Knowledge, ODDS_STEPS, Reason, Unsolvable, count, guess};
use crate::mines::cells::{Cell, CellSet};
use crate::mines::{Field, Layout, Move, Square, View};

/// A square is clearly safer if its chance of a mine is lower by this much.
const CLEARLY_SAFER: f64 = 0.05;

/// A square that was dug, or chorded open, while the numbers and the count did not prove it safe.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Guess {
    /// The move's place in the game, from 0. The risks are those of the position before it.
    pub index: usize,
    pub square: Square,
    /// Its chance of a mine, which is 1 if the numbers proved one.
    pub risk: f64,
    /// The lowest chance of any covered square.
    pub least_risk: f64,
    pub kind: GuessKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum GuessKind {
    /// A square was safe; this is the one that a hint would have shown.
    Needless { safe: Square },
    /// Nothing was safe, but `better` had the least risk, and clearly less.
    Poor { better: Square },
    /// Nothing was safe, and this was about as safe as any, an unavoidable 50/50, or the hint's own.
    Forced,
}

impl GuessKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Needless { .. } => "needless",
            Self::Poor { .. } => "poor",
            Self::Forced => "forced",
        }
    }

    /// The square to have dug instead.
    pub const fn alternative(self) -> Option<Square> {
        match self {
            Self::Needless { safe: square } | Self::Poor { better: square } => Some(square),
            Self::Forced => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Guesses {
    /// In the order of the game. One chord may make several.
    pub found: Vec<Guess>,
    /// The moves that may have been guesses, in positions past the solver's limits.
    pub unjudged: Vec<usize>,
}

/// Judges every move after the first dig. `None` if `stop` was set.
pub(crate) fn guesses(
    layout: &Layout,
    moves: impl IntoIterator<Item = Move>,
    stop: &AtomicBool,
) -> Option<Guesses> {
    let (mut field, mut guesses) = (Field::laid(layout.clone()), Guesses::default());
    // What was once proved safe stays so, which spares the solver most moves.
    let mut proved = CellSet::EMPTY;
    let mut has_dug = false;
    for (index, step) in moves.into_iter().enumerate() {
        let mut squares = dug_by(&field, step);
        let is_first = !has_dug;
        has_dug |= !squares.is_empty();
        squares.retain(|&square| !is_first && !proved.contains(square.into()));
        if !squares.is_empty() {
            match judge(&field.view(), index, &squares, &mut proved, stop) {
                Ok(found) => guesses.found.extend(found),
                Err(_) => guesses.unjudged.push(index),
            }
        }
        field.apply(step);
        if stop.load(Ordering::Relaxed) {
            return None;
        }
    }
    Some(guesses)
}

/// The covered squares that a move would dig.
pub(crate) fn dug_by(field: &Field, step: Move) -> Vec<Square> {
    let (size, is_on) = (field.size(), field.outcome().is_none());
    let mut squares = match step {
        Move::Dig(square) if is_on && size.contains(square) => vec![square],
        Move::Chord(square) if is_on && size.contains(square) && field.can_chord(square) => {
            size.neighbours(square).collect()
        }
        _ => Vec::new(),
    };
    squares.retain(|&square| field.can_dig(square));
    // A chord ends at its first mine.
    let mine = squares.iter().position(|&square| field.is_mine(square));
    squares.truncate(mine.map_or(squares.len(), |mine| mine + 1));
    squares
}

/// The guesses among the `squares` that one move opened. Adds what it finds safe to `proved`.
fn judge(
    view: &View,
    index: usize,
    squares: &[Square],
    proved: &mut CellSet,
    stop: &AtomicBool,
) -> Result<Vec<Guess>, Unsolvable> {
    let mut known = Knowledge::new(view);
    let mut all_proved = |known: &Knowledge| {
        known.safe().iter().for_each(|cell| proved.insert(cell));
        squares.iter().all(|&square| proved.contains(square.into()))
    };
    known.apply_local_rules()?;
    if !all_proved(&known) {
        count(&mut known, stop)?.mark_certain(&mut known);
    }
    if all_proved(&known) {
        return Ok(Vec::new());
    }
    let (advice, explanation) = explain(view, stop)?;
    let least_risk = advice.odds.least_risk();
    let mut found = Vec::new();
    for &square in squares.iter().filter(|&&square| !proved.contains(square.into())) {
        let risk = advice.odds.chance(square).unwrap_or(1.0);
        let kind = if advice.reason != Reason::Guess {
            GuessKind::Needless { safe: explanation.square }
        } else if risk - least_risk < CLEARLY_SAFER
            || square == advice.dig
            || is_unavoidable(&mut known, square, risk, stop)?
        {
            GuessKind::Forced
        } else {
            GuessKind::Poor { better: safest(&advice, square) }
        };
        found.push(Guess { index, square, risk, least_risk, kind });
    }
    Ok(found)
}

fn is_unavoidable(
    known: &mut Knowledge,
    square: Square,
    risk: f64,
    stop: &AtomicBool,
) -> Result<bool, Unsolvable> {
    let probs = count(known, stop)?;
    guess::is_unavoidable(known, &probs, (square.into(), risk), &mut Budget::new(ODDS_STEPS, stop))
}

/// Of the squares with the least risk: the hint's own, or else the nearest to the one `dug`.
fn safest(advice: &Advice, dug: Square) -> Square {
    let rank = |square| (square != advice.dig, Cell::from(square).distance(dug.into()));
    let safest = advice.odds.chances().min_by(|&(one, risk), &(other, other_risk)| {
        risk.total_cmp(&other_risk).then(rank(one).cmp(&rank(other)))
    });
    safest.map_or(advice.dig, |(square, _)| square)
}
