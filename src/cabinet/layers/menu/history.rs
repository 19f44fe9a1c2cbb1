//! The pages of the history and the records.

use super::content::{Chapter, Choice, Item, Look};
use crate::cabinet::contract::View;
use crate::cabinet::input::Way;
use crate::cabinet::layers::parts::score_tables;
use crate::games::back_end;
use crate::history::{Digest, ListedGame, Summary};
use crate::screens::ScreenId;
use crate::stored::Game;
use crate::time::in_seconds;
use crate::widgets::{Block, Chart, EMBER, FAINT, LAMP, SAFE, SOFT, Sample, TEXT, Table};
use crate::words::{Message, Words, message, say};

/// What scripts call the lines of a page.
pub const LINE_NAMES: [&str; 10] = [
    "Game 1", "Game 2", "Game 3", "Game 4", "Game 5", "Game 6", "Game 7", "Game 8", "Game 9",
    "Game 10",
];

/// One level's history, if there is any at all, and then every game's records, this game's first.
pub fn chapters(digest: Option<&Digest>, view: &View) -> Vec<Chapter> {
    let words = view.words();
    let history = digest.filter(|digest| !digest.categories.is_empty()).map(|digest| {
        let lists = [
            (message!("best-times"), &digest.best.times),
            (message!("best-speeds"), &digest.best.speeds),
            (message!("flagless-times"), &digest.best_flagless.times),
            (message!("flagless-speeds"), &digest.best_flagless.speeds),
        ];
        let ranked = lists.into_iter().map(|(title, games)| list(title, games, true, words));
        let lists = ranked.chain([list(message!("latest-games"), &digest.latest, false, words)]);
        [overview(digest, words)]
            .into_iter()
            .chain(lists.filter(|it| !it.items.is_empty()))
            .collect::<Vec<_>>()
    });
    let title_of = |game: Game| ScreenId::Game(game).listing().title;
    let mut games = Game::ALL.to_vec();
    games.sort_by_key(|&game| (title_of(game) != view.listing().title, title_of(game)));
    games.dedup_by_key(|game| title_of(*game));
    let records = games.into_iter().map(|game| Chapter {
        title: say!(words, "records-of", game = title_of(game)),
        items: Vec::new(),
        blocks: back_end(game).records(game, &view.shared.records, &view.shared.settings, words),
    });
    history.into_iter().flatten().chain(kiosk_scores(view)).chain(records).collect()
}

/// This game's first.
fn kiosk_scores(view: &View) -> impl Iterator<Item = Chapter> {
    let mut contests: Vec<_> = score_tables::contests(view.shared).collect();
    contests.sort_by_key(|&(title, _)| title != view.listing().title);
    contests.into_iter().map(|(title, contest)| Chapter {
        title: title.to_owned(),
        items: Vec::new(),
        blocks: score_tables::page(contest, view.shared),
    })
}

fn overview(digest: &Digest, words: &Words) -> Chapter {
    let (category, all) = (digest.category, &digest.categories);
    let place = all.iter().position(|&other| other == category);
    let neighbour =
        |way: Way| Choice::Show(all[place.map_or(0, |place| way.from(place, all.len()))]);
    let level = Item {
        name: "Level",
        label: words.value(category.game().name()),
        about: String::new(),
        look: Look::Value { value: category.name(words), previous: neighbour(Way::Previous) },
        choice: Some(neighbour(Way::Next)),
    };
    let mut blocks = vec![Block::Gap];
    if digest.played == 0 {
        blocks.push(Block::Text(say!(words, "no-games-here"), SOFT));
    } else {
        blocks.push(Block::Table(summaries(digest, words)));
        let uncounted = digest.played - digest.overall.games;
        blocks.extend(
            (uncounted > 0)
                .then(|| Block::Small(say!(words, "uncounted", count = uncounted), FAINT)),
        );
        let rebuilt = digest.overall.rebuilt;
        blocks.extend(
            (rebuilt > 0).then(|| Block::Small(say!(words, "rebuilt", count = rebuilt), FAINT)),
        );
        blocks.extend(chart(digest, words));
    }
    Chapter { title: say!(words, "history"), items: vec![level], blocks }
}

fn summaries(digest: &Digest, words: &Words) -> Table {
    let columns = [digest.recent[0], digest.recent[1], digest.overall];
    let row = |key, cell: &dyn Fn(Summary) -> Option<String>| {
        let cells = columns.map(cell);
        let shown = cells.iter().map(|cell| cell.clone().unwrap_or_else(|| "–".to_owned()));
        cells
            .iter()
            .any(Option::is_some)
            .then(|| ([say!(words, key)].into_iter().chain(shown).collect(), TEXT))
    };
    let rows = [
        row(message!("figure-games"), &|it| Some(it.games.to_string())),
        row(message!("figure-won"), &|it| {
            it.share_won().map(|share| format!("{:.0}%", share * 100.0))
        }),
        row(message!("figure-mean-time"), &|it| {
            it.mean_ms.map(|ms| say!(words, "seconds", time = in_seconds(ms)))
        }),
        row(message!("figure-mean-pace"), &|it| {
            it.mean_bbbv_per_second.map(|pace| format!("{pace:.2}"))
        }),
        row(message!("figure-mean-lead"), &|it| it.mean_lead.map(|lead| format!("{lead:+.1}"))),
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

fn list(title: Message, games: &[ListedGame], is_ranked: bool, words: &Words) -> Chapter {
    let item = |(place, ListedGame { entry, date, time }): (usize, &ListedGame)| {
        let pace = entry.figures().and_then(|figures| figures.bbbv_per_second());
        let pace = pace.map(|pace| format!("{pace:.2} 3BV/s"));
        let figure = pace.or(entry.lead().map(|lead| format!("{lead:+}"))).unwrap_or_default();
        let seconds = say!(words, "seconds", time = in_seconds(entry.elapsed.ms()));
        let ending = words.value(entry.ending.name());
        let (label, when) = match is_ranked {
            true => (format!("{}.", place + 1), date.clone()),
            false if entry.header.counts() => (ending, format!("{date} {time}")),
            false => (say!(words, "uncounted-game", ending = ending), format!("{date} {time}")),
        };
        let (look, choice) =
            (Look::Line(vec![seconds, figure, when]), entry.replay.clone().map(Choice::Replay));
        Item { name: "", label, about: String::new(), look, choice }
    };
    Chapter {
        title: say!(words, title),
        items: games.iter().enumerate().map(item).collect(),
        blocks: Vec::new(),
    }
}
