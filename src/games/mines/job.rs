//! Minesweeper's slow work.

use std::sync::atomic::AtomicBool;

use crate::mines::{
    self, Advice, Deal, Explanation, FirstDig, Guesses, Layout, Move, Size, Square, Unsolvable,
    View,
};

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum MinesJob {
    Deal { size: Size, rule: FirstDig, at: Square, seed: u64 },
    Advise(View),
    JudgeGuesses { layout: Layout, moves: Vec<Move> },
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum MinesAnswer {
    Deal(Deal),
    Advice(Result<(Advice, Explanation), Unsolvable>),
    Guesses(Option<Guesses>),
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
            Self::JudgeGuesses { ref layout, ref moves } => {
                let counted = (0..).zip(moves).inspect(|&(judged, _)| progress(judged));
                MinesAnswer::Guesses(mines::guesses(layout, counted.map(|(_, &step)| step), stop))
            }
        }
    }
}
