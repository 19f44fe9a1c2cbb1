//! Slow work, as pure functions that a host may run wherever suits it.

use std::sync::atomic::AtomicBool;

use crate::kalah::{self, Appraisal, Level, Pit, Position, Rule};
use crate::mines::{self, Advice, Deal, FirstDig, Size, Square, Unsolvable, View};

/// Equal jobs have equal answers, so a job needs no other identity: an answer is good for as long
/// as someone still asks for the same job.
#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Deal { size: Size, rule: FirstDig, at: Square, seed: u64 },
    Reply { position: Position, rule: Rule, level: Level, seed: u64 },
    Advise(View),
    Appraise { position: Position, rule: Rule },
}

#[derive(Debug, Clone)]
pub enum Answer {
    Deal(Deal),
    Reply(Option<Pit>),
    Advice(Result<Advice, Unsolvable>),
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
                Answer::Reply(kalah::reply(position, rule, level, seed, stop))
            }
            Self::Advise(ref view) => Answer::Advice(mines::advise(view)),
            Self::Appraise { position, rule } => {
                Answer::Appraisal(kalah::appraise(position, rule, stop))
            }
        }
    }
}
