//! Limits on work, counted in steps so that an answer is the same on any machine.

use super::Unsolvable;

/// The steps that a task may still take. One is about a multiplication and an addition.
pub struct Effort(usize);

impl Effort {
    pub const fn new(steps: usize) -> Self {
        Self(steps)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Unsolvable> {
        self.0 = self.0.saturating_sub(steps);
        if self.0 == 0 { Err(Unsolvable::TooHard) } else { Ok(()) }
    }
}
