//! Mancala's slow work.

use std::sync::atomic::AtomicBool;

use crate::kalah::{self, Appraisal, Assessment, Depth, Goal, Level, Pit, Position, Rule};

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum KalahJob {
    Reply { position: Position, rule: Rule, level: Level, seed: u64 },
    Appraise { position: Position, rule: Rule },
    Prove { position: Position, rule: Rule, goal: Goal },
    Assess { start: Position, rule: Rule, pits: Vec<Pit>, depth: Depth },
    Lines { mistake: Assessment, rule: Rule },
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum KalahAnswer {
    Reply(Option<Pit>),
    Appraisal(Option<Appraisal>),
    Assessments(Option<Vec<Assessment>>),
    Lines(Assessment, Option<[Vec<Pit>; 2]>),
}

impl KalahJob {
    pub fn run(&self, stop: &AtomicBool, progress: &dyn Fn(usize)) -> KalahAnswer {
        use KalahAnswer::{Appraisal, Assessments, Lines, Reply};
        match *self {
            Self::Reply { position, rule, level, seed } => {
                Reply(kalah::reply(position, rule, level, seed, stop))
            }
            Self::Appraise { position, rule } => Appraisal(kalah::appraise(position, rule, stop)),
            Self::Prove { position, rule, goal } => {
                Appraisal(kalah::prove(position, rule, goal, stop))
            }
            Self::Lines { mistake, rule } => Lines(mistake, kalah::lines(mistake, rule, stop)),
            Self::Assess { start, rule, ref pits, depth } => {
                Assessments(kalah::assess(start, rule, pits, depth, stop, &|done, _| {
                    progress(done)
                }))
            }
        }
    }
}
