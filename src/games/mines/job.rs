//! Minesweeper's slow work.

use std::sync::atomic::AtomicBool;

use super::pauses::Pause;
use crate::mines::{
    self, Advice, Deal, Explanation, FirstDig, Guesses, Layout, Move, Size, Square, Unsolvable,
    View,
};

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum MinesJob {
    Deal {
        size: Size,
        rule: FirstDig,
        at: Square,
        seed: u64,
    },
    Advise(View),
    /// Judges every guess, and explains the positions after so many moves as `pauses` lists.
    Review {
        layout: Layout,
        moves: Vec<Move>,
        pauses: Vec<usize>,
    },
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum MinesAnswer {
    Deal(Deal),
    Advice(Result<(Advice, Explanation), Unsolvable>),
    Review(Option<Guesses>, Vec<Pause>),
}

impl MinesJob {
    pub fn is_quick(&self) -> bool {
        matches!(self, Self::Deal { rule, .. } if *rule != FirstDig::NoGuess)
    }

    pub fn run(&self, stop: &AtomicBool, progress: &dyn Fn(usize)) -> MinesAnswer {
        match *self {
            Self::Deal { size, rule, at, seed } => {
                MinesAnswer::Deal(mines::deal(size, rule, at, seed, stop))
            }
            Self::Advise(ref view) => MinesAnswer::Advice(mines::explain(view, stop)),
            Self::Review { ref layout, ref moves, ref pauses } => {
                let counted = (0..).zip(moves).inspect(|&(judged, _)| progress(judged));
                let guesses = mines::guesses(layout, counted.map(|(_, &step)| step), stop);
                let pause = |&before: &usize| Pause::after(layout, &moves[..before], stop);
                MinesAnswer::Review(guesses, pauses.iter().filter_map(pause).collect())
            }
        }
    }
}
