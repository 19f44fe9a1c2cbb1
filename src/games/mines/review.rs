//! The review of a game of Minesweeper: its figures, each guess, and its longest pauses.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::hints::spelt_out;
use super::pauses::{self, Pause};
use super::{MinesAnswer, MinesJob, percent};
use crate::games::{Answer, Commentary, Job, Marks, Moment, Review};
use crate::gfx::Pen;
use crate::mines::{BoardCode, Guess, GuessKind, Guesses, Square};
use crate::stored::{Clicks, MinesFigures, MinesRecording};
use crate::widgets::marks::Mark;
use crate::widgets::{ALARM, Block, Chart, FAINT, LAMP, SAFE, SOFT, Sample, Table, Target};
use crate::words::{Words, say};

pub struct MinesReview {
    /// `None` until the game is over, since they would give the field away.
    pub field: Option<(BoardCode, MinesFigures)>,
    pub guesses: Guesses,
    /// But for those that ended in a guess, which says more.
    pub pauses: Vec<Pause>,
    game: MinesRecording,
}

/// `None` if the game has no mines yet.
pub fn job(game: &MinesRecording, pauses: Vec<usize>) -> Option<Job> {
    let moves = game.moves.iter().map(|timed| timed.step).collect();
    Some(Job::Mines(MinesJob::Review { layout: game.layout()?, moves, pauses }))
}

impl MinesReview {
    pub fn new(game: &MinesRecording, is_over: bool, answer: Option<&Answer>) -> Option<Self> {
        let (guesses, mut pauses) = match answer {
            Some(Answer::Mines(MinesAnswer::Review(guesses, pauses))) => {
                (guesses.clone()?, pauses.clone())
            }
            _ => Default::default(),
        };
        pauses.retain(|pause| guesses.found.iter().all(|guess| guess.index != pause.before));
        Some(Self {
            field: game.board_code().zip(MinesFigures::of(game)).filter(|_| is_over),
            guesses,
            pauses,
            game: game.clone(),
        })
    }

    pub fn is_fatal(&self, guess: &Guess) -> bool {
        self.field.as_ref().is_some_and(|(board, _)| board.layout().is_mine(guess.square))
    }

    /// The time that the player took over a move.
    pub fn ms_before(&self, before: usize) -> u64 {
        pauses::length(&self.game, before).ms()
    }

    fn comment(&self, made: usize, words: &Words) -> (String, Marks) {
        // A chord may guess at several squares, of which the last is the one that ended it.
        if let Some(guess) = self.guesses.found.iter().rfind(|guess| guess.index == made) {
            let headline = say!(words, "guess-kind", kind = guess.kind.name());
            let (dug, percent) = (Target::Square(guess.square), percent(guess.risk));
            let mark =
                if guess.risk == 1.0 { Mark::Mine } else { Mark::Risk { percent, is_best: false } };
            let marks = [alternative(guess), vec![(dug, mark), (dug, Mark::Pointed)]].concat();
            return (format!("{headline}\n{}", reason(guess, words)), marks);
        }
        if let Some(pause) = self.pauses.iter().find(|pause| pause.before == made)
            && let Some(layout) = self.game.layout()
        {
            let moves = self.game.moves[..made].iter().map(|timed| timed.step);
            let hint = spelt_out(&pause.hint, &pauses::field_after(&layout, moves), words);
            let headline = say!(words, "long-pause", time = words.seconds(self.ms_before(made)));
            return (format!("{headline}\n{}", hint.text.replace('\n', " ")), hint.marks);
        }
        let is_unjudged = self.guesses.unjudged.contains(&made);
        (
            if is_unjudged { say!(words, "too-tangled") } else { summary(&self.guesses, words) },
            Marks::new(),
        )
    }

    /// The guesses and the pauses in order, each with its kind and its figure.
    fn findings(&self, words: &Words) -> Vec<(Moment, [String; 2])> {
        let guesses = self.guesses.found.iter().map(|guess| {
            let is_stop = guess.kind != GuessKind::Forced || self.is_fatal(guess);
            let cells = [words.value(guess.kind.name()), format!("{}%", percent(guess.risk))];
            (Moment { before: guess.index, ink: ink(guess.kind), is_stop }, cells)
        });
        let pauses = self.pauses.iter().map(|&Pause { before, .. }| {
            let cells = [words.value("long-pause"), words.seconds(self.ms_before(before))];
            (Moment { before, ink: SAFE, is_stop: true }, cells)
        });
        let mut findings: Vec<_> = guesses.chain(pauses).collect();
        findings.sort_by_key(|(moment, _)| moment.before);
        findings
    }

    /// The seconds before each move, and none after the last.
    fn chart(&self, moments: &[Moment], cursor: usize) -> Chart {
        let sample = |before| Sample {
            value: self.ms_before(before) as f32 / 1000.0,
            ink: moments.iter().rfind(|it| it.before == before).map_or(FAINT, |it| it.ink),
            is_exact: true,
        };
        let samples: Vec<_> = (0..=self.game.moves.len()).map(sample).collect();
        let longest = samples.iter().map(|sample| sample.value.ceil()).fold(1.0, f32::max);
        let (low, high) = ((0.0, "0".to_owned()), (longest, longest.to_string()));
        Chart { samples, low, high, cursor: Some(cursor) }
    }
}

