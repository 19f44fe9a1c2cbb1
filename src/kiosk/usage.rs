//! How much a kiosk is used: sums by day and game, with no time of day and nothing of any one visit.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Day;
use crate::stored::Game;
use crate::time::Ticks;

/// Of the days on which it ran. It lets one year be compared with the year before.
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
    pub wins: u32,
}

impl Counts {
    pub fn add(&mut self, more: Self) {
        self.visits = self.visits.saturating_add(more.visits);
        self.games = self.games.saturating_add(more.games);
        self.finished = self.finished.saturating_add(more.finished);
        self.lessons = self.lessons.saturating_add(more.lessons);
        self.time += more.time;
        self.wins = self.wins.saturating_add(more.wins);
    }
}

/// A day's use, or a part of it, or that of many.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayUsage {
    /// `None` is the whole kiosk. It is not the games' sum: one visit may take in several, or a shelf.
    pub games: BTreeMap<Option<Game>, Counts>,
    /// Visits, by the tag of the language in which they ended.
    pub languages: BTreeMap<String, u32>,
    /// How long the kiosk ran, with visitors or without.
    pub time_on: Ticks,
    pub starts: u32,
}

impl DayUsage {
    pub fn whole(&self) -> Counts {
        self.games.get(&None).copied().unwrap_or_default()
    }

    pub fn add(&mut self, more: &Self) {
        more.games
            .iter()
            .for_each(|(&game, &counts)| self.games.entry(game).or_default().add(counts));
        for (tag, &more) in &more.languages {
            let visits = self.languages.entry(tag.clone()).or_default();
            *visits = visits.saturating_add(more);
        }
        self.time_on += more.time_on;
        self.starts = self.starts.saturating_add(more.starts);
    }
}

/// A column of the keeper's chart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecentDay {
    pub day: Day,
    /// Monday is 0.
    pub weekday: i8,
    /// `None` if the kiosk did not run.
    pub usage: Option<DayUsage>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage(BTreeMap<Day, DayUsage>);

impl Usage {
    /// Oldest first.
    pub fn days(&self) -> impl Iterator<Item = (Day, &DayUsage)> {
        self.0.iter().map(|(&day, usage)| (day, usage))
    }

    pub fn on(&self, day: Day) -> Option<&DayUsage> {
        self.0.get(&day)
    }

    pub fn add(&mut self, day: Day, more: &DayUsage) {
        self.0.entry(day).or_default().add(more);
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
        let games = [(None, Counts { visits: 1, ..Counts::default() })].into();
        let visit = DayUsage { games, ..DayUsage::default() };
        (0..2000).for_each(|turn| usage.add(day(turn / 2), &visit));
        let (first, games) = usage.days().next().unwrap();
        assert_eq!((usage.days().count(), first, games.whole().visits), (732, day(268), 2));

        let before_the_clock_went_back = usage.clone();
        usage.add(day(0), &visit);
        assert_eq!(usage, before_the_clock_went_back);
    }
}
