//! The review of a game of Mancala: what each sowing was worth, and what was better.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::Review;
use crate::kalah::{Assessment, Depth, Hole, Pit, Rule, Side, assess};
use crate::play::KalahRecording;

const SIDES: [Side; 2] = [Side::Bottom, Side::Top];

pub struct MancalaReview {
    rule: Rule,
    /// The stones in each mancala after the last move.
    score: [u8; 2],
    moves: Vec<Assessment>,
}

pub fn review(game: &KalahRecording, bar: &ProgressBar) -> Option<MancalaReview> {
    let pits: Vec<Pit> = game.moves.iter().map(|timed| timed.step).collect();
    let progress = |done, _| bar.set_position(done as u64);
    let moves =
        assess(game.start, game.rule, &pits, Depth::Full, &AtomicBool::new(false), &progress)?;
    let mut end = game.start;
    pits.iter().for_each(|&pit| _ = end.sow(pit, game.rule));
    let score = SIDES.map(|side| end.stones(Hole::Mancala(side)));
    Some(MancalaReview { rule: game.rule, score, moves })
}

impl Review for MancalaReview {
    fn add_json(&self, report: &mut Value) {
        let sowing = |sowing: &Assessment| {
            json!({
                "side": sowing.side.name(),
                "position": sowing.position.mover_first().to_string(),
                "pit": number(sowing.pit),
                "value": sowing.value,
                "best": sowing.best_value,
                "best_pit": number(sowing.best_pit),
                "exact": sowing.exact,
            })
        };
        report["rule"] = json!(self.rule.name());
        report["score"] = json!(self.score);
        report["moves"] = self.moves.iter().map(sowing).collect();
    }

    fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let [bottom, top] = self.score;
        writeln!(out, "Bottom {bottom}, top {top}, under the rule {}", self.rule)?;
        writeln!(out, "\nMove  Side    Pit  Lead  Mistake")?;
        for (index, sowing) in self.moves.iter().enumerate() {
            let (side, pit, about) = (sowing.side, number(sowing.pit), about(sowing.exact));
            let lead = if side == Side::Bottom { sowing.value } else { -sowing.value };
            let lead = format!("{about}{}{lead}", if lead > 0 { "+" } else { "" });
            write!(out, "{:4}  {side:<6}  {pit:3}  {lead:>4}", index + 1)?;
            match cost(sowing) {
                0 => writeln!(out)?,
                cost => {
                    writeln!(out, "  cost {about}{cost}; pit {} was best", number(sowing.best_pit))?
                }
            }
        }
        writeln!(out)?;
        for side in SIDES {
            let own = || self.moves.iter().filter(|sowing| sowing.side == side);
            let mistakes = own().filter(|sowing| cost(sowing) > 0).count();
            let (about, total) =
                (about(own().all(|sowing| sowing.exact)), own().map(cost).sum::<i32>());
            writeln!(out, "Mistakes by {side}: {about}{mistakes}, at a cost of {about}{total}")?;
        }
        writeln!(
            out,
            "Lead is the bottom player's at the end, if both play perfectly from there."
        )?;
        if self.moves.iter().any(|sowing| !sowing.exact) {
            writeln!(out, "A figure with ~ is an estimate.")?;
        }
        Ok(())
    }
}

/// From 1, in sowing order.
fn number(pit: Pit) -> usize {
    pit.index() + 1
}

/// In stones of the mover's final lead.
fn cost(sowing: &Assessment) -> i32 {
    sowing.best_value - sowing.value
}

fn about(exact: bool) -> &'static str {
    if exact { "" } else { "~" }
}
