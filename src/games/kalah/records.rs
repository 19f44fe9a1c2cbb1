//! Mancala's records, as a table.

use crate::kalah::Level;
use crate::settings::{Stones, Value};
use crate::stored::{KalahKey, Records};
use crate::widgets::{Block, SOFT, TEXT, Table};
use crate::words::{Words, say};

pub fn page(records: &Records, words: &Words) -> Vec<Block> {
    let sizes = || Stones::choices().into_iter().map(|stones| stones.get() as u8);
    let row = |&level: &Level| {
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
        Table { head, rows: Level::BY_STRENGTH.iter().map(row).collect(), ..Table::default() };
    vec![Block::Text(say!(words, "won-drawn-lost"), SOFT), Block::Gap, Block::Table(table)]
}
