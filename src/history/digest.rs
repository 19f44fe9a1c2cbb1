//! What the history says of one screen and level.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::{Entry, drop_repeats};
use crate::stored::{Category, Ending};

/// The length of each ranking.
const RANKED: usize = 10;
const LATEST: usize = 100;
/// How many of the last games each of [`Digest::recent`] covers.
const RECENT: [usize; 2] = [10, 100];
const MOST_POINTS: usize = 200;

/// Rankings, summaries and the chart leave out the games that set no record.
#[derive(Debug, Clone, PartialEq)]
pub struct Digest {
    pub category: Category,
    /// Those of every screen that have games, with the one played last first.
    pub categories: Vec<Category>,
    /// Every game of the category, whether it counts or not.
    pub played: usize,
    /// Newest first.
    pub latest: Vec<ListedGame>,
    pub best: Rankings,
    pub best_flagless: Rankings,
    /// The wins by the most stones.
    pub best_leads: Vec<ListedGame>,
    pub overall: Summary,
    /// The last 10 games, and the last 100.
    pub recent: [Summary; 2],
    /// Winning times in seconds, or Mancala's final leads, oldest first.
    pub chart: Vec<Point>,
}

/// A game as a page lists it. Its entry names a replay only if that is still there.
#[derive(Debug, Clone, PartialEq)]
pub struct ListedGame {
    pub entry: Entry,
    /// In the player's time zone: `2026-12-25`.
    pub date: String,
    /// `19:06`.
    pub time: String,
}

/// Minesweeper's best wins, best first. Of two that are equal, the earlier is better.
#[derive(Debug, Clone, PartialEq)]
pub struct Rankings {
    pub times: Vec<ListedGame>,
    /// By 3BV/s.
    pub speeds: Vec<ListedGame>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Summary {
    /// Abandoned ones too.
    pub games: usize,
    /// How many of them were rebuilt from replays, and so are not in `won`, `drawn` or the lead.
    pub rebuilt: usize,
    pub won: usize,
    pub drawn: usize,
    pub abandoned: usize,
    /// Of the Minesweeper wins with a time.
    pub mean_ms: Option<u64>,
    pub mean_bbbv_per_second: Option<f64>,
    /// Of the finished games of Mancala.
    pub mean_lead: Option<f64>,
}

/// One game, or the mean of a run of them once there are too many to draw.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    /// The place of that game, or of the run's last, among all that were played, from 1.
    pub game: usize,
    pub value: f64,
}

impl Digest {
    /// For a history with no games.
    pub fn empty(category: Category) -> Self {
        Self::new(category, std::iter::empty(), |_| unreachable!("there is no game to list"))
    }

    /// `list` is called only for the few games that the digest shows.
    pub fn new(
        category: Category,
        newest_first: impl Iterator<Item = Entry>,
        list: impl Fn(&Entry) -> ListedGame,
    ) -> Self {
        let (mut categories, mut seen, mut games) = (Vec::new(), HashSet::new(), Vec::new());
        for entry in newest_first {
            let its_own = entry.category();
            if seen.insert(its_own) {
                categories.push(its_own);
            }
            if its_own == category {
                games.push(entry);
            }
        }
        drop_repeats(&mut games);
        let counted = || games.iter().filter(|game| game.header.counts());
        let wins = || games.iter().rev().filter(|game| winning_ms(game).is_some());
        let leads =
            counted().rev().filter_map(|game| Some((game.lead().filter(|&lead| lead > 0)?, game)));
        let is_flagless = |game: &&Entry| game.figures().is_some_and(|figures| figures.flagless);
        Self {
            category,
            categories,
            played: games.len(),
            latest: games.iter().take(LATEST).map(&list).collect(),
            best: Rankings::of(wins(), &list),
            best_flagless: Rankings::of(wins().filter(is_flagless), &list),
            best_leads: top(leads, |one: &i32, other| other.cmp(one)).map(&list).collect(),
            overall: Summary::of(counted()),
            recent: RECENT.map(|count| Summary::of(counted().take(count))),
            chart: chart(games.iter().rev()),
        }
    }
}

impl Rankings {
    fn of<'a>(
        oldest_first: impl Iterator<Item = &'a Entry> + Clone,
        list: impl Fn(&Entry) -> ListedGame,
    ) -> Self {
        let times = oldest_first.clone().map(|win| (win.elapsed, win));
        let speeds = oldest_first.filter_map(|win| Some((winning_speed(win)?, win)));
        Self {
            times: top(times, Ord::cmp).map(&list).collect(),
            speeds: top(speeds, |one, other| other.total_cmp(one)).map(&list).collect(),
        }
    }
}

/// The first few in `order`, with equals as they came.
fn top<'a, Score>(
    scored: impl Iterator<Item = (Score, &'a Entry)>,
    order: impl Fn(&Score, &Score) -> Ordering,
) -> impl Iterator<Item = &'a Entry> {
    let mut best: Vec<(Score, &Entry)> = Vec::new();
    for (score, entry) in scored {
        let place = best.partition_point(|(better, _)| order(better, &score).is_le());
        best.insert(place, (score, entry));
        best.truncate(RANKED);
    }
    best.into_iter().map(|(_, entry)| entry)
}

impl Summary {
    pub fn of<'a>(games: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        let complete = games.clone().filter(|game| !game.rebuilt);
        let count = |ending| complete.clone().filter(|game| game.ending == ending).count();
        let times = games.clone().filter_map(winning_ms).map(|ms| ms as f64);
        Self {
            games: games.clone().count(),
            rebuilt: games.clone().filter(|game| game.rebuilt).count(),
            won: count(Ending::Won),
            drawn: count(Ending::Drawn),
            abandoned: count(Ending::Abandoned),
            mean_ms: mean(times).map(|ms| ms as u64),
            mean_bbbv_per_second: mean(games.filter_map(winning_speed)),
            mean_lead: mean(complete.filter_map(Entry::lead).map(f64::from)),
        }
    }

    /// From 0 to 1.
    pub fn share_won(&self) -> Option<f64> {
        let games = self.games - self.rebuilt;
        (games > 0).then(|| self.won as f64 / games as f64)
    }
}

fn chart<'a>(oldest_first: impl Iterator<Item = &'a Entry>) -> Vec<Point> {
    let point = |(game, entry): (usize, &Entry)| {
        let lead = entry.lead().filter(|_| entry.header.counts()).map(f64::from);
        let value = lead.or(winning_ms(entry).map(|_| entry.elapsed.duration().as_secs_f64()))?;
        Some(Point { game, value })
    };
    let points: Vec<Point> = (1..).zip(oldest_first).filter_map(point).collect();
    let merge = |run: &[Point]| {
        Some(Point { game: run.last()?.game, value: mean(run.iter().map(|point| point.value))? })
    };
    points.chunks(points.len().div_ceil(MOST_POINTS).max(1)).filter_map(merge).collect()
}

fn winning_ms(game: &Entry) -> Option<u64> {
    (game.is_timed_win() && game.figures().is_some()).then(|| game.elapsed.ms())
}

fn winning_speed(game: &Entry) -> Option<f64> {
    game.figures().filter(|_| game.is_timed_win())?.bbbv_per_second()
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
