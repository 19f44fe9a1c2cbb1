//! Minesweeper's records, as tables.

use crate::mines::FirstDig;
use crate::settings::Settings;
use crate::stored::{DeviceLevel, Game, MineFieldLevel, MinesKey, MinesLevel, Records};
use crate::time::in_seconds;
use crate::widgets::{Block, FAINT, LAMP, TEXT, Table};
use crate::words::{Words, message, say};

/// A table for the rule in use, and one for each other rule that has been played.
pub fn page(game: Game, records: &Records, settings: &Settings, words: &Words) -> Vec<Block> {
    let (levels, in_use): (Vec<_>, _) = if game == Game::MineField {
        let standard = MineFieldLevel::ALL.iter().filter(|level| level.size().is_some());
        (standard.copied().map(MinesLevel::MineField).collect(), settings.minefield_first_dig)
    } else {
        (
            DeviceLevel::ALL.iter().copied().map(MinesLevel::Device).collect(),
            settings.device_first_dig,
        )
    };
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
        let head = [
            message!("head-level"),
            message!("head-best"),
            message!("head-won"),
            message!("head-streak"),
            message!("head-longest"),
        ];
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
