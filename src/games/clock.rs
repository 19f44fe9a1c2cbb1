//! A game's stopwatch.

use crate::time::Ticks;

#[derive(Debug, Clone, Copy, Default)]
pub struct Clock {
    banked: Ticks,
    running_since: Option<Ticks>,
}

impl Clock {
    /// A clock that stands at `elapsed`.
    pub const fn at(elapsed: Ticks) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn elapsed(self, now: Ticks) -> Ticks {
        self.banked + self.running_since.map_or(Ticks::ZERO, |since| now - since)
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Starts or stops the clock, if it is not so already.
    pub fn run(&mut self, running: bool, now: Ticks) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }
}
