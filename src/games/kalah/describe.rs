//! What there is to tell of a game of Mancala.

use serde_json::{Map, Value};

use super::{KalahPlay, link, player_name};
use crate::games::{Answer, Describe, Play, Report};
use crate::kalah::{Hole, Side};
use crate::settings::{Stones, Value as _};
use crate::stored::{Contest, Details, GameResult, KalahKey, Records, Score, Step, Verdict};
use crate::time::Ticks;
use crate::widgets::{Block, TEXT, Table, Target};
use crate::words::{Message, Words, message, say};

const PITS: u8 = 12;

impl KalahPlay {
    /// The stones in the bottom mancala, and in the top one.
    fn score(&self) -> [u8; 2] {
        [Side::Bottom, Side::Top].map(|side| self.position().stones(Hole::Mancala(side)))
    }
}

impl Describe for KalahPlay {
    fn report(&self, state: &mut Map<String, Value>, _: Ticks) {
        state.insert("status".into(), if self.is_over() { "over" } else { "playing" }.into());
        state.insert("turn".into(), self.position().turn().name().into());
        state.insert("position".into(), self.position().to_string().into());
    }

    #[cfg(feature = "web")]
    fn spoken(&self, since: usize, words: &Words) -> crate::games::Spoken {
        super::spoken::spoken(self, since, words)
    }

    fn standing(&self, records: &Records, words: &Words) -> [String; 2] {
        let level = words.value(&self.details().category(self.header()).level_name());
        let key =
            self.opponent().zip(self.stones()).map(|(level, stones)| KalahKey { level, stones });
        let score = key.map(|key| records.score(key)).filter(|&it| it != Score::default());
        let score = score.map(|Score { wins, draws, losses }| {
            say!(
                words,
                "score",
                won = wins,
                played = wins.saturating_add(draws).saturating_add(losses)
            )
        });
        let tally = self.tally().map(|it| say!(words, "tally", bottom = it.wins, top = it.losses));
        [
            if self.opponent().is_some() { say!(words, "against", level = level) } else { level },
            score.or(tally).unwrap_or_default(),
        ]
    }

    fn rules(&self, words: &Words) -> Vec<[String; 2]> {
        let stones = self.stones().map(|it| [say!(words, "option-stones"), it.to_string()]);
        stones
            .into_iter()
            .chain([[say!(words, "option-rule"), words.value(self.rule().name())]])
            .collect()
    }

    fn details(&self) -> Details {
        let (opponent, stones, rule) = (self.opponent(), self.stones(), self.rule());
        Details::Kalah {
            opponent,
            stones,
            rule,
            moves: self.sowings().len() as u32,
            score: self.score(),
        }
    }

    fn result(&self) -> Option<GameResult> {
        // A game from some other position is filed under the opening that has as many stones.
        let total: u8 = Hole::all().map(|hole| self.position().stones(hole)).sum();
        let mut openings = Stones::choices().into_iter().map(|stones| stones.get() as u8);
        let key = KalahKey {
            level: self.opponent()?,
            stones: openings.find(|stones| stones * PITS == total)?,
        };
        self.header().counts().then_some(GameResult::Mancala(key, self.verdict()?))
    }

    fn high_score(&self) -> Option<(Contest, u64)> {
        let GameResult::Mancala(key, Verdict::Win) = self.result()? else { return None };
        Some((Contest::Mancala(key), self.position().lead(Side::Bottom).unsigned_abs().into()))
    }

    fn ending_report(&self, _: Option<&Answer>, words: &Words) -> Report {
        let [bottom, top] = self.score();
        let key = match (self.verdict(), self.opponent()) {
            (Some(Verdict::Win), Some(_)) => message!("you-won"),
            (Some(Verdict::Loss), Some(_)) => message!("you-lost"),
            (Some(Verdict::Win), None) => message!("bottom-won"),
            (Some(Verdict::Loss), None) => message!("top-won"),
            (Some(Verdict::Draw) | None, _) => message!("drawn"),
        };
        let headline = say!(words, key, bottom = bottom, top = top);
        let row = |key: Message, count: &dyn Fn(Side) -> usize| {
            let counts = [Side::Bottom, Side::Top].map(|side| count(side).to_string());
            ([say!(words, key)].into_iter().chain(counts).collect(), TEXT)
        };
        let sowings = |side| self.sowings().iter().filter(move |sowing| sowing.side == side);
        let captured = |side| {
            sowings(side)
                .filter_map(|sowing| sowing.capture)
                .map(|capture| usize::from(capture.stones))
                .sum()
        };
        let table = Table {
            head: Some(vec![
                String::new(),
                player_name(self.opponent(), Side::Bottom, words),
                player_name(self.opponent(), Side::Top, words),
            ]),
            rows: vec![
                row(message!("figure-moves"), &|side| sowings(side).count()),
                row(message!("figure-extra-turns"), &|side| {
                    sowings(side).filter(|sowing| sowing.extra_turn).count()
                }),
                row(message!("figure-captured"), &captured),
            ],
            ..Table::default()
        };
        Report { headline, details: vec![Block::Table(table)], ..Report::default() }
    }

    /// The position as it stands, or of a finished game, the one that it began with.
    fn code(&self) -> Option<String> {
        let position = if self.is_over() { self.start_position() } else { self.position() };
        Some(link::code(position, self.rule(), self.opponent()))
    }

    /// The computer needs no pointer, so it stays where a person last played.
    fn move_targets(&self, _: Option<Step>, next: Option<Step>) -> [Option<Target>; 2] {
        let last = self.sowings().iter().rfind(|sowing| self.is_persons(sowing.side));
        let (last, side) =
            (last.map(|last| Target::Pit(last.side, last.pit)), self.position().turn());
        match next {
            Some(Step::Kalah(pit)) if self.is_persons(side) => [last, Some(Target::Pit(side, pit))],
            _ => [last, None],
        }
    }
}
