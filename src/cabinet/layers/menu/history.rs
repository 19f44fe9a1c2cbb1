//! The pages of Records: a level's summary, its best games, and its latest.

use super::content::{Chapter, Choice, Item, Look};
use super::layout::lines_that_fit;
use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::input::Way;
use crate::cabinet::layers::parts::score_tables;
use crate::games::back_end;
use crate::history::{Digest, ListedGame, Summary};
use crate::stored::{Category, Ending};
use crate::widgets::{Block, Chart, EMBER, FAINT, LAMP, SAFE, SOFT, Sample, TEXT, Table};
use crate::words::{Message, Words, message, say};

/// What scripts call the lines of a page.
pub const LINE_NAMES: [&str; 10] = [
    "Game 1", "Game 2", "Game 3", "Game 4", "Game 5", "Game 6", "Game 7", "Game 8", "Game 9",
    "Game 10",
];

/// `list` says which of its lists a page shows.
pub fn chapters(digest: Option<&Digest>, list: usize, view: &View) -> Vec<Chapter> {
    let mut first = digest.map_or_else(|| without_history(list, view), |it| summary(it, view));
    if !view.shared.kiosk {
        let entry = |label, icon, action| {
            Item::entry(label, String::new(), icon, Choice::Act(action), view)
        };
        first.items.push(entry(message!("Export"), "download", Action::Export));
        first.items.push(entry(message!("Import"), "upload", Action::Import));
    }
    let Some(digest) = digest else { return vec![first] };
    let best = [
        (message!("best-times"), &digest.best.times),
        (message!("best-speeds"), &digest.best.speeds),
        (message!("flagless-times"), &digest.best_flagless.times),
        (message!("flagless-speeds"), &digest.best_flagless.speeds),
        (message!("best-leads"), &digest.best_leads),
    ];
    let latest = [(message!("newest-first"), &digest.latest)];
    let lists =
        [(message!("best-games"), &best[..], true), (message!("latest-games"), &latest, false)];
    let pages = lists.into_iter().filter_map(|(title, lists, is_ranked)| {
        Some(Chapter {
            title: say!(view.words(), title),
            items: lines(lists, list, is_ranked, view)?,
            blocks: Vec::new(),
        })
    });
    [first].into_iter().chain(pages).collect()
}

fn record(category: Category, view: &View) -> Option<Block> {
    let rows = back_end(category.game()).record(category, &view.shared.records, view.words())?;
    Some(Block::Table(Table::of_pairs(rows)))
}

/// A kiosk has no history, but tables of its best games, this game's first.
fn without_history(list: usize, view: &View) -> Chapter {
    let (words, title) = (view.words(), say!(view.words(), "records"));
    let mut contests: Vec<_> = score_tables::contests(view.shared).collect();
    contests.sort_by_key(|&(title, ..)| title != view.listing().title);
    let Some(&(game, category, contest)) = contests.get(list).or(contests.first()) else {
        let record = view.play().and_then(|play| record(play.category(), view));
        let blocks = vec![record.unwrap_or(Block::Text(say!(words, "no-games-here"), SOFT))];
        return Chapter { title, items: Vec::new(), blocks };
    };
    let step = |way: Way| Choice::List(way.from(list, contests.len()));
    let items = vec![Item::stepper("Level", game.to_owned(), category.name(words), step)];
    Chapter { title, items, blocks: score_tables::page(contest, view.shared) }
}

fn summary(digest: &Digest, view: &View) -> Chapter {
    let (words, category, all) = (view.words(), digest.category, &digest.categories);
    let place = all.iter().position(|&other| other == category);
    let step = |way: Way| {
        Choice::Show(
            all.get(place.map_or(0, |place| way.from(place, all.len())))
                .copied()
                .unwrap_or(category),
        )
    };
    let level =
        Item::stepper("Level", words.value(category.game().name()), category.name(words), step);
    let mut blocks = vec![Block::Gap];
    blocks.extend(record(category, view).into_iter().flat_map(|record| [record, Block::Gap]));
    if digest.played == 0 {
        blocks.push(Block::Text(say!(words, "no-games-here"), SOFT));
    } else {
        let Summary { games, rebuilt, abandoned, .. } = digest.overall;
        let notes = [
            (message!("with-abandoned"), abandoned),
            (message!("uncounted"), digest.played - games),
            (message!("rebuilt"), rebuilt),
        ];
        let notes = notes.into_iter().filter(|&(_, count)| count > 0);
        let notes: Vec<_> = notes.map(|(note, count)| say!(words, note, count = count)).collect();
        blocks.push(Block::Table(summaries(digest, words)));
        blocks.extend((!notes.is_empty()).then(|| Block::Small(notes.join(" "), SOFT)));
        blocks.extend(chart(digest, words));
    }
    Chapter { title: say!(words, "records"), items: vec![level], blocks }
}

