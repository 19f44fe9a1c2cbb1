//! The cabinet described in JSON, for a script's `state`.

use serde_json::{Value, json};

use super::{Cabinet, Mode};
use crate::mines::{Face, Mark, Outcome, Square};
use crate::play::{KalahPlay, MinesPlay, Play, Status};

impl Cabinet {
    pub fn state(&self) -> Value {
        let mut state = match self.stage.screen.play() {
            Some(Play::Mines(play)) => self.mines_state(play),
            Some(Play::Kalah(play)) => kalah_state(play),
            None => json!({}),
        };
        state["screen"] = self.stage.id.name().into();
        state["paused"] = self.is_paused().into();
        state["overlay"] = self.overlay.is_some().into();
        state["attract"] = self.is_attracting().into();
        state["replay"] = matches!(self.mode, Mode::Replay(_)).into();
        state["notice"] = self.remark(true).into();
        state["verdict"] = self.verdict.as_ref().and_then(|verdict| verdict.text()).into();
        state["hint"] = self.hinted().map(|target| target.to_string()).into();
        state
    }

    fn mines_state(&self, play: &MinesPlay) -> Value {
        let (field, screen) = (play.field(), &self.stage.screen);
        let row = |row| {
            (0..field.size().cols()).map(|col| letter(field.face(Square::new(col, row)))).collect()
        };
        json!({
            "status": match play.status() {
                Status::Ready => "ready",
                Status::Playing => "playing",
                Status::Over(Outcome::Won) => "won",
                Status::Over(Outcome::Lost) => "lost",
                Status::Over(Outcome::Shown) => "shown",
            },
            "mines_left": field.mines_left(),
            "elapsed_ms": play.elapsed(self.stage.now).ms(),
            "shown_seconds": screen.shown_seconds(&self.context()),
            "cursor": screen.cursor().map(|square| [square.col, square.row]),
            "rows": (0..field.size().rows()).map(row).collect::<Vec<String>>(),
        })
    }
}

fn letter(face: Face) -> char {
    match face {
        Face::Covered(Mark::None) => '#',
        Face::Covered(Mark::Flag) => 'F',
        Face::Covered(Mark::Question) => '?',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => '*',
        Face::Hit => '!',
        Face::WrongFlag => 'x',
    }
}

fn kalah_state(play: &KalahPlay) -> Value {
    json!({
        "status": if play.is_over() { "over" } else { "playing" },
        "turn": play.position().turn().name(),
        "position": play.position().to_string(),
    })
}
