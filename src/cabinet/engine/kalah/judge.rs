//! A finished game of Mancala: its score, and what each move cost.

use super::number;
use super::tutor::reason;
use crate::cabinet::engine::{Commentary, Judge, Moment, Report};
use crate::cabinet::widgets::marks::Mark;
use crate::cabinet::widgets::{
    ALARM, Block, Chart, EMBER, FAINT, LAMP, SAFE, SOFT, Sample, TEXT, Table,
};
use crate::cabinet::words::{Words, say};
use crate::kalah::{Assessment, Depth, Hole, Side};
use crate::play::{Answer, Job, KalahPlay, Recording, Verdict};
use crate::screens::Target;

const DEPTHS: [Depth; 3] = [Depth::Estimates, Depth::Quick, Depth::Full];
/// An estimate wavers by less than this from one move to the next, with no mistake made.
const LEAST_ESTIMATED_COST: i32 = 3;

impl Judge for KalahPlay {
    fn result(&self, _: Option<&Answer>, words: &Words) -> Report {
        let [bottom, top] =
            [Side::Bottom, Side::Top].map(|side| self.position().stones(Hole::Mancala(side)));
        let key = match (self.verdict(), self.opponent()) {
            (Some(Verdict::Win), Some(_)) => "you-won",
            (Some(Verdict::Loss), Some(_)) => "you-lost",
            (Some(Verdict::Win), None) => "bottom-won",
            (Some(Verdict::Loss), None) => "top-won",
            (Some(Verdict::Draw) | None, _) => "drawn",
        };
        let title = Block::Title(say!(words, key, bottom = bottom, top = top));
        let row = |key, count: &dyn Fn(Side) -> usize| {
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
                name(self, Side::Bottom, words),
                name(self, Side::Top, words),
            ]),
            rows: vec![
                row("figure-moves", &|side| sowings(side).count()),
                row("figure-extra-turns", &|side| {
                    sowings(side).filter(|sowing| sowing.extra_turn).count()
                }),
                row("figure-captured", &captured),
            ],
            ..Table::default()
        };
        Report { blocks: vec![title, Block::Gap, Block::Table(table)], ..Report::default() }
    }

    fn review_job(&self, game: &Recording, round: usize, last: Option<&Answer>) -> Option<Job> {
        let Recording::Kalah(game) = game else { return None };
        let is_exact = matches!(last, Some(Answer::Assessments(Some(moves))) if moves.iter().all(|made| made.exact));
        let (pits, depth) =
            (game.moves.iter().map(|timed| timed.step).collect(), *DEPTHS.get(round)?);
        (!is_exact).then_some(Job::Assess { start: game.start, rule: game.rule, pits, depth })
    }

    fn review(&self, made: usize, answer: &Answer, words: &Words) -> Commentary {
        let Answer::Assessments(Some(moves)) = answer else { return Commentary::default() };
        let moment = |(before, made): (usize, &Assessment)| {
            let is_mistake = self.is_persons(made.side);
            cost(made).map(|_| Moment {
                before,
                ink: if is_mistake { ALARM } else { FAINT },
                is_mistake,
            })
        };
        let moments: Vec<_> = moves.iter().enumerate().filter_map(moment).collect();
        let next = moves.get(made);
        let marks = next.into_iter().flat_map(|next| {
            let played = if cost(next).is_some() { Mark::Wrong } else { Mark::Pointed };
            let better = cost(next).map(|_| (Target::Pit(next.side, next.best_pit), Mark::Good));
            [(Target::Pit(next.side, next.pit), played)].into_iter().chain(better)
        });
        let mistakes = moments.iter().filter(|moment| moment.is_mistake);
        let lost: i32 = mistakes.clone().filter_map(|moment| cost(&moves[moment.before])).sum();
        let exact = yes_if(moves.iter().all(|made| made.exact));
        let summary =
            || say!(words, "mistakes", count = mistakes.count(), cost = lost, exact = exact);
        Commentary {
            caption: next.map_or_else(summary, |next| caption(self, next, words)),
            blocks: vec![
                Block::Small(
                    say!(
                        words,
                        "lead-chart",
                        side = name(self, Side::Bottom, words),
                        exact = exact
                    ),
                    FAINT,
                ),
                Block::Chart(chart(moves, made)),
                Block::Gap,
                Block::Table(list(self, moves, made, words)),
            ],
            marks: marks.collect(),
            moments,
        }
    }
}

const fn yes_if(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

fn name(play: &KalahPlay, side: Side, words: &Words) -> String {
    let name = match (play.opponent(), side) {
        (Some(_), Side::Bottom) => "you",
        (Some(_), Side::Top) => "computer",
        (None, _) => side.name(),
    };
    words.value(name)
}

/// The stones that a move gave away, if it was a mistake.
fn cost(made: &Assessment) -> Option<i32> {
    let least = if made.exact { 1 } else { LEAST_ESTIMATED_COST };
    Some(made.best_value - made.value).filter(|&cost| cost >= least)
}

fn caption(play: &KalahPlay, next: &Assessment, words: &Words) -> String {
    let (who, pit, exact) =
        (name(play, next.side, words), number(next.side, next.pit), yes_if(next.exact));
    let Some(cost) = cost(next) else {
        return say!(words, "sound-move", who = who, pit = pit, exact = exact);
    };
    let better = number(next.side, next.best_pit);
    let mistake =
        say!(words, "mistake", who = who, pit = pit, cost = cost, better = better, exact = exact);
    // A reason speaks to the side that moves as "you".
    let reason = reason(next.position, play.rule(), next.best_pit, words)
        .filter(|_| play.is_persons(next.side));
    [mistake].into_iter().chain(reason).collect::<Vec<_>>().join(" ")
}

/// The bottom row's final lead under perfect play, before each move and after the last.
fn chart(moves: &[Assessment], made: usize) -> Chart {
    let sample = |made: &Assessment, value: i32| {
        let lead = if made.side == Side::Bottom { value } else { -value };
        let ink = match lead {
            1.. => SAFE,
            0 => SOFT,
            _ => EMBER,
        };
        Sample { value: lead as f32, ink, is_exact: made.exact }
    };
    let before = moves.iter().map(|made| sample(made, made.best_value));
    let samples: Vec<_> = before.chain(moves.last().map(|last| sample(last, last.value))).collect();
    let reach = samples.iter().map(|sample| sample.value.abs()).fold(1.0, f32::max);
    let (low, high) = ((-reach, format!("−{reach}")), (reach, format!("+{reach}")));
    Chart { samples, low, high, cursor: Some(made) }
}

fn list(play: &KalahPlay, moves: &[Assessment], made: usize, words: &Words) -> Table {
    let row = |(place, made): (usize, &Assessment)| {
        let about = if made.exact { "" } else { "≈" };
        let (cost, ink) = match cost(made) {
            Some(cost) => {
                (format!("{about}−{cost}"), if play.is_persons(made.side) { ALARM } else { LAMP })
            }
            None => (about.to_owned(), TEXT),
        };
        let mover = format!("{}. {}", place + 1, name(play, made.side, words));
        (vec![mover, number(made.side, made.pit).to_string(), cost], ink)
    };
    Table {
        head: Some(["head-move", "head-pit", "head-cost"].map(|key| say!(words, key)).into()),
        rows: moves.iter().enumerate().map(row).collect(),
        around: Some(made),
        current: Some(made),
    }
}
