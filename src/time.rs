//! Game time: whole ticks of 5 ms, which divides every period that the games use.

use std::ops::{Add, AddAssign, Mul, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A key or a button that is held acts again after the first of these, and then after each of the next.
pub const FIRST_REPEAT: Ticks = Ticks::from_ms(340);
pub const NEXT_REPEAT: Ticks = Ticks::from_ms(85);

/// A moment, counted from some start, or a span. Sums saturate, and a difference stops at zero.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u64);

impl Ticks {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    /// The length of a tick.
    pub const MS: u64 = 5;

    /// Rounds down.
    pub const fn from_ms(ms: u64) -> Self {
        Self(ms / Self::MS)
    }

    pub const fn from_seconds(seconds: u64) -> Self {
        Self::from_ms(seconds * 1000)
    }

    pub const fn ms(self) -> u64 {
        self.0.saturating_mul(Self::MS)
    }

    /// Rounds down.
    pub const fn seconds(self) -> u64 {
        self.ms() / 1000
    }

    pub const fn duration(self) -> Duration {
        Duration::from_millis(self.ms())
    }

    /// How much of `whole` this span is, from 0 to 1.
    pub fn part_of(self, whole: Self) -> f32 {
        if self >= whole { 1.0 } else { self.0 as f32 / whole.0 as f32 }
    }

    /// The span from this one to the next multiple of `period`.
    pub const fn until_next(self, period: Self) -> Self {
        Self(period.0 - self.0 % period.0)
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Ticks {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

/// The first of several deadlines, each of which may not be set.
pub fn earliest(deadlines: impl IntoIterator<Item = Option<Ticks>>) -> Option<Ticks> {
    deadlines.into_iter().flatten().min()
}

/// A time in seconds to the hundredth, rounded down, as records show it: `83.42`.
pub fn in_seconds(ms: u64) -> String {
    format!("{}.{:02}", ms / 1000, ms % 1000 / 10)
}
