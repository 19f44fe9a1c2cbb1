//! The Kalah solver's values, in words and on the pits.

use super::{KalahAnswer, KalahJob, KalahPlay, number, outcome};
use crate::games::{Advice, Answer, Attempt, Hints, Job, Marks, Play, Question};
use crate::kalah::{Goal, Motive, Pit, Position, Rule, exposed, motive};
use crate::stored::Step;
use crate::widgets::Target;
use crate::widgets::marks::Mark;
use crate::words::{Message, Words, message, say};

impl Hints for KalahPlay {
    fn prompt(&self, words: &Words) -> Option<(String, Marks)> {
        let is_posed = self.header().daily.is_some() && self.sowings().is_empty();
        is_posed.then(|| (say!(words, "daily-position"), Marks::new()))
    }

    fn hint_job(&self, in_retrospect: bool) -> Result<Job, Message> {
        if self.is_over() {
            return Err(message!("no-move-left"));
        }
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
        let (position, rule, best) = (self.position(), self.rule(), appraisal.best);
        let is_yours = self.is_persons(position.turn());
        let mut leads: Vec<i32> = appraisal.values.into_iter().flatten().collect();
        leads.sort_unstable();
        let margin = match leads[..] {
            [.., second, first] if appraisal.exact && second < first => {
                Some(say!(words, "others-cost", cost = first - second))
            }
            _ => None,
        };
        let reason = point(position, rule, best, is_yours, words)
            .or(margin)
            .or_else(|| reason(position, rule, best, words).filter(|_| is_yours));
        let text = Vec::from_iter([headline].into_iter().chain(reason)).join("\n");
        Some(Advice::ticking(Target::Pit(position.turn(), best), text))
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

    fn judge(&self, step: Step, answer: &Answer, words: &Words) -> Option<Attempt> {
        let (Step::Kalah(pit), Answer::Kalah(KalahAnswer::Appraisal(Some(appraisal)))) =
            (step, answer)
        else {
            return None;
        };
        let lead = appraisal.values[pit.index()]?;
        let cost = appraisal.values[appraisal.best.index()]? - lead;
        if cost == 0 {
            return Some(Attempt::Right);
        }
        let (position, outcome) = (self.position(), outcome(lead, words));
        let number = number(position.turn(), pit);
        let costs = say!(words, "try-costs", pit = number, outcome = outcome, cost = cost);
        let danger = danger(position, self.rule(), pit, appraisal.best, words);
        Some(Attempt::Wrong(Vec::from_iter([costs].into_iter().chain(danger)).join(" ")))
    }
}

/// The capture that `pit` allows, if that is larger than any which the `better` pit does.
pub fn danger(
    position: Position,
    rule: Rule,
    pit: Pit,
    better: Pit,
    words: &Words,
) -> Option<String> {
    let [stones, anyway] = [pit, better].map(|pit| exposed(position, rule, pit));
    (stones > anyway).then(|| say!(words, "exposes", stones = stones))
}

/// What a pit does, if that is more than any pit would. Only a move that `is_yours` speaks of "you".
pub fn point(
    position: Position,
    rule: Rule,
    pit: Pit,
    is_yours: bool,
    words: &Words,
) -> Option<String> {
    match motive(position, rule, pit)? {
        Motive::Banks { .. } | Motive::KeepsStones => None,
        Motive::EndsGame { .. } if !is_yours => Some(say!(words, "ends-game")),
        Motive::AnotherTurn if !is_yours => Some(say!(words, "earns-turn")),
        Motive::SetsUpAnotherTurn { pit } if !is_yours => {
            Some(say!(words, "prepares-turn", pit = number(position.turn(), pit)))
        }
        _ => reason(position, rule, pit, words),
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
