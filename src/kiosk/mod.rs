//! What only a kiosk has: its visitors' best games, and its counts of use.

mod scores;
mod usage;

pub use crate::day::Day;
pub use crate::stored::Initials;
pub use scores::{HighScore, Placing, Scores, Span};
pub use usage::{Counts, DayUsage, RecentDay, Usage};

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
