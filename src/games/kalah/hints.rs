//! The Kalah solver's values, in words and on the pits.

use super::{KalahAnswer, KalahJob, KalahPlay, number};
use crate::games::{Advice, Answer, Hints, Job, Question};
use crate::kalah::{Goal, Motive, Pit, Position, Rule, motive};
use crate::widgets::Target;
use crate::widgets::marks::Mark;
use crate::words::{Message, Words, message, say};

impl Hints for KalahPlay {
    fn hint_job(&self, in_retrospect: bool) -> Result<Job, Message> {
        if self.is_computers_turn() && !in_retrospect {
            return Err(message!("not-your-turn"));
        }
        Ok(Job::Kalah(KalahJob::Appraise { position: self.position(), rule: self.rule() }))
    }

    fn further_job(&self, question: Question, answer: &Answer) -> Option<Job> {
        let Answer::Kalah(KalahAnswer::Appraisal(Some(appraisal))) = answer else { return None };
        let (position, rule) = (self.position(), self.rule());
        let goal = if question == Question::Odds { Goal::EveryPit } else { Goal::BestPit };
        appraisal.falls_short_of(goal, position).then_some(Job::Kalah(KalahJob::Prove {
            position,
            rule,
            goal,
        }))
    }

    fn hint(&self, answer: &Answer, words: &Words) -> Option<Advice> {
        let Answer::Kalah(KalahAnswer::Appraisal(Some(appraisal))) = answer else { return None };
        let headline =
            match appraisal.values[appraisal.best.index()].filter(|_| appraisal.best_is_exact) {
                None => say!(words, "pit-looks-best"),
                Some(0) => say!(words, "pit-draws"),
                Some(lead @ 1..) => say!(words, "pit-wins", lead = lead),
                Some(lead) => say!(words, "pit-loses", lead = -lead),
            };
        let reason = reason(self.position(), self.rule(), appraisal.best, words)?;
        let choice = Target::Pit(self.position().turn(), appraisal.best);
        Some(Advice::ticking(choice, format!("{headline}\n{reason}")))
    }

    fn odds(&self, answer: &Answer, _: Option<Target>, words: &Words) -> Option<Advice> {
        let Answer::Kalah(KalahAnswer::Appraisal(Some(appraisal))) = answer else { return None };
        let (side, best) = (self.position().turn(), appraisal.values[appraisal.best.index()]);
        let mark = |&pit: &Pit| {
            let stones = appraisal.values[pit.index()]?;
            Some((Target::Pit(side, pit), Mark::Lead { stones, is_best: Some(stones) == best }))
        };
        let key =
            if appraisal.exact { message!("leads-exact") } else { message!("leads-estimated") };
        let whose =
            if self.opponent().is_some() && self.is_persons(side) { "you" } else { side.name() };
        Some(Advice {
            choice: Target::Pit(side, appraisal.best),
            text: say!(words, key, side = whose),
            marks: Pit::ALL.iter().filter_map(mark).collect(),
        })
    }
}

/// What a pit does, said to the side whose turn it is.
pub fn reason(position: Position, rule: Rule, pit: Pit, words: &Words) -> Option<String> {
    Some(match motive(position, rule, pit)? {
        Motive::EndsGame { lead: 0 } => say!(words, "ends-drawn"),
        Motive::EndsGame { lead: lead @ 1.. } => say!(words, "ends-ahead", lead = lead),
        Motive::EndsGame { lead } => say!(words, "ends-behind", lead = -lead),
        Motive::AnotherTurn => say!(words, "another-turn"),
        Motive::Captures { stones } => say!(words, "captures", stones = stones),
        Motive::AvoidsCapture { stones } => say!(words, "avoids-capture", stones = stones),
        Motive::ThreatensCapture { stones } => say!(words, "threatens-capture", stones = stones),
        Motive::SetsUpAnotherTurn { pit } => {
            say!(words, "sets-up-turn", pit = number(position.turn(), pit))
        }
        Motive::Banks { stones } => say!(words, "banks", stones = stones),
        Motive::KeepsStones => say!(words, "keeps-stones"),
    })
}
