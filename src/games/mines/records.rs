//! What the records say of Minesweeper.

use crate::stored::{Category, MinesKey, MinesLevel, Records};
use crate::words::{Words, say};

pub fn rows(category: Category, records: &Records, words: &Words) -> Option<Vec<[String; 2]>> {
    let Category::Mines { game, size, first_dig } = category else { return None };
    let level = MinesLevel::of(game, size).filter(|level| level.size().is_some())?;
    let tally = records.tally(MinesKey { level, first_dig: first_dig? });
    let best = tally.best_ms.map(|ms| [say!(words, "record-best"), words.seconds(ms.get())]);
    let streak = say!(words, "streak", now = tally.streak, longest = tally.longest_streak);
    let won = say!(words, "won-of", won = tally.won, played = tally.played);
    Some(
        best.into_iter()
            .chain([[say!(words, "record-streak"), streak], [say!(words, "figure-won"), won]])
            .collect(),
    )
}