impl Review for MinesReview {
    fn is_exact(&self) -> bool {
        true
    }

    fn commentary(&self, made: usize, words: &Words) -> Commentary {
        let ((text, marks), findings) = (self.comment(made, words), self.findings(words));
        let moments: Vec<Moment> = findings.iter().map(|&(moment, _)| moment).collect();
        let is_at_end = made == self.game.moves.len();
        let blocks = vec![
            Block::Small(say!(words, "seconds-chart"), FAINT),
            Block::Chart(self.chart(&moments, made)),
            Block::Gap,
            Block::Table(list(findings, made)),
        ];
        let retry = self.puzzles().into_iter().rfind(|&before| is_at_end || before == made);
        Commentary { text, blocks, marks, moments, retry, why: None }
    }

    /// An unfinished game has none, since its player may yet go on with it.
    fn puzzles(&self) -> Vec<usize> {
        let is_needless = |guess: &&Guess| matches!(guess.kind, GuessKind::Needless { .. });
        let needless =
            self.guesses.found.iter().filter(is_needless).filter(|_| self.field.is_some());
        let mut puzzles: Vec<usize> = needless.map(|guess| guess.index).collect();
        puzzles.dedup();
        puzzles
    }

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        super::review_text::print(self, out)
    }

    fn add_json(&self, report: &mut Value) {
        let figures = self.field.as_ref().map(|&(_, figures)| figures);
        report["board"] = json!(self.field.as_ref().map(|(board, _)| board.to_string()));
        report["bbbv"] = json!(figures.map(|it| it.bbbv));
        report["bbbv_solved"] = json!(figures.map(|it| it.bbbv_solved));
        report["openings"] = json!(figures.map(|it| it.openings));
        report["islands"] = json!(figures.map(|it| it.islands));
        report["clicks"] = json!(figures.and_then(|it| it.clicks).map(Clicks::each));
        report["bbbv_per_second"] = json!(figures.and_then(|it| it.bbbv_per_second()));
        report["efficiency"] = json!(figures.and_then(|it| it.efficiency()));
        report["estimated_ms"] = json!(figures.and_then(|it| it.estimated_ms()));
        report["flagless"] = json!(figures.map(|it| it.flagless));
        report["guesses"] = self.guesses.found.iter().map(guess_json).collect();
        let pause = |it: &Pause| json!({"move": it.before + 1, "ms": self.ms_before(it.before), "pattern": it.pattern()});
        report["pauses"] = self.pauses.iter().map(pause).collect();
        report["unjudged"] = self.guesses.unjudged.iter().map(|index| index + 1).collect();
    }
}

fn guess_json(guess: &Guess) -> Value {
    let pair = |square: Square| [square.col, square.row];
    json!({
        "move": guess.index + 1,
        "square": pair(guess.square),
        "risk": guess.risk,
        "least_risk": guess.least_risk,
        "kind": guess.kind.name(),
        "better": guess.kind.alternative().map(pair),
    })
}

const fn ink(kind: GuessKind) -> Pen {
    match kind {
        GuessKind::Needless { .. } => ALARM,
        GuessKind::Poor { .. } => LAMP,
        GuessKind::Forced => SOFT,
    }
}

/// What a guess risked, and what was to be had instead.
pub fn reason(guess: &Guess, words: &Words) -> String {
    let (risk, least) = (percent(guess.risk), percent(guess.least_risk));
    let instead = match guess.kind {
        GuessKind::Needless { .. } => say!(words, "was-safe"),
        GuessKind::Poor { .. } => say!(words, "was-safer", least = least),
        GuessKind::Forced if least < risk => say!(words, "was-as-good", least = least),
        GuessKind::Forced => say!(words, "was-forced"),
    };
    format!("{} {instead}", say!(words, "risk-taken", risk = risk))
}

pub fn alternative(guess: &Guess) -> Marks {
    let mark = if guess.least_risk == 0.0 { Mark::Good } else { Mark::Guess };
    guess.kind.alternative().map(|square| (Target::Square(square), mark)).into_iter().collect()
}

fn summary(Guesses { found, unjudged }: &Guesses, words: &Words) -> String {
    if found.is_empty() && !unjudged.is_empty() {
        return say!(words, "too-tangled");
    }
    let count = |name| found.iter().filter(|guess| guess.kind.name() == name).count();
    let (needless, poor, forced) = (count("needless"), count("poor"), count("forced"));
    say!(words, "guesses", count = found.len(), needless = needless, poor = poor, forced = forced)
}

fn list(findings: Vec<(Moment, [String; 2])>, made: usize) -> Table {
    let around = Some(findings.partition_point(|(moment, _)| moment.before < made));
    let current = findings.iter().position(|(moment, _)| moment.before == made);
    let row = |(Moment { before, ink, .. }, [kind, figure]): (Moment, [String; 2])| {
        (vec![format!("{}.", before + 1), kind, figure], ink)
    };
    Table { head: None, rows: findings.into_iter().map(row).collect(), around, current }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_with_a_dig_that_was_not_judged_is_not_said_to_have_no_guesses() {
        let said = |unjudged| summary(&Guesses { found: Vec::new(), unjudged }, &Words::english());
        assert!(said(Vec::new()).starts_with("No guesses"));
        assert_eq!(said(vec![4]), "This field is too tangled to work out.");
    }
}
