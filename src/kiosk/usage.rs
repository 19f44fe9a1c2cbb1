//! How much a kiosk is used: sums by day and game, with no time of day and nothing of any one visit.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::stored::Game;
use crate::time::Ticks;

/// Of the days on which there was any use. It lets one year be compared with the year before.
const DAYS_KEPT: usize = 2 * 366;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub visits: u32,
    /// Those in which a visitor made a move.
    pub games: u32,
    /// Those that were played to their end.
    pub finished: u32,
    pub lessons: u32,
    /// From each visit's first press to its last.
    pub time: Ticks,
}

impl Counts {
    pub fn add(&mut self, more: Self) {
        self.visits = self.visits.saturating_add(more.visits);
        self.games = self.games.saturating_add(more.games);
        self.finished = self.finished.saturating_add(more.finished);
        self.lessons = self.lessons.saturating_add(more.lessons);
        self.time += more.time;
    }
}

/// `None` is the whole kiosk. It is not the games' sum: one visit may take in several, or a shelf.
pub type UsageByGame = BTreeMap<Option<Game>, Counts>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage(BTreeMap<Day, UsageByGame>);

impl Usage {
    /// Oldest first.
    pub fn days(&self) -> impl Iterator<Item = (Day, &UsageByGame)> {
        self.0.iter().map(|(&day, games)| (day, games))
    }

    pub fn add(&mut self, day: Day, more: &UsageByGame) {
        for (&game, &counts) in more {
            self.0.entry(day).or_default().entry(game).or_default().add(counts);
        }
        while self.0.len() > DAYS_KEPT {
            self.0.pop_first();
        }
    }

    pub fn absorb(&mut self, later: &Self) {
        later.days().for_each(|(day, games)| self.add(day, games));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_days_counts_add_up_and_the_oldest_days_make_way() {
        let (mut usage, day) = (Usage::default(), |year| Day { year, ..Day::default() });
        let visit = UsageByGame::from([(None, Counts { visits: 1, ..Counts::default() })]);
        (0..2000).for_each(|turn| usage.add(day(turn / 2), &visit));
        let (first, games) = usage.days().next().unwrap();
        assert_eq!((usage.days().count(), first, games[&None].visits), (732, day(268), 2));

        let before_the_clock_went_back = usage.clone();
        usage.add(day(0), &visit);
        assert_eq!(usage, before_the_clock_went_back);
    }
}
