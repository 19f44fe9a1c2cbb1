//! A kiosk's scores as tables, for the layers that show them.

use crate::cabinet::state::Shared;
use crate::kiosk::{HighScore, Initials, Span};
use crate::screens::ScreenId;
use crate::stored::{Category, Contest};
use crate::widgets::{Block, FAINT, LAMP, TEXT, Table};
use crate::words::{message, say};

/// Attract mode has room for about this many of the day's winners.
const MOST_OF_THE_DAY: usize = 5;

/// A table's screen and level, on the first of the games on offer that has it.
fn category(contest: Contest, shared: &Shared) -> Option<Category> {
    shared.offered.iter().find_map(|&game| contest.category_on(game))
}

/// Those of the games on offer, each with its game's title and its level.
pub fn contests(shared: &Shared) -> impl Iterator<Item = (&'static str, Category, Contest)> {
    shared.scores.contests().filter_map(|contest| {
        let category = category(contest, shared)?;
        Some((ScreenId::Game(category.game()).listing().title, category, contest))
    })
}

/// Initials that the operator has refused since they were given are not shown either.
fn signature(high_score: &HighScore, Shared { settings, .. }: &Shared) -> String {
    match settings.initials {
        false => String::new(),
        true if settings.refused_initials.has(&high_score.initials) => {
            Initials::default().to_string()
        }
        true => high_score.initials.to_string(),
    }
}

fn row(first: String, high_score: &HighScore, shared: &Shared) -> Vec<String> {
    let figure = match category(high_score.contest, shared).is_some_and(Category::is_scored_by_lead)
    {
        true => say!(shared.words, "won-by", lead = high_score.figure),
        false => shared.words.seconds(high_score.figure),
    };
    vec![first, signature(high_score, shared), figure]
}

/// With its heading. `current` is the place that is pointed out, and shown if room is short.
pub fn table(contest: Contest, span: Span, current: Option<usize>, shared: &Shared) -> Vec<Block> {
    let placings = (1..).zip(shared.scores.table(contest, span));
    let rows: Vec<_> = placings
        .map(|(place, it)| (row(format!("{place}."), &it.high_score, shared), TEXT))
        .collect();
    let heading =
        if span == Span::Today { message!("best-of-today") } else { message!("best-of-all-time") };
    let body = match rows.is_empty() {
        true => Block::Text(say!(shared.words, "nobody-yet"), FAINT),
        false => Block::Table(Table { head: None, rows, around: current, current }),
    };
    vec![Block::Heading(say!(shared.words, heading), LAMP), body]
}

/// Today's table, and that of all time.
pub fn page(contest: Contest, shared: &Shared) -> Vec<Block> {
    let [today, all_time] = [Span::Today, Span::AllTime].map(|it| table(contest, it, None, shared));
    [vec![Block::Gap], today, vec![Block::Gap], all_time].concat()
}

/// The winner of each of today's tables. Nothing, if nobody has won today.
pub fn of_the_day(shared: &Shared) -> Vec<Block> {
    let winner =
        |(title, _, contest)| Some((title, shared.scores.table(contest, Span::Today).next()?));
    let winners: Vec<_> = contests(shared).filter_map(winner).take(MOST_OF_THE_DAY).collect();
    let games = winners.chunk_by(|(one, _), (other, _)| one == other).flat_map(|winners| {
        let rows = winners.iter().map(|(_, placing)| {
            let level = category(placing.high_score.contest, shared).map(Category::level_name);
            (row(shared.words.value(&level.unwrap_or_default()), &placing.high_score, shared), TEXT)
        });
        let table = Table { rows: rows.collect(), ..Table::default() };
        [Block::Gap, Block::Heading(winners[0].0.to_owned(), LAMP), Block::Table(table)]
    });
    let title = winners.first().map(|_| Block::Title(say!(shared.words, "best-of-today")));
    title.into_iter().chain(games).collect()
}
