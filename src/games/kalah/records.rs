//! What the records say of Mancala.

use crate::stored::{Category, KalahKey, Records, Score};
use crate::words::{Words, say};

pub fn rows(category: Category, records: &Records, words: &Words) -> Option<Vec<[String; 2]>> {
    let Category::Kalah { opponent, stones, .. } = category else { return None };
    let Score { wins, draws, losses } =
        records.score(KalahKey { level: opponent?, stones: stones? });
    let played = wins.saturating_add(draws).saturating_add(losses);
    let won = [say!(words, "figure-won"), say!(words, "won-of", won = wins, played = played)];
    Some(
        [won]
            .into_iter()
            .chain((draws > 0).then(|| [words.value("drawn"), draws.to_string()]))
            .collect(),
    )
}
