//! Mancala, for the layers.

use serde_json::{Map, Value};

use super::kalah_advice::Appraised;
use super::{Advisor, Click, DEMO_LEVEL, Engine, Judgement};
use crate::input::Mouse;
use crate::play::{Answer, Job, KalahPlay, Step};
use crate::screens::Target;
use crate::time::Ticks;

impl Engine for KalahPlay {
    fn report(&self, state: &mut Map<String, Value>, _: Ticks) {
        state.insert("status".into(), if self.is_over() { "over" } else { "playing" }.into());
        state.insert("turn".into(), self.position().turn().name().into());
        state.insert("position".into(), self.position().to_string().into());
    }

    fn hint_job(&self) -> Result<Job, &'static str> {
        if self.is_over() {
            Err("The game is over.")
        } else if self.is_computers_turn() {
            Err("Ask again when it is your turn.")
        } else {
            Ok(Job::Appraise { position: self.position(), rule: self.rule() })
        }
    }

    fn advisor<'a>(&'a self, answer: &'a Answer) -> Option<Box<dyn Advisor + 'a>> {
        let Answer::Appraisal(Some(appraisal)) = answer else { return None };
        Some(Box::new(Appraised { appraisal, side: self.position().turn() }))
    }

    fn judge(&self, _: Option<&Answer>) -> Option<Judgement> {
        None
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

    fn demo_job(&self, seed: u64) -> Job {
        Job::Reply { position: self.position(), rule: self.rule(), level: DEMO_LEVEL, seed }
    }

    fn demo_clicks(&self, answer: &Answer, _: Option<Target>) -> Vec<Click> {
        let &Answer::Reply(Some(pit)) = answer else { return Vec::new() };
        vec![Click { target: Target::Pit(self.position().turn(), pit), button: Mouse::Left }]
    }

    fn is_playable(&self, _: Target) -> bool {
        true
    }
}
