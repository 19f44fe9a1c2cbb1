//! The review of a game of Minesweeper: its figures, and each guess.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{MinesAnswer, MinesJob, percent};
use crate::games::{Answer, Commentary, Job, Marks, Moment, Review};
use crate::gfx::Pen;
use crate::mines::{BoardCode, Guess, GuessKind, Guesses, Square};
use crate::stored::{Clicks, MinesFigures, MinesRecording};
use crate::widgets::marks::Mark;
use crate::widgets::{ALARM, Block, LAMP, SOFT, Table, Target};
use crate::words::{Words, say};

pub struct MinesReview {
    /// `None` until the game is over, since they would give the field away.
    pub field: Option<(BoardCode, MinesFigures)>,
    pub guesses: Guesses,
}

/// `None` if the game has no mines yet.
pub fn job(game: &MinesRecording) -> Option<Job> {
    let moves = game.moves.iter().map(|timed| timed.step).collect();
    Some(Job::Mines(MinesJob::JudgeGuesses { layout: game.layout()?, moves }))
}

impl MinesReview {
    pub fn new(game: &MinesRecording, is_over: bool, answer: Option<&Answer>) -> Option<Self> {
        let guesses = match answer {
            Some(Answer::Mines(MinesAnswer::Guesses(guesses))) => guesses.clone()?,
            _ => Guesses::default(),
        };
        Some(Self {
            field: game.board_code().zip(MinesFigures::of(game)).filter(|_| is_over),
            guesses,
        })
    }

    pub fn is_fatal(&self, guess: &Guess) -> bool {
        self.field.as_ref().is_some_and(|(board, _)| board.layout().is_mine(guess.square))
    }
}

impl Review for MinesReview {
    fn is_exact(&self) -> bool {
        true
    }

    fn commentary(&self, made: usize, words: &Words) -> Commentary {
        let guesses = &self.guesses;
        let moment = |guess: &Guess| Moment {
            before: guess.index,
            ink: ink(guess.kind),
            is_mistake: guess.kind != GuessKind::Forced || self.is_fatal(guess),
        };
        // A chord may guess at several squares, of which the last is the one that ended it.
        let next = guesses.found.iter().rfind(|guess| guess.index == made);
        let text = match next {
            Some(guess) => {
                let headline = say!(words, "guess-kind", kind = guess.kind.name());
                format!("{headline}\n{}", reason(guess, words))
            }
            None if guesses.unjudged.contains(&made) => say!(words, "too-tangled"),
            None => summary(guesses, words),
        };
        let dug = next.map(|guess| {
            let risk = Mark::Risk { percent: percent(guess.risk), is_best: false };
            (Target::Square(guess.square), if guess.risk == 1.0 { Mark::Mine } else { risk })
        });
        let pointed = dug.map(|(target, _)| (target, Mark::Pointed));
        Commentary {
            text,
            blocks: vec![Block::Table(list(&guesses.found, made, words))],
            marks: next.map(alternative).into_iter().flatten().chain(dug).chain(pointed).collect(),
            moments: guesses.found.iter().map(moment).collect(),
        }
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

fn list(found: &[Guess], made: usize, words: &Words) -> Table {
    let row = |guess: &Guess| {
        let (kind, risk) = (words.value(guess.kind.name()), format!("{}%", percent(guess.risk)));
        (vec![format!("{}.", guess.index + 1), kind, risk], ink(guess.kind))
    };
    let head = [say!(words, "head-move"), say!(words, "head-guess"), say!(words, "head-risk")];
    Table {
        head: (!found.is_empty()).then(|| head.into()),
        rows: found.iter().map(row).collect(),
        around: Some(found.partition_point(|guess| guess.index < made)),
        current: found.iter().position(|guess| guess.index == made),
    }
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
