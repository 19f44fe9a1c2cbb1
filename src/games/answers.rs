//! The terms in which a game answers the cabinet.

use super::Job;
use crate::gfx::Pen;
use crate::input::Mouse;
use crate::stored::Recording;
use crate::widgets::marks::Mark;
use crate::widgets::{Block, Target};
use crate::words::Message;

pub type Marks = Vec<(Target, Mark)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// One move, with its reason.
    Hint,
    /// How every move stands.
    Odds,
}

pub struct Advice {
    /// The square or pit that it recommends.
    pub choice: Target,
    /// A headline, and on further lines the reasons.
    pub text: String,
    pub marks: Marks,
}

impl Advice {
    /// With a tick on the choice, and no other mark.
    pub fn ticking(choice: Target, text: String) -> Self {
        Self { choice, text, marks: vec![(choice, Mark::Good)] }
    }
}

/// How a game ended.
#[derive(Default)]
pub struct Report {
    /// One plain sentence.
    pub headline: String,
    pub is_record: bool,
    /// The reason and the figures, for a player who has asked for them, and the marks that they speak of.
    pub details: Vec<Block>,
    pub detail_marks: Marks,
    /// The same in two lines, once it is known.
    pub verdict: Option<String>,
    /// Why a game that counts has still set no record.
    pub caveat: Option<Message>,
    pub marks: Marks,
}

/// What a review says at one point of a game.
#[derive(Default)]
pub struct Commentary {
    /// A headline, and on further lines the reasons.
    pub text: String,
    pub blocks: Vec<Block>,
    pub marks: Marks,
    /// The moves that stand out, in order.
    pub moments: Vec<Moment>,
    /// The mistake that can be tried again from here, by the moves made before it.
    pub retry: Option<usize>,
    /// The work behind showing why a mistake was one.
    pub why: Option<Job>,
}

/// A few moves that were not played, to be shown on the board.
pub struct Line {
    pub game: Recording,
    /// For its start, and then one for each move.
    pub captions: Vec<String>,
}

/// How a move in a puzzle went.
pub enum Attempt {
    /// It decides nothing, as a flag does not.
    Aside,
    Right,
    /// Why it is wrong, in words that do not give the answer away.
    Wrong(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    /// How many moves were made before it.
    pub before: usize,
    pub ink: Pen,
    /// The buttons for the previous and the next mistake stop at it.
    pub is_stop: bool,
}

/// A move of attract mode's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Click {
    pub target: Target,
    pub button: Mouse,
}
