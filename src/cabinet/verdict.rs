//! What there is to say after a game of Minesweeper: how fast a win was, or whether a loss was luck.

use super::Cabinet;
use super::aid::percent;
use crate::mines::{Advice, Face, Outcome, Reason, Square};
use crate::play::{Answer, Game, Job, MinesPlay, Play, Recording};
use crate::time::{Ticks, in_seconds};

pub enum Verdict {
    /// The solver is looking at the field as it was before the mine was hit.
    Pending {
        job: Job,
        hit: Square,
    },
    Known(String),
}

impl Verdict {
    pub fn job(&self) -> Option<&Job> {
        match self {
            Self::Pending { job, .. } => Some(job),
            Self::Known(_) => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Pending { .. } => None,
            Self::Known(text) => Some(text),
        }
    }
}

impl Cabinet {
    pub(super) fn judge(&mut self, recording: &Recording) {
        let Some(Play::Mines(play)) = self.stage.screen.play() else { return };
        match play.field().outcome() {
            Some(Outcome::Won) => self.pronounce(win(play, self.stage.now)),
            Some(Outcome::Lost) => self.verdict = question(play, recording),
            Some(Outcome::Shown) | None => {}
        }
    }

    pub(super) fn answer_verdict(&mut self, answer: Answer) {
        if let (Some(Verdict::Pending { hit, .. }), Answer::Advice(Ok(advice))) =
            (self.verdict.take(), answer)
        {
            self.pronounce(loss(&advice, hit));
        }
    }

    /// The handheld has a banner of its own, and nothing is drawn over that.
    fn pronounce(&mut self, text: String) {
        if self.stage.game() == Some(Game::MineField) {
            self.announce(&text);
        }
        self.verdict = Some(Verdict::Known(text));
    }
}

fn win(play: &MinesPlay, now: Ticks) -> String {
    let ms = play.elapsed(now).ms();
    let three_bv = play.field().layout().map_or(0, |layout| layout.three_bv());
    let best = if play.is_best() { ": a new best!" } else { "" };
    let pace = match ms {
        0 => String::new(),
        _ => format!(", {:.2} 3BV/s", f64::from(three_bv) * 1000.0 / ms as f64),
    };
    format!("Cleared in {} s{best}\n3BV {three_bv}{pace}", in_seconds(ms))
}

fn question(lost: &MinesPlay, recording: &Recording) -> Option<Verdict> {
    let hit =
        lost.field().size().squares().find(|&square| lost.field().face(square) == Face::Hit)?;
    match Play::restore(&recording.cut(recording.length() - 1), Ticks::ZERO) {
        Ok(Play::Mines(before)) => {
            Some(Verdict::Pending { job: Job::Advise(before.field().view()), hit })
        }
        _ => None,
    }
}

fn loss(advice: &Advice, hit: Square) -> String {
    let risk = advice.odds.chance(hit).unwrap_or(1.0);
    match advice.reason {
        _ if risk == 1.0 => "Not a forced guess\nThe numbers proved that mine.".to_owned(),
        Reason::Guess => {
            format!("A forced guess: bad luck\nNothing was safe. Your risk was {}%.", percent(risk))
        }
        _ => format!(
            "Not a forced guess\nColumn {}, row {} was safe.",
            advice.dig.col + 1,
            advice.dig.row + 1
        ),
    }
}
