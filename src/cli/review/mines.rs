//! The review of a game of Minesweeper: its figures, and each guess.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::Review;
use crate::mines::{BoardCode, Guess, GuessKind, Guesses, Square, guesses};
use crate::play::figures::{MinesFigures, board_code};
use crate::play::{Clicks, MinesRecording};
use crate::time::in_seconds;

pub struct MinesReview {
    /// `None` until the game is over, since they would give the field away.
    field: Option<(BoardCode, MinesFigures)>,
    guesses: Guesses,
}

pub fn review(game: &MinesRecording, is_over: bool, bar: &ProgressBar) -> Option<MinesReview> {
    let field = board_code(game).zip(MinesFigures::of(game));
    let moves = game.moves.iter().map(|timed| timed.step).inspect(|_| bar.inc(1));
    let guesses = match &field {
        Some((board, _)) => guesses(board.layout(), moves, &AtomicBool::new(false))?,
        None => Guesses::default(),
    };
    Some(MinesReview { field: field.filter(|_| is_over), guesses })
}

impl Review for MinesReview {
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

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out)?;
        match &self.field {
            Some((board, figures)) => {
                for (name, value) in figure_rows(figures, board) {
                    value.map_or(Ok(()), |value| writeln!(out, "{name:<16}{value}"))?;
                }
            }
            None => {
                writeln!(out, "The figures would give the field away, so they wait for its end.")?
            }
        }
        let Guesses { found, unjudged } = &self.guesses;
        if !found.is_empty() {
            writeln!(out, "\nMove  Square    Risk  Guess")?;
        } else if unjudged.is_empty() {
            writeln!(out, "\nNo guesses after the first dig.")?;
        }
        for guess in found {
            let (square, risk) = (guess.square.to_string(), percent(guess.risk));
            let is_mine =
                self.field.as_ref().is_some_and(|(board, _)| board.layout().is_mine(guess.square));
            let hit = if is_mine { "; it hit a mine" } else { "" };
            writeln!(
                out,
                "{:4}  {square:<6}  {risk:>6}  {}{hit}",
                guess.index + 1,
                verdict(guess)
            )?;
        }
        if !unjudged.is_empty() {
            let moves: Vec<String> = unjudged.iter().map(|index| (index + 1).to_string()).collect();
            writeln!(out, "\nMoves that the solver's limits left unjudged: {}", moves.join(", "))?;
        }
        Ok(())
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

fn figure_rows(figures: &MinesFigures, board: &BoardCode) -> [(&'static str, Option<String>); 9] {
    let &MinesFigures { bbbv, bbbv_solved, openings, islands, .. } = figures;
    let solved =
        if bbbv_solved < bbbv { format!(", of which {bbbv_solved} solved") } else { String::new() };
    let clicks = |clicks: Clicks| {
        let [left, right, chords] = clicks.each();
        format!("{}: left {left}, right {right}, chords {chords}", clicks.total())
    };
    [
        ("3BV", Some(format!("{bbbv}{solved}"))),
        ("3BV/s", figures.bbbv_per_second().map(|pace| format!("{pace:.2}"))),
        ("Estimated time", figures.estimated_ms().map(|ms| format!("{} s", in_seconds(ms)))),
        ("Clicks", figures.clicks.map(clicks)),
        ("Efficiency", figures.efficiency().map(|share| format!("{:.0}%", share * 100.0))),
        ("Flagless", Some(if figures.flagless { "yes" } else { "no" }.to_owned())),
        ("Openings", Some(openings.to_string())),
        ("Islands", Some(islands.to_string())),
        ("Board", Some(board.to_string())),
    ]
}

fn verdict(guess: &Guess) -> String {
    match guess.kind {
        GuessKind::Needless { safe } => format!("needless: {safe} was safe"),
        GuessKind::Poor { better } => {
            format!("poor: {better} had a risk of {}", percent(guess.least_risk))
        }
        GuessKind::Forced => "forced: nothing was safe".to_owned(),
    }
}

/// Rounding never makes a chance look certain.
fn percent(chance: f64) -> String {
    if chance == 1.0 {
        "100%".to_owned()
    } else {
        format!("{:.1}%", (chance * 100.0).clamp(0.1, 99.9))
    }
}
