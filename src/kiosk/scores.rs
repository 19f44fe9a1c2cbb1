//! A kiosk's best games, of today and of all time.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Day, Initials};
use crate::stored::{Contest, GameId};

/// The length of a table.
const PLACES: usize = 5;
/// A clock that has gone back may be put right, so the days after today keep their tables. The file
/// has room for this many of them in every contest.
const LATER_DAYS_KEPT: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span {
    Today,
    AllTime,
}

/// A win that counts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    pub contest: Contest,
    pub game: GameId,
    /// Milliseconds, or stones.
    pub figure: u64,
    pub initials: Initials,
}

impl HighScore {
    /// It is unsigned at first.
    pub fn new(game: GameId, (contest, figure): (Contest, u64)) -> Self {
        Self { contest, game, figure, initials: Initials::default() }
    }

    fn beats(&self, other: &Self) -> bool {
        match self.contest {
            Contest::Mines(_) => self.figure < other.figure,
            Contest::Mancala(_) => self.figure > other.figure,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub high_score: HighScore,
    pub day: Day,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub today: Day,
    /// The games that are in any table, best first. Of two alike the earlier is the better.
    placings: BTreeMap<Contest, Vec<Placing>>,
}

impl Scores {
    /// Those that have a table of all time.
    pub fn contests(&self) -> impl Iterator<Item = Contest> + Clone {
        self.placings.keys().copied()
    }

    pub fn table(&self, contest: Contest, span: Span) -> impl Iterator<Item = &Placing> {
        let all = self.placings.get(&contest).into_iter().flatten();
        all.filter(move |placing| span == Span::AllTime || placing.day == self.today).take(PLACES)
    }

    /// Counted from 0.
    pub fn place(&self, high_score: &HighScore, span: Span) -> Option<usize> {
        self.table(high_score.contest, span)
            .position(|placing| placing.high_score.game == high_score.game)
    }

    /// Enters a game of today's, or gives new initials to one that has been entered.
    pub fn enter(&mut self, high_score: HighScore) {
        self.add(Placing { high_score, day: self.today });
    }

    pub fn absorb(&mut self, later: &Self) {
        later.placings.values().flatten().for_each(|placing| self.add(placing.clone()));
    }

    fn add(&mut self, new: Placing) {
        let all = self.placings.entry(new.high_score.contest).or_default();
        if let Some(known) =
            all.iter_mut().find(|known| known.high_score.game == new.high_score.game)
        {
            known.high_score.initials = new.high_score.initials;
            return;
        }
        let place = all.iter().position(|known| new.high_score.beats(&known.high_score));
        all.insert(place.unwrap_or(all.len()), new);
        let days: BTreeSet<_> = all.iter().map(|placing| placing.day).collect();
        let later = days.into_iter().rev().filter(|&day| day > self.today).take(LATER_DAYS_KEPT);
        let mut seen_by_day: BTreeMap<_, _> =
            later.chain([self.today]).map(|day| (day, 0)).collect();
        let mut seen = 0;
        all.retain(|placing| {
            seen += 1;
            let seen_that_day = seen_by_day.get_mut(&placing.day).map(|seen| {
                *seen += 1;
                *seen
            });
            seen <= PLACES || seen_that_day.is_some_and(|seen| seen <= PLACES)
        });
    }

    /// All that anyone has signed with, each once, the latest first.
    pub fn signatures(&self) -> Vec<Initials> {
        let mut placings = Vec::from_iter(self.placings.values().flatten());
        placings.sort_by_key(|placing| std::cmp::Reverse(placing.day));
        let mut seen = BTreeSet::from([""]);
        let all = placings.into_iter().map(|placing| &placing.high_score.initials);
        all.filter(|initials| seen.insert(initials.as_str())).cloned().collect()
    }

    /// Takes the initials off the games that have unwanted ones, and says how many there were.
    pub fn unsign(&mut self, is_unwanted: impl Fn(&Initials) -> bool) -> usize {
        let all =
            self.placings.values_mut().flatten().map(|placing| &mut placing.high_score.initials);
        all.filter(|it| !it.is_empty() && is_unwanted(it)).map(std::mem::take).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::Level;
    use crate::mines::FirstDig;
    use crate::stored::{DeviceLevel, KalahKey, MinesKey, MinesLevel};

    const MINES: Contest = Contest::Mines(MinesKey {
        level: MinesLevel::Device(DeviceLevel::Easy),
        first_dig: FirstDig::Opening,
    });
    const MANCALA: Contest = Contest::Mancala(KalahKey { level: Level::Easy, stones: 3 });

    fn high_score(contest: Contest, game: u64, figure: u64) -> HighScore {
        HighScore { contest, game: GameId(game), figure, initials: Initials::default() }
    }

    fn games(scores: &Scores, contest: Contest, span: Span) -> Vec<u64> {
        scores.table(contest, span).map(|placing| placing.high_score.game.0).collect()
    }

    #[test]
    fn the_quickest_time_and_the_largest_lead_come_first_and_a_tie_goes_to_the_earlier() {
        let mut scores = Scores::default();
        for (game, figure) in (0..).zip([4, 2, 4, 9, 1, 6]) {
            [MINES, MANCALA].into_iter().for_each(|it| scores.enter(high_score(it, game, figure)));
        }
        assert_eq!(games(&scores, MINES, Span::Today), [4, 1, 0, 2, 5]);
        assert_eq!(games(&scores, MANCALA, Span::Today), [3, 5, 0, 2, 1]);
    }

    #[test]
    fn each_day_starts_empty_and_only_the_two_tables_are_kept() {
        let mut scores = Scores::default();
        for game in 0..280 {
            scores.today.day = (game / 10) as i8;
            scores.enter(high_score(MINES, game, 100 + game));
            assert!(scores.placings[&MINES].len() <= 2 * PLACES);
        }
        assert_eq!(games(&scores, MINES, Span::AllTime), [0, 1, 2, 3, 4]);
        assert_eq!(games(&scores, MINES, Span::Today), [270, 271, 272, 273, 274]);
    }

    #[test]
    fn a_clock_that_goes_back_leaves_the_later_days_table() {
        let mut scores = Scores::default();
        let days = [1, 28].into_iter().chain((2..28).rev());
        for (game, day) in (0..).zip(days.flat_map(|day| [day; PLACES])) {
            scores.today.day = day;
            scores.enter(high_score(MINES, game, 100 + game));
            assert!(scores.placings[&MINES].len() <= (2 + LATER_DAYS_KEPT) * PLACES);
        }
        scores.today.day = 28;
        assert_eq!(games(&scores, MINES, Span::Today), [5, 6, 7, 8, 9]);
    }

    #[test]
    fn signing_after_midnight_leaves_a_game_on_its_own_day() {
        let mut scores = Scores::default();
        scores.enter(high_score(MINES, 1, 50));
        scores.today.day += 1;
        scores.enter(HighScore { initials: "ada".parse().unwrap(), ..high_score(MINES, 1, 50) });
        let all: Vec<_> = scores.table(MINES, Span::AllTime).collect();
        assert_eq!((all.len(), all[0].high_score.initials.as_str()), (1, "ADA"));
        assert_eq!(scores.table(MINES, Span::Today).count(), 0);
    }
}
