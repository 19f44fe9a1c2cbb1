//! The terms in which a game answers the cabinet.

use crate::gfx::Pen;
use crate::input::Mouse;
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    /// How many moves were made before it.
    pub before: usize,
    pub ink: Pen,
    pub is_mistake: bool,
}

/// A move of attract mode's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Click {
    pub target: Target,
    pub button: Mouse,
}
