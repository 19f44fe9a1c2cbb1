//! The records, as pages of text.

use super::widgets::{Line, Page};
use crate::kalah::Level;
use crate::mines::FirstDig;
use crate::play::{
    DeviceLevel, KalahKey, MineFieldLevel, MinesKey, MinesLevel, Records, Settings, Stones, Tally,
    Value,
};
use crate::time::in_seconds;

/// Gives one game's pages, under this title.
pub type RecordPages = fn(&str, &Records, &Settings) -> Vec<Page>;

pub fn minefield(title: &str, records: &Records, settings: &Settings) -> Vec<Page> {
    let standard = MineFieldLevel::ALL.iter().filter(|level| level.size().is_some());
    let levels: Vec<_> = standard.copied().map(MinesLevel::MineField).collect();
    mines(title, records, &levels, settings.minefield_first_dig)
}

pub fn device_mines(title: &str, records: &Records, settings: &Settings) -> Vec<Page> {
    let levels: Vec<_> = DeviceLevel::ALL.iter().copied().map(MinesLevel::Device).collect();
    mines(title, records, &levels, settings.device_first_dig)
}

/// A page for the rule in use, and one for each other rule that has been played.
fn mines(title: &str, records: &Records, levels: &[MinesLevel], in_use: FirstDig) -> Vec<Page> {
    let tally = |level, first_dig| records.tally(MinesKey { level, first_dig });
    let played = |&rule: &FirstDig| {
        rule != in_use && levels.iter().any(|&level| tally(level, rule).played > 0)
    };
    let page = |rule| {
        let rows = levels.iter().flat_map(|&level| tally_lines(level, tally(level, rule)));
        let lines = [Line::Faint(format!("First dig: {rule}"))].into_iter().chain(rows).collect();
        Page { title: title.to_owned(), lines }
    };
    [in_use].into_iter().chain(FirstDig::ALL.iter().copied().filter(played)).map(page).collect()
}

fn tally_lines(level: MinesLevel, tally: Tally) -> [Line; 4] {
    let best = match tally.best_ms.map(|ms| ms.get()) {
        Some(ms) => format!("best {} s", in_seconds(ms)),
        None => "not cleared yet".to_owned(),
    };
    [
        Line::Text(String::new()),
        Line::Term(level.name().to_owned(), best),
        Line::Term(String::new(), format!("won {} of {}", tally.won, tally.played)),
        Line::Term(
            String::new(),
            format!("streak {}, longest {}", tally.streak, tally.longest_streak),
        ),
    ]
}

/// Two levels to a page.
pub fn mancala(title: &str, records: &Records, _: &Settings) -> Vec<Page> {
    let level_lines = |&level: &Level| {
        let row = move |(place, stones): (usize, Stones)| {
            let stones = stones.get() as u8;
            let score = records.score(KalahKey { level, stones });
            let name = if place == 0 { level.name() } else { "" };
            Line::Term(
                name.to_owned(),
                format!("{stones:>4}{:>7}{:>7}{:>7}", score.wins, score.draws, score.losses),
            )
        };
        [Line::Text(String::new())]
            .into_iter()
            .chain(Stones::choices().into_iter().enumerate().map(row))
    };
    let page = |levels: &[Level]| {
        let heading = Line::Faint(format!(
            "{:<11}{:>6}{:>7}{:>7}{:>7}",
            "against", "stones", "won", "drawn", "lost"
        ));
        Page {
            title: title.to_owned(),
            lines: [heading].into_iter().chain(levels.iter().flat_map(level_lines)).collect(),
        }
    };
    Level::ALL.chunks(2).map(page).collect()
}
