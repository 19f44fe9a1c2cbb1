//! A kiosk's scores, as tables.

use super::listing::listing;
use super::view::Shared;
use super::widgets::{Block, FAINT, LAMP, SOFT, TEXT, Table};
use super::words::{Words, say};
use crate::play::kiosk::{Contest, Feat, Initials, Span};
use crate::play::{Game, KalahKey, MinesKey, Rules};
use crate::screens::ScreenId;
use crate::time::in_seconds;

/// Attract mode has room for about this many of the day's winners.
const MOST_OF_THE_DAY: usize = 5;

/// The two screens of Mancala share their tables, as they do their records.
fn is_played_on(contest: Contest, game: Game) -> bool {
    match contest {
        Contest::Mines(key) => key.level.game() == game,
        Contest::Mancala(_) => game.rules() == Rules::Kalah,
    }
}

/// Those of the games on offer, each with its game's title.
pub fn contests(shared: &Shared) -> impl Iterator<Item = (&'static str, Contest)> {
    shared.scores.contests().filter_map(|contest| {
        let &game = shared.offered.iter().find(|&&game| is_played_on(contest, game))?;
        Some((listing(ScreenId::Game(game)).title, contest))
    })
}

fn level(contest: Contest, words: &Words) -> String {
    let (level, detail) = match contest {
        Contest::Mines(MinesKey { level, first_dig }) => {
            (level.name(), words.value(first_dig.name()))
        }
        Contest::Mancala(KalahKey { level, stones }) => {
            (level.name(), say!(words, "stones-count", stones = stones))
        }
    };
    format!("{}, {detail}", words.value(level))
}

/// Initials that the operator has refused since they were given are not shown either.
fn signature(feat: &Feat, Shared { settings, .. }: &Shared) -> String {
    match settings.initials {
        false => String::new(),
        true if settings.refused_initials.has(&feat.initials) => Initials::default().to_string(),
        true => feat.initials.to_string(),
    }
}

fn row(first: String, feat: &Feat, shared: &Shared) -> Vec<String> {
    let figure = match feat.contest {
        Contest::Mines(_) => say!(shared.words, "seconds", time = in_seconds(feat.figure)),
        Contest::Mancala(_) => say!(shared.words, "won-by", lead = feat.figure),
    };
    vec![first, signature(feat, shared), figure]
}

/// With its heading. `current` is the place that is pointed out, and shown if room is short.
pub fn table(contest: Contest, span: Span, current: Option<usize>, shared: &Shared) -> Vec<Block> {
    let placings = (1..).zip(shared.scores.table(contest, span));
    let rows: Vec<_> =
        placings.map(|(place, it)| (row(format!("{place}."), &it.feat, shared), TEXT)).collect();
    let heading = if span == Span::Today { "best-of-today" } else { "best-of-all-time" };
    let body = match rows.is_empty() {
        true => Block::Text(say!(shared.words, "nobody-yet"), FAINT),
        false => Block::Table(Table { head: None, rows, around: current, current }),
    };
    vec![Block::Heading(say!(shared.words, heading), LAMP), body]
}

/// Both tables, under the name of their level.
pub fn page(contest: Contest, shared: &Shared) -> Vec<Block> {
    let [today, all_time] = [Span::Today, Span::AllTime].map(|it| table(contest, it, None, shared));
    let level = Block::Text(level(contest, &shared.words), SOFT);
    [vec![level, Block::Gap], today, vec![Block::Gap], all_time].concat()
}

/// The winner of each of today's tables. Nothing, if nobody has won today.
pub fn of_the_day(shared: &Shared) -> Vec<Block> {
    let winner =
        |(title, contest)| Some((title, shared.scores.table(contest, Span::Today).next()?));
    let winners: Vec<_> = contests(shared).filter_map(winner).take(MOST_OF_THE_DAY).collect();
    let games = winners.chunk_by(|(one, _), (other, _)| one == other).flat_map(|winners| {
        let rows = winners.iter().map(|(_, placing)| {
            let level = match placing.feat.contest {
                Contest::Mines(key) => key.level.name(),
                Contest::Mancala(key) => key.level.name(),
            };
            (row(shared.words.value(level), &placing.feat, shared), TEXT)
        });
        let table = Table { rows: rows.collect(), ..Table::default() };
        [Block::Gap, Block::Heading(winners[0].0.to_owned(), LAMP), Block::Table(table)]
    });
    let title = winners.first().map(|_| Block::Title(say!(shared.words, "best-of-today")));
    title.into_iter().chain(games).collect()
}