fn summaries(digest: &Digest, words: &Words) -> Table {
    let columns = [digest.recent[0], digest.recent[1], digest.overall];
    let row = |label: String, cell: &dyn Fn(Summary) -> Option<String>| {
        let cells = columns.map(cell);
        let shown = cells.iter().map(|cell| cell.clone().unwrap_or_else(|| "–".to_owned()));
        cells
            .iter()
            .any(Option::is_some)
            .then(|| ([label].into_iter().chain(shown).collect(), TEXT))
    };
    let rows = [
        row(say!(words, "figure-games"), &|it| Some(it.games.to_string())),
        row(ending_name(Ending::Won, digest.category, words), &|it| {
            it.share_won().map(|share| format!("{:.0}%", share * 100.0))
        }),
        row(say!(words, "figure-mean-time"), &|it| it.mean_ms.map(|ms| words.seconds(ms))),
        row(say!(words, "figure-mean-pace"), &|it| {
            it.mean_bbbv_per_second.map(|pace| words.decimal(&format!("{pace:.2}")))
        }),
        row(say!(words, "figure-mean-lead"), &|it| {
            it.mean_lead.map(|lead| words.decimal(&format!("{lead:+.1}")))
        }),
    ];
    let head = [message!("head-last-10"), message!("head-last-100"), message!("head-all")]
        .map(|key| say!(words, key));
    let head = Some([String::new()].into_iter().chain(head).collect());
    Table { head, rows: rows.into_iter().flatten().collect(), ..Table::default() }
}

fn chart(digest: &Digest, words: &Words) -> Vec<Block> {
    let values = || digest.chart.iter().map(|point| point.value as f32);
    let Some(best) = values().reduce(f32::min) else { return Vec::new() };
    let largest = values().map(f32::abs).fold(1.0, f32::max).ceil();
    let is_lead = digest.category.is_scored_by_lead();
    let ink = |value: f32| match is_lead {
        true if value > 0.0 => SAFE,
        false if value == best => LAMP,
        _ => EMBER,
    };
    let samples = values().map(|value| Sample { value, ink: ink(value), is_exact: true }).collect();
    let (key, low, high) = match is_lead {
        true => {
            (message!("chart-of-leads"), (-largest, format!("−{largest}")), format!("+{largest}"))
        }
        false => (message!("chart-of-times"), (0.0, "0".to_owned()), largest.to_string()),
    };
    let chart = Chart { samples, low, high: (largest, high), cursor: None };
    vec![Block::Gap, Block::Small(say!(words, key), FAINT), Block::Chart(chart)]
}

/// One pageful of one of these lists, below a row that steps through all the pagefuls.
fn lines(
    lists: &[(Message, &Vec<ListedGame>)],
    chosen: usize,
    is_ranked: bool,
    view: &View,
) -> Option<Vec<Item>> {
    let (words, length) = (view.words(), lines_that_fit(&view.surface(None)).min(LINE_NAMES.len()));
    let pagefuls = lists.iter().flat_map(|&(name, games)| {
        (0..)
            .step_by(length)
            .zip(games.chunks(length))
            .map(move |(first, games)| (name, first, games))
    });
    let pagefuls: Vec<_> = pagefuls.collect();
    let &(name, first, games) = pagefuls.get(chosen).or(pagefuls.first())?;
    let mut range = say!(words, "games");
    if first > 0 || games.len() == length {
        range += &format!(" {}–{}", first + 1, first + games.len());
    }
    let step = |way: Way| Choice::List(way.from(chosen, pagefuls.len()));
    let chooser = Item::stepper("List", range, say!(words, name), step);
    let line = |(place, ListedGame { entry, date, time }): (usize, &ListedGame)| {
        let pace = entry.figures().and_then(|figures| figures.bbbv_per_second());
        let pace =
            pace.filter(|_| is_ranked).map(|pace| words.decimal(&format!("{pace:.2} 3BV/s")));
        let figure = pace.or(entry.lead().map(|lead| format!("{lead:+}"))).unwrap_or_default();
        let ending = ending_name(entry.ending, entry.category(), words);
        let (label, when) = match is_ranked {
            true => (format!("{place}."), date.clone()),
            false if entry.header.counts() => (ending, format!("{date} {time}")),
            false => (say!(words, "uncounted-game", ending = ending), format!("{date} {time}")),
        };
        let look = Look::Line(vec![words.seconds(entry.elapsed.ms()), figure, when]);
        Item {
            name: "",
            label,
            about: String::new(),
            look,
            choice: entry.replay.clone().map(Choice::Replay),
        }
    };
    Some([chooser].into_iter().chain((first + 1..).zip(games).map(line)).collect())
}

/// Of two players, neither is the one who has won or lost.
fn ending_name(ending: Ending, category: Category, words: &Words) -> String {
    match ending {
        Ending::Won if category.is_for_two_players() => say!(words, "player-won", player = 1),
        Ending::Lost if category.is_for_two_players() => say!(words, "player-won", player = 2),
        _ => words.value(ending.name()),
    }
}
