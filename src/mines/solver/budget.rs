//! Limits on work and memory. Work is counted in steps, so an answer is the same on any machine.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Unsolvable;

/// The most memory that one count of layouts may hold.
pub const MEGABYTES: usize = 128;

/// The steps that a task may still take. One is about a multiplication and an addition.
pub struct Budget<'a> {
    steps: usize,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// Setting `stop` ends the budget early.
    pub const fn new(steps: usize, stop: &'a AtomicBool) -> Self {
        Self { steps, stop }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Unsolvable> {
        self.steps = self.steps.saturating_sub(steps);
        if self.steps == 0 || self.is_stopped() { Err(Unsolvable::TooHard) } else { Ok(()) }
    }
}

/// The bytes that a count may still allocate.
///
/// A vector is charged twice its capacity, because each has a twin at some time: its old buffer
/// while it grows, the scratch space of a sort, or the weights of the pass backwards.
pub struct Memory(usize);

impl Memory {
    pub const fn new() -> Self {
        Self(MEGABYTES * 1_000_000)
    }

    pub fn allocate<T>(&mut self, capacity: usize) -> Result<Vec<T>, Unsolvable> {
        self.charge::<T>(capacity).map(|()| Vec::with_capacity(capacity))
    }

    /// Makes room for `more` items in a vector from [`Self::allocate`].
    pub fn reserve<T>(&mut self, vector: &mut Vec<T>, more: usize) -> Result<(), Unsolvable> {
        let needed = vector.len() + more;
        if needed > vector.capacity() {
            // Doubling would leave up to half of the limit unused.
            let capacity = needed + needed / 4;
            self.charge::<T>(capacity - vector.capacity())?;
            vector.reserve_exact(capacity - vector.len());
        }
        Ok(())
    }

    fn charge<T>(&mut self, items: usize) -> Result<(), Unsolvable> {
        self.0 = self.0.checked_sub(2 * items * size_of::<T>()).ok_or(Unsolvable::TooHard)?;
        Ok(())
    }
}
