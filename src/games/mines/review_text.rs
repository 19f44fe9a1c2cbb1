//! Minesweeper's review for a terminal.

use std::io::{self, Write};

use super::review::MinesReview;
use crate::mines::{BoardCode, Guess, GuessKind, Guesses};
use crate::stored::{Clicks, MinesFigures};
use crate::time::in_seconds;

pub fn print(review: &MinesReview, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out)?;
    match &review.field {
        Some((board, figures)) => {
            for (name, value) in figure_rows(figures, board) {
                value.map_or(Ok(()), |value| writeln!(out, "{name:<16}{value}"))?;
            }
        }
        None => writeln!(out, "The figures would give the field away, so they wait for its end.")?,
    }
    let Guesses { found, unjudged } = &review.guesses;
    if !found.is_empty() {
        writeln!(out, "\nMove  Square    Risk  Guess")?;
    } else if unjudged.is_empty() {
        writeln!(out, "\nNo guesses after the first dig.")?;
    }
    for guess in found {
        let (square, risk) = (guess.square.to_string(), percent(guess.risk));
        let hit = if review.is_fatal(guess) { "; it hit a mine" } else { "" };
        writeln!(out, "{:4}  {square:<6}  {risk:>6}  {}{hit}", guess.index + 1, verdict(guess))?;
    }
    if !review.pauses.is_empty() {
        writeln!(out, "\nMove     Pause  What it called for")?;
    }
    for pause in &review.pauses {
        let seconds = in_seconds(review.ms_before(pause.before));
        writeln!(out, "{:4}  {seconds:>6} s  {}", pause.before + 1, pause.pattern())?;
    }
    if !unjudged.is_empty() {
        let moves: Vec<String> = unjudged.iter().map(|index| (index + 1).to_string()).collect();
        writeln!(out, "\nMoves that the solver's limits left unjudged: {}", moves.join(", "))?;
    }
    Ok(())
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
