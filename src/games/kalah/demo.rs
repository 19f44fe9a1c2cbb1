//! Attract mode's way of playing Mancala.

use super::hints::reason;
use super::{KalahAnswer, KalahJob, KalahPlay};
use crate::games::{Advice, Answer, Click, Demo, Job};
use crate::input::Mouse;
use crate::kalah::Level;
use crate::widgets::Target;
use crate::words::{Words, say};

/// For both sides. The stronger levels would keep a small machine's fan turning all day.
pub const LEVEL: Level = Level::Normal;

impl Demo for KalahPlay {
    fn demo_job(&self, seed: u64) -> Job {
        Job::Kalah(KalahJob::Reply {
            position: self.position(),
            rule: self.rule(),
            level: LEVEL,
            seed,
        })
    }

    fn demo_plan(&self, answer: &Answer, _: Option<Target>) -> Vec<Click> {
        let &Answer::Kalah(KalahAnswer::Reply(Some(pit))) = answer else { return Vec::new() };
        vec![Click { target: Target::Pit(self.position().turn(), pit), button: Mouse::Left }]
    }

    fn demo_advice(&self, answer: &Answer, words: &Words) -> Option<Advice> {
        let &Answer::Kalah(KalahAnswer::Reply(Some(pit))) = answer else { return None };
        let reason = reason(self.position(), self.rule(), pit, words)?;
        let text = format!("{}\n{reason}", say!(words, "why-this-pit"));
        Some(Advice::ticking(Target::Pit(self.position().turn(), pit), text))
    }
}
