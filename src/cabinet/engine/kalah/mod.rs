//! Mancala, for the layers.

mod judge;
mod link;
mod tutor;

pub use link::read_code;

use serde_json::{Map, Value};

use super::{Advice, Click, DEMO_LEVEL, Demonstrator, Engine};
use crate::cabinet::view::Shared;
use crate::cabinet::widgets::Block;
use crate::cabinet::widgets::marks::Mark;
use crate::cabinet::words::{Words, say};
use crate::input::Mouse;
use crate::kalah::{Pit, Side};
use crate::play::{Answer, Job, KalahKey, KalahPlay, PlayRef, Score, Setup, Step};
use crate::screens::Target;
use crate::time::Ticks;

impl Engine for KalahPlay {
    fn report(&self, state: &mut Map<String, Value>, _: Ticks) {
        state.insert("status".into(), if self.is_over() { "over" } else { "playing" }.into());
        state.insert("turn".into(), self.position().turn().name().into());
        state.insert("position".into(), self.position().to_string().into());
    }

    fn standing(&self, shared: &Shared) -> [String; 2] {
        let (words, level) = (&shared.words, shared.words.value(&self.level_name()));
        let key =
            self.opponent().zip(self.stones()).map(|(level, stones)| KalahKey { level, stones });
        let score = key.map(|key| shared.records.score(key)).filter(|&it| it != Score::default());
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

    fn rules(&self, shared: &Shared) -> Vec<Block> {
        let lines = [
            ("stones", "mancala-moves"),
            ("again", "mancala-last-stone"),
            ("records", "mancala-aim"),
        ];
        super::rules(lines, shared)
    }

    fn lesson(&self) -> &'static str {
        include_str!("../../../../assets/lessons/mancala.txt")
    }

    fn allows_take_back(&self) -> bool {
        true
    }

    /// The position as it stands, or of a finished game, the one that it began with.
    fn code(&self) -> Option<String> {
        let position = match PlayRef::Kalah(self).recording(Ticks::ZERO).setup() {
            Setup::Kalah(.., start) if self.is_over() => start,
            _ => self.position(),
        };
        Some(link::code(position, self.rule(), self.opponent()))
    }

    /// The computer needs no pointer, so it stays where a person last played.
    fn replay_targets(&self, _: Option<Step>, next: Option<Step>) -> [Option<Target>; 2] {
        let last = self.sowings().iter().rfind(|sowing| self.is_persons(sowing.side));
        let (last, side) =
            (last.map(|last| Target::Pit(last.side, last.pit)), self.position().turn());
        match next {
            Some(Step::Kalah(pit)) if self.is_persons(side) => [last, Some(Target::Pit(side, pit))],
            _ => [last, None],
        }
    }

    fn animates(&self) -> bool {
        true
    }
}

impl Demonstrator for KalahPlay {
    fn demo_job(&self, seed: u64) -> Job {
        Job::Reply { position: self.position(), rule: self.rule(), level: DEMO_LEVEL, seed }
    }

    fn demo_clicks(&self, answer: &Answer, _: Option<Target>) -> Vec<Click> {
        let &Answer::Reply(Some(pit)) = answer else { return Vec::new() };
        vec![Click { target: Target::Pit(self.position().turn(), pit), button: Mouse::Left }]
    }

    fn demo_advice(&self, answer: &Answer, words: &Words) -> Option<Advice> {
        let &Answer::Reply(Some(pit)) = answer else { return None };
        let reason = tutor::reason(self.position(), self.rule(), pit, words)?;
        let (choice, headline) =
            (Target::Pit(self.position().turn(), pit), say!(words, "why-this-pit"));
        Some(Advice {
            choice,
            text: format!("{headline}\n{reason}"),
            marks: vec![(choice, Mark::Good)],
        })
    }

    fn is_playable(&self, _: Target) -> bool {
        true
    }
}

/// A pit's number on the board, where both rows count from the left.
fn number(side: Side, pit: Pit) -> usize {
    (if side == Side::Top { pit.opposite() } else { pit }).index() + 1
}
