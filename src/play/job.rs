//! Slow work, as pure functions that a host may run wherever suits it.

use std::sync::atomic::AtomicBool;

use crate::kalah::{self, Appraisal, Assessment, Depth, Goal, Pit, Position, Rule, Skill};
use crate::mines::{
    self, Advice, Deal, Explanation, FirstDig, Guesses, Layout, Move, Size, Square, Unsolvable,
    View,
};

/// Equal jobs have equal answers, so a job needs no other identity: an answer is good for as long
/// as someone still asks for the same job.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Job {
    Deal { size: Size, rule: FirstDig, at: Square, seed: u64 },
    Reply { position: Position, rule: Rule, level: Skill, seed: u64 },
    Advise(View),
    JudgeGuesses { layout: Layout, moves: Vec<Move> },
    Appraise { position: Position, rule: Rule },
    Prove { position: Position, rule: Rule, goal: Goal },
    Assess { start: Position, rule: Rule, pits: Vec<Pit>, depth: Depth },
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Deal(Deal),
    Reply(Option<Pit>),
    Advice(Result<(Advice, Explanation), Unsolvable>),
    Guesses(Option<Guesses>),
    Assessments(Option<Vec<Assessment>>),
    Appraisal(Option<Appraisal>),
}

impl Job {
    /// Whether it takes so little time that a thread would only add a frame's delay.
    pub fn is_quick(&self) -> bool {
        matches!(self, Self::Deal { rule, .. } if *rule != FirstDig::NoGuess)
    }

    /// Once `stop` is set this returns soon, with an answer that is of no use.
    pub fn run(&self, stop: &AtomicBool) -> Answer {
        match *self {
            Self::Deal { size, rule, at, seed } => {
                Answer::Deal(mines::deal(size, rule, at, seed, stop))
            }
            Self::Reply { position, rule, level, seed } => {
                Answer::Reply(level.reply(position, rule, seed, stop))
            }
            Self::Advise(ref view) => Answer::Advice(mines::explain(view, stop)),
            Self::JudgeGuesses { ref layout, ref moves } => {
                Answer::Guesses(mines::guesses(layout, moves.iter().copied(), stop))
            }
            Self::Assess { start, rule, ref pits, depth } => {
                Answer::Assessments(kalah::assess(start, rule, pits, depth, stop, &|_, _| {}))
            }
            Self::Appraise { position, rule } => {
                Answer::Appraisal(kalah::appraise(position, rule, stop))
            }
            Self::Prove { position, rule, goal } => {
                Answer::Appraisal(kalah::prove(position, rule, goal, stop))
            }
        }
    }
}
