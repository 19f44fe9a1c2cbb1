//! The review of a game of Mancala: what each move cost, and what was better.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::hints::{danger, point};
use super::{KalahAnswer, KalahJob, lines, number, outcome, player_name, yes_if};
use crate::games::{Answer, Commentary, Job, Line, Moment, Review};
use crate::kalah::{Appraisal, Assessment, Hole, Side};
use crate::stored::KalahRecording;
use crate::widgets::marks::Mark;
use crate::widgets::{
    ALARM, Block, Chart, EMBER, FAINT, LAMP, SAFE, SOFT, Sample, TEXT, Table, Target,
};
use crate::words::{Words, say};

/// An estimate wavers by less than this from one move to the next, with no mistake made.
const LEAST_ESTIMATED_COST: i32 = 3;

/// A smaller mistake is practised only if it threw away a win or a draw.
const LEAST_PRACTISED_COST: i32 = 4;

pub struct KalahReview {
    pub game: KalahRecording,
    /// The side that lost, if the game is over and was no draw.
    loser: Option<Side>,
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
            game: game.clone(),
            loser: Side::ALL.iter().copied().find(|&side| end.is_over() && end.lead(side) < 0),
            score: [Side::Bottom, Side::Top].map(|side| end.stones(Hole::Mancala(side))),
            moves: moves.iter().map(judge).collect(),
        }
    }

    /// How many mistakes the chosen rows made, and what those cost.
    pub fn mistakes(&self, by: impl Fn(Side) -> bool) -> (usize, i32) {
        let costs = self.moves.iter().filter(|it| by(it.made.side)).filter_map(|it| it.cost);
        (costs.clone().count(), costs.sum())
    }

    /// The loser's last move from a position that was not lost, by the moves made before it.
    pub fn losing_move(&self) -> Option<usize> {
        let is_not_lost =
            |it: &JudgedMove| Some(it.made.side) == self.loser && it.made.best_value >= 0;
        let last = self.moves.iter().rposition(is_not_lost)?;
        Some(last)
            .filter(|&last| self.moves[last].made.value < 0 && self.moves[last].cost.is_some())
    }

    /// The mistake that the end of the game speaks of: the one that lost it, or else the costliest.
    fn worst_mistake(&self) -> Option<usize> {
        let is_persons = |&place: &usize| self.is_persons(self.moves[place].made.side);
        let costs = (0..self.moves.len()).filter(is_persons);
        let costliest = costs.filter_map(|place| Some((self.moves[place].cost?, place))).max();
        self.losing_move().filter(is_persons).or(costliest.map(|(_, place)| place))
    }

    fn is_persons(&self, side: Side) -> bool {
        self.game.opponent.is_none() || side == Side::Bottom
    }

    fn comment(&self, place: usize, words: &Words) -> String {
        let JudgedMove { made, cost } = self.moves[place];
        let who = player_name(self.game.opponent, made.side, words);
        let (pit, exact) = (number(made.side, made.pit), yes_if(made.exact));
        let Some(cost) = cost else {
            return say!(words, "sound-move", who = who, pit = pit, exact = exact);
        };
        let headline = if self.losing_move() == Some(place) {
            say!(words, "losing-pit", who = who, pit = pit, exact = exact)
        } else {
            say!(words, "mistake", who = who, pit = pit, cost = cost, exact = exact)
        };
        let Assessment { position, best_pit, .. } = made;
        let danger = danger(position, self.game.rule, made.pit, best_pit, words);
        let (better, outcome) = (number(made.side, best_pit), outcome(made.best_value, words));
        let instead = say!(words, "better-pit", pit = better, outcome = outcome, exact = exact);
        let point =
            point(position, self.game.rule, best_pit, false, words).filter(|_| danger.is_none());
        let reasons: Vec<_> = [danger, Some(instead), point].into_iter().flatten().collect();
        format!("{headline}\n{}", reasons.join(" "))
    }

    fn summary(&self, words: &Words) -> String {
        let (count, cost) = self.mistakes(|side| self.is_persons(side));
        let exact = yes_if(self.is_exact());
        let Some(worst) = self.worst_mistake() else {
            return say!(words, "no-mistakes", exact = exact);
        };
        let headline = if self.losing_move() == Some(worst) {
            say!(
                words,
                "losing-move",
                number = worst + 1,
                exact = yes_if(self.moves[worst].made.exact)
            )
        } else {
            say!(words, "costliest-move", number = worst + 1)
        };
        format!(
            "{headline}\n{}",
            say!(words, "mistakes", count = count, cost = cost, exact = exact)
        )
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
                None => (String::new(), TEXT),
            };
            let mover =
                format!("{}. {}", place + 1, player_name(self.game.opponent, made.side, words));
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
            let is_stop = self.is_persons(judged.made.side);
            judged.cost.map(|_| Moment {
                before,
                ink: if is_stop { ALARM } else { FAINT },
                is_stop,
            })
        };
        let (next, exact) = (self.moves.get(made), yes_if(self.is_exact()));
        let marks = next.into_iter().flat_map(|JudgedMove { made, cost }| {
            let played = if cost.is_some() { Mark::Wrong } else { Mark::Pointed };
            let better = cost.map(|_| (Target::Pit(made.side, made.best_pit), Mark::Good));
            [(Target::Pit(made.side, made.pit), played)].into_iter().chain(better)
        });
        let meant = if next.is_some() { Some(made) } else { self.worst_mistake() };
        let mistake = meant.map(|place| &self.moves[place]).filter(|it| it.cost.is_some());
        let mistake = mistake.map(|it| it.made);
        let side = if self.game.opponent.is_some() { "you" } else { Side::Bottom.name() };
        Commentary {
            text: if next.is_some() { self.comment(made, words) } else { self.summary(words) },
            retry: meant.filter(|_| mistake.is_some_and(|it| it.exact && self.is_persons(it.side))),
            why: mistake
                .map(|mistake| Job::Kalah(KalahJob::Lines { mistake, rule: self.game.rule })),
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

    fn puzzles(&self) -> Vec<usize> {
        let is_costly = |&place: &usize| {
            let Assessment { side, value, best_value, exact, .. } = self.moves[place].made;
            let is_turning_point = value.signum() != best_value.signum();
            exact
                && self.is_persons(side)
                && (is_turning_point || best_value - value >= LEAST_PRACTISED_COST)
        };
        (0..self.moves.len()).filter(is_costly).collect()
    }

    /// An estimate that is too near to call a mistake speaks for the pit that was sown, as the caption does.
    fn hint(&self, made: usize) -> Option<Answer> {
        let JudgedMove { made, cost } = self.moves.get(made)?;
        let (best, mut values) = (if cost.is_some() { made.best_pit } else { made.pit }, [None; 6]);
        values[best.index()] = Some(made.best_value);
        let appraisal = Appraisal { best, values, exact: false, best_is_exact: made.exact };
        Some(Answer::Kalah(KalahAnswer::Appraisal(Some(appraisal))))
    }

    fn lines(&self, answer: &Answer, words: &Words) -> Option<[Line; 2]> {
        let Answer::Kalah(KalahAnswer::Lines(mistake, Some(pits))) = answer else { return None };
        Some(lines::both(&self.game, *mistake, pits, words))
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
        report["rule"] = json!(self.game.rule.name());
        report["losing_move"] = json!(self.losing_move().map(|before| before + 1));
        report["score"] = json!(self.score);
        report["moves"] = self.moves.iter().map(sowing).collect();
    }
}
