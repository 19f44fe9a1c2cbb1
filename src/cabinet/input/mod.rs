//! What the player's hands are doing, what that means, and what to tell them to press.

pub mod controls;
pub mod fingers;
pub mod pointing;
pub mod prompts;
pub mod shortcuts;

/// Whether an input goes on to whatever is behind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Pass,
    Taken,
}

impl Flow {
    pub const fn taken_if(taken: bool) -> Self {
        if taken { Self::Taken } else { Self::Pass }
    }
}

/// Which way to go through a ring of choices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Previous,
    Next,
}

impl Way {
    /// The neighbour of `place` in a ring of `count`.
    pub const fn from(self, place: usize, count: usize) -> usize {
        match self {
            Self::Previous => (place + count - 1) % count,
            Self::Next => (place + 1) % count,
        }
    }
}
