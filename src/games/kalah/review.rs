//! The review of a game of Mancala: what each move cost, and what was better.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::hints::reason;
use super::{number, player_name};
use crate::games::{Commentary, Moment, Review};
use crate::kalah::{Assessment, Hole, Level, Rule, Side};
use crate::stored::KalahRecording;
use crate::widgets::marks::Mark;
use crate::widgets::{
    ALARM, Block, Chart, EMBER, FAINT, LAMP, SAFE, SOFT, Sample, TEXT, Table, Target,
};
use crate::words::{Words, say};

/// An estimate wavers by less than this from one move to the next, with no mistake made.
const LEAST_ESTIMATED_COST: i32 = 3;

pub struct KalahReview {
    pub rule: Rule,
    opponent: Option<Level>,
    /// The stones in the bottom mancala after the last move, and in the top one.
    pub score: [u8; 2],
    pub moves: Vec<JudgedMove>,
}

pub struct JudgedMove {
    pub made: Assessment,
    /// The stones of its final lead that the mover gave away, if the move was a mistake.
    pub cost: Option<i32>,
}

impl KalahReview {
    pub fn new(game: &KalahRecording, moves: &[Assessment]) -> Self {
        let mut end = game.start;
        game.moves.iter().for_each(|timed| _ = end.sow(timed.step, game.rule));
        let judge = |&made: &Assessment| {
            let least = if made.exact { 1 } else { LEAST_ESTIMATED_COST };
            JudgedMove {
                made,
                cost: Some(made.best_value - made.value).filter(|&cost| cost >= least),
            }
        };
        Self {
            rule: game.rule,
            opponent: game.opponent,
            score: [Side::Bottom, Side::Top].map(|side| end.stones(Hole::Mancala(side))),
            moves: moves.iter().map(judge).collect(),
        }
    }

    /// How many mistakes the chosen rows made, and what those cost.
    pub fn mistakes(&self, by: impl Fn(Side) -> bool) -> (usize, i32) {
        let costs = self.moves.iter().filter(|it| by(it.made.side)).filter_map(|it| it.cost);
        (costs.clone().count(), costs.sum())
    }

    fn is_persons(&self, side: Side) -> bool {
        self.opponent.is_none() || side == Side::Bottom
    }

    fn comment(&self, JudgedMove { made, cost }: &JudgedMove, words: &Words) -> String {
        let who = player_name(self.opponent, made.side, words);
        let (pit, exact) = (number(made.side, made.pit), yes_if(made.exact));
        let Some(cost) = *cost else {
            return say!(words, "sound-move", who = who, pit = pit, exact = exact);
        };
        let better = number(made.side, made.best_pit);
        let mistake = say!(
            words,
            "mistake",
            who = who,
            pit = pit,
            cost = cost,
            better = better,
            exact = exact
        );
        // A reason speaks to the side that moves as "you".
        let reason = reason(made.position, self.rule, made.best_pit, words)
            .filter(|_| self.is_persons(made.side));
        [mistake].into_iter().chain(reason).collect::<Vec<_>>().join(" ")
    }

    /// The bottom row's final lead under perfect play, before each move and after the last.
    fn chart(&self, cursor: usize) -> Chart {
        let sample = |made: &Assessment, value: i32| {
            let lead = if made.side == Side::Bottom { value } else { -value };
            let ink = match lead {
                1.. => SAFE,
                0 => SOFT,
                _ => EMBER,
            };
            Sample { value: lead as f32, ink, is_exact: made.exact }
        };
        let before = self.moves.iter().map(|it| sample(&it.made, it.made.best_value));
        let after = self.moves.last().map(|last| sample(&last.made, last.made.value));
        let samples: Vec<_> = before.chain(after).collect();
        let largest = samples.iter().map(|sample| sample.value.abs()).fold(1.0, f32::max);
        let (low, high) = ((-largest, format!("−{largest}")), (largest, format!("+{largest}")));
        Chart { samples, low, high, cursor: Some(cursor) }
    }

    fn list(&self, current: usize, words: &Words) -> Table {
        let row = |(place, JudgedMove { made, cost }): (usize, &JudgedMove)| {
            let about = if made.exact { "" } else { "≈" };
            let (cost, ink) = match cost {
                Some(cost) if self.is_persons(made.side) => (format!("{about}−{cost}"), ALARM),
                Some(cost) => (format!("{about}−{cost}"), LAMP),
                None => (about.to_owned(), TEXT),
            };
            let mover = format!("{}. {}", place + 1, player_name(self.opponent, made.side, words));
            (vec![mover, number(made.side, made.pit).to_string(), cost], ink)
        };
        Table {
            head: Some(vec![
                say!(words, "head-move"),
                say!(words, "head-pit"),
                say!(words, "head-cost"),
            ]),
            rows: self.moves.iter().enumerate().map(row).collect(),
            around: Some(current),
            current: Some(current),
        }
    }
}

impl Review for KalahReview {
    fn is_exact(&self) -> bool {
        self.moves.iter().all(|it| it.made.exact)
    }

    fn commentary(&self, made: usize, words: &Words) -> Commentary {
        let moment = |(before, judged): (usize, &JudgedMove)| {
            let is_mistake = self.is_persons(judged.made.side);
            judged.cost.map(|_| Moment {
                before,
                ink: if is_mistake { ALARM } else { FAINT },
                is_mistake,
            })
        };
        let (next, exact) = (self.moves.get(made), yes_if(self.is_exact()));
        let marks = next.into_iter().flat_map(|JudgedMove { made, cost }| {
            let played = if cost.is_some() { Mark::Wrong } else { Mark::Pointed };
            let better = cost.map(|_| (Target::Pit(made.side, made.best_pit), Mark::Good));
            [(Target::Pit(made.side, made.pit), played)].into_iter().chain(better)
        });
        let (count, cost) = self.mistakes(|side| self.is_persons(side));
        let summary = || say!(words, "mistakes", count = count, cost = cost, exact = exact);
        let side = if self.opponent.is_some() { "you" } else { Side::Bottom.name() };
        Commentary {
            text: next.map_or_else(summary, |next| self.comment(next, words)),
            blocks: vec![
                Block::Small(say!(words, "leads-chart", side = side, exact = exact), FAINT),
                Block::Chart(self.chart(made)),
                Block::Gap,
                Block::Table(self.list(made, words)),
            ],
            marks: marks.collect(),
            moments: self.moves.iter().enumerate().filter_map(moment).collect(),
        }
    }

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        super::review_text::print(self, out)
    }

    /// Pits are numbered from 1, in sowing order.
    fn add_json(&self, report: &mut Value) {
        let sowing = |JudgedMove { made, cost }: &JudgedMove| {
            json!({
                "side": made.side.name(),
                "position": made.position.mover_first().to_string(),
                "pit": made.pit.index() + 1,
                "value": made.value,
                "best": made.best_value,
                "best_pit": made.best_pit.index() + 1,
                "cost": cost.unwrap_or(0),
                "exact": made.exact,
            })
        };
        report["rule"] = json!(self.rule.name());
        report["score"] = json!(self.score);
        report["moves"] = self.moves.iter().map(sowing).collect();
    }
}

const fn yes_if(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}
