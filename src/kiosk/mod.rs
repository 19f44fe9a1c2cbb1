//! What only a kiosk has: its visitors' best games, and its counts of use.

mod scores;
mod usage;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use crate::stored::Initials;
pub use scores::{HighScore, Placing, Scores, Span};
pub use usage::{Counts, DayUsage, RecentDay, Usage};

/// A date where the kiosk stands. Only the store has a calendar; without one it is always day 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day {
    pub year: i16,
    pub month: i8,
    pub day: i8,
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// What a kiosk tells its store, which answers with the scores as they now stand.
#[derive(Debug, Clone, PartialEq)]
pub enum KioskNews {
    /// Only that time has passed, so that it may be another day.
    None,
    /// A game has won a place, or has been signed.
    HighScore(HighScore),
    /// The use since the last such news.
    Usage(DayUsage),
    /// The keeper wants these initials gone.
    Unsign(Initials),
}
