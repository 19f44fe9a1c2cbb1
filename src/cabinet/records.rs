//! The records, as tables.

use super::view::Shared;
use super::widgets::{Block, FAINT, LAMP, SOFT, TEXT, Table};
use super::words::say;
use crate::kalah::Skill;
use crate::mines::FirstDig;
use crate::play::{DeviceLevel, KalahKey, MineFieldLevel, MinesKey, MinesLevel, Stones, Value};
use crate::time::in_seconds;

/// Gives one game's records.
pub type RecordPages = fn(&Shared) -> Vec<Block>;

pub fn minefield(shared: &Shared) -> Vec<Block> {
    let standard = MineFieldLevel::ALL.iter().filter(|level| level.size().is_some());
    let levels: Vec<_> = standard.copied().map(MinesLevel::MineField).collect();
    mines(shared, &levels, shared.settings.minefield_first_dig)
}

pub fn device_mines(shared: &Shared) -> Vec<Block> {
    let levels: Vec<_> = DeviceLevel::ALL.iter().copied().map(MinesLevel::Device).collect();
    mines(shared, &levels, shared.settings.device_first_dig)
}

/// A table for the rule in use, and one for each other rule that has been played.
fn mines(
    Shared { records, words, .. }: &Shared,
    levels: &[MinesLevel],
    in_use: FirstDig,
) -> Vec<Block> {
    let tally = |level, first_dig| records.tally(MinesKey { level, first_dig });
    let played = |&rule: &FirstDig| {
        rule != in_use && levels.iter().any(|&level| tally(level, rule).played > 0)
    };
    let table = |rule: FirstDig| {
        let row = |&level: &MinesLevel| {
            let tally = tally(level, rule);
            let cells = vec![
                words.value(level.name()),
                tally.best_ms.map_or("–".to_owned(), |ms| in_seconds(ms.get())),
                format!("{}/{}", tally.won, tally.played),
                tally.streak.to_string(),
                tally.longest_streak.to_string(),
            ];
            (cells, if tally.played > 0 { TEXT } else { FAINT })
        };
        let head = ["head-level", "head-best", "head-won", "head-streak", "head-longest"];
        let head = Some(head.map(|key| say!(words, key)).into());
        let heading = say!(words, "first-dig-rule", rule = words.value(rule.name()));
        let table = Table { head, rows: levels.iter().map(row).collect(), ..Table::default() };
        [Block::Heading(heading, LAMP), Block::Table(table), Block::Gap]
    };
    [in_use]
        .into_iter()
        .chain(FirstDig::ALL.iter().copied().filter(played))
        .flat_map(table)
        .collect()
}

pub fn mancala(Shared { records, words, .. }: &Shared) -> Vec<Block> {
    let sizes = || Stones::choices().into_iter().map(|stones| stones.get() as u8);
    let row = |&level: &Skill| {
        let cell = |stones| {
            let score = records.score(KalahKey { level, stones });
            if score == Default::default() {
                return "–".to_owned();
            }
            format!("{}/{}/{}", score.wins, score.draws, score.losses)
        };
        ([words.value(level.name())].into_iter().chain(sizes().map(cell)).collect(), TEXT)
    };
    let head = sizes().map(|stones| say!(words, "stones-count", stones = stones));
    let head = Some([say!(words, "head-against")].into_iter().chain(head).collect());
    let table =
        Table { head, rows: Skill::BY_STRENGTH.iter().map(row).collect(), ..Table::default() };
    vec![Block::Text(say!(words, "won-drawn-lost"), SOFT), Block::Gap, Block::Table(table)]
}
