//! Best times, wins and streaks.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::MinesLevel;
use crate::kalah::Level;
use crate::mines::FirstDig;

/// What a Minesweeper record is kept for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MinesKey {
    pub level: MinesLevel,
    pub first_dig: FirstDig,
}

/// What a Mancala record is kept for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KalahKey {
    pub level: Level,
    pub stones: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub best_ms: Option<NonZeroU64>,
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub longest_streak: u32,
}

/// The player's results against the computer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// How a game of Mancala ended for the bottom player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// What one game does to the records.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    /// A win has no time if its clock cannot be trusted.
    Cleared {
        key: MinesKey,
        ms: Option<u64>,
    },
    Blown(MinesKey),
    /// Abandoned, or lost with help: it ends the streak, and counts no further.
    Forfeited(MinesKey),
    Mancala(KalahKey, Verdict),
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub mines: BTreeMap<MinesKey, Tally>,
    pub mancala: BTreeMap<KalahKey, Score>,
}

impl Records {
    pub fn tally(&self, key: MinesKey) -> Tally {
        self.mines.get(&key).copied().unwrap_or_default()
    }

    pub fn score(&self, key: KalahKey) -> Score {
        self.mancala.get(&key).copied().unwrap_or_default()
    }

    /// Whether a result that has not been counted yet is a new best time.
    pub fn is_best(&self, result: GameResult) -> bool {
        matches!(result, GameResult::Cleared { key, ms } if self.tally(key).win(ms))
    }

    /// Gives back the wins in a row that giving up a game had cost.
    pub fn restore_streak(&mut self, key: MinesKey, wins: u32) {
        if let Some(tally) = self.mines.get_mut(&key) {
            tally.streak = tally.streak.saturating_add(wins);
            tally.longest_streak = tally.longest_streak.max(tally.streak);
        }
    }

    /// Takes in another device's records. Only `news`, its results that these records have not
    /// seen, are counted. A run of wins stays the one that is going on here.
    pub fn absorb(&mut self, other: &Self, news: impl Iterator<Item = GameResult>) {
        let before = self.clone();
        news.for_each(|result| _ = self.add(result));
        for &key in other.mines.keys() {
            self.mines.entry(key).or_default();
        }
        for (&key, tally) in &mut self.mines {
            let (ours, theirs) = (before.tally(key), other.tally(key));
            tally.best_ms = tally.best_ms.into_iter().chain(theirs.best_ms).min();
            tally.longest_streak = ours.longest_streak.max(theirs.longest_streak);
            tally.streak = if ours.played == 0 { theirs.streak } else { ours.streak };
        }
    }

    /// Counts a game, and says whether it is a new best time.
    pub fn add(&mut self, result: GameResult) -> bool {
        match result {
            GameResult::Cleared { key, ms } => return self.mines.entry(key).or_default().win(ms),
            GameResult::Blown(key) => {
                let tally = self.mines.entry(key).or_default();
                count(&mut tally.played);
                tally.streak = 0;
            }
            GameResult::Forfeited(key) => {
                self.mines.entry(key).and_modify(|tally| tally.streak = 0);
            }
            GameResult::Mancala(key, verdict) => self.mancala.entry(key).or_default().add(verdict),
        }
        false
    }
}

impl GameResult {
    /// The record whose streak this result ends.
    pub fn broken_streak(self) -> Option<MinesKey> {
        match self {
            Self::Blown(key) | Self::Forfeited(key) => Some(key),
            Self::Cleared { .. } | Self::Mancala(..) => None,
        }
    }
}

impl Score {
    pub fn add(&mut self, verdict: Verdict) {
        count(match verdict {
            Verdict::Win => &mut self.wins,
            Verdict::Draw => &mut self.draws,
            Verdict::Loss => &mut self.losses,
        });
    }
}

impl Tally {
    fn win(&mut self, ms: Option<u64>) -> bool {
        [&mut self.played, &mut self.won, &mut self.streak].into_iter().for_each(count);
        self.longest_streak = self.longest_streak.max(self.streak);
        let Some(ms) = ms else { return false };
        // The handheld's file writes "no time" as 0, so a time is at least 1 ms.
        let time = NonZeroU64::new(ms).unwrap_or(NonZeroU64::MIN);
        let is_best = self.best_ms.is_none_or(|best| time < best);
        if is_best {
            self.best_ms = Some(time);
        }
        is_best
    }
}

fn count(number: &mut u32) {
    *number = number.saturating_add(1);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::DeviceLevel;

    const KEY: MinesKey =
        MinesKey { level: MinesLevel::Device(DeviceLevel::Easy), first_dig: FirstDig::Opening };

    #[test]
    fn only_a_strictly_faster_time_is_a_new_best() {
        let mut records = Records::default();
        let bests = [900, 900, 905, 895, 0, 0]
            .map(|ms| records.add(GameResult::Cleared { key: KEY, ms: Some(ms) }));
        assert_eq!(bests, [true, false, false, true, true, false]);
        assert_eq!(records.tally(KEY).best_ms, NonZeroU64::new(1));
    }

    #[test]
    fn a_loss_ends_the_streak_and_keeps_the_longest() {
        let mut records = Records::default();
        let win = GameResult::Cleared { key: KEY, ms: Some(5) };
        for result in [win, win, GameResult::Blown(KEY), win] {
            records.add(result);
        }
        let Tally { played, won, streak, longest_streak, .. } = records.tally(KEY);
        assert_eq!((played, won, streak, longest_streak), (4, 3, 1, 2));
    }
}
