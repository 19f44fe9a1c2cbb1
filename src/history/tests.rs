use super::digest::Point;
use super::*;
use crate::kalah::Rule;
use crate::mines::{FirstDig, Size};
use crate::stored::{Details, Ending, Game, GameId, Header, MinesFigures};
use crate::time::Ticks;

/// `ended` tells the games of a test apart.
fn mines(ended: i64, ending: Ending, seconds: u64, bbbv: u32, flagless: bool) -> Entry {
    let elapsed = Ticks::from_seconds(seconds);
    let (openings, islands, clicks) = (1, 0, None);
    let figures =
        MinesFigures { bbbv, bbbv_solved: bbbv, openings, islands, clicks, flagless, elapsed };
    let (size, first_dig, figures) = (Size::fixed(8, 8, 10), FirstDig::Safe, Some(figures));
    let header = Header::new(Game::MineField, GameId(ended as u64), 0);
    let details = Details::Mines { size, first_dig, figures };
    Entry { header, ended, ending, elapsed, details, replay: None, rebuilt: false }
}

fn mancala(ending: Ending, score: [u8; 2]) -> Entry {
    let (opponent, stones, rule) = (None, Some(3), Rule::EmptyCapture);
    Entry {
        header: Header::new(Game::Mancala, GameId(score[0].into()), 0),
        details: Details::Kalah { opponent, stones, rule, moves: 9, score },
        ..mines(0, ending, 1, 1, false)
    }
}

/// Of the first game's category.
fn digest(games: &[Entry]) -> Digest {
    let list =
        |entry: &Entry| ListedGame { entry: entry.clone(), date: "".into(), time: "".into() };
    Digest::new(games[0].category(), games.iter().rev().cloned(), list)
}

fn which(games: &[ListedGame]) -> Vec<i64> {
    games.iter().map(|game| game.entry.ended).collect()
}

#[test]
fn rankings_hold_the_ten_best_with_the_earlier_of_equals_first() {
    let seconds = [20, 9, 30, 9, 14, 15, 16, 17, 18, 19, 8, 31];
    let win = |(at, seconds)| mines(at, Ending::Won, seconds, if at == 2 { 90 } else { 9 }, at > 9);
    let digest = digest(&Vec::from_iter((0..).zip(seconds).map(win)));
    assert_eq!(which(&digest.best.times), [10, 1, 3, 4, 5, 6, 7, 8, 9, 0]);
    assert_eq!(which(&digest.best.speeds), [2, 10, 1, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(which(&digest.best_flagless.times), [10, 11]);
}

#[test]
fn a_game_that_sets_no_record_is_listed_and_not_ranked() {
    let mut games = [1, 2, 3, 4].map(|at| mines(at, Ending::Won, at as u64, 8, true)).to_vec();
    games[0].header.assisted = true;
    games[1].header.practice = true;
    games[2].header.untimed = true;
    games.extend([mines(5, Ending::Lost, 1, 8, true), mines(6, Ending::Abandoned, 1, 8, true)]);
    let Digest { played, latest, best, overall, chart, .. } = digest(&games);
    assert_eq!((played, which(&latest)), (6, vec![6, 5, 4, 3, 2, 1]));
    assert_eq!((which(&best.times), which(&best.speeds)), (vec![4], vec![4]));
    assert_eq!((overall.games, overall.share_won()), (4, Some(0.5)));
    assert_eq!((overall.mean_ms, overall.mean_bbbv_per_second), (Some(4000), Some(2.0)));
    assert_eq!(chart, [Point { game: 4, value: 4.0 }]);
}

#[test]
fn mancala_has_leads_and_no_times() {
    let games = [
        mancala(Ending::Won, [22, 14]),
        mines(0, Ending::Won, 1, 1, true),
        mancala(Ending::Abandoned, [9, 0]),
        mancala(Ending::Lost, [17, 19]),
    ];
    let Digest { categories, best, overall, chart, .. } = digest(&games);
    assert_eq!(categories, [games[0].category(), games[1].category()]);
    assert_eq!((best.times, overall.mean_ms, overall.mean_lead), (vec![], None, Some(3.0)));
    assert_eq!(chart, [Point { game: 1, value: 8.0 }, Point { game: 3, value: -2.0 }]);
}

#[test]
fn a_long_history_is_charted_in_runs_and_averaged_from_its_end() {
    let games = Vec::from_iter((1..=1000).map(|at| mines(at, Ending::Won, at as u64, 9, false)));
    let Digest { latest, recent, chart, .. } = digest(&games);
    assert_eq!((latest.len(), chart.len()), (100, 200));
    assert_eq!(chart[199], Point { game: 1000, value: 998.0 });
    assert_eq!(recent.map(|summary| summary.mean_ms), [Some(995_500), Some(950_500)]);
}
