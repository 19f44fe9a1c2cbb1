//! Minesweeper, for the layers.

mod demo;
mod judge;
mod tutor;

use serde_json::{Map, Value};

use super::Engine;
use crate::cabinet::games::Given;
use crate::cabinet::view::Shared;
use crate::cabinet::widgets::Block;
use crate::cabinet::words::{Words, say};
use crate::mines::{BoardCode, Face, Mark, Move, Outcome, Size, Square};
use crate::play::figures::board_code;
use crate::play::{Clicks, Game, MinesPlay, Recording, Status, Step};
use crate::screens::Target;
use crate::time::{Ticks, in_seconds};

impl Engine for MinesPlay {
    fn report(&self, state: &mut Map<String, Value>, now: Ticks) {
        let (field, size) = (self.field(), self.field().size());
        let row =
            |row| (0..size.cols()).map(|col| letter(field.face(Square::new(col, row)))).collect();
        let status = match self.status() {
            Status::Ready => "ready",
            Status::Playing => "playing",
            Status::Over(Outcome::Won) => "won",
            Status::Over(Outcome::Lost) => "lost",
            Status::Over(Outcome::Shown) => "shown",
        };
        state.insert("status".into(), status.into());
        state.insert("mines_left".into(), field.mines_left().into());
        state.insert("elapsed_ms".into(), self.elapsed(now).ms().into());
        state.insert("rows".into(), (0..size.rows()).map(row).collect::<Vec<String>>().into());
        let ended = self.is_over().then(|| self.figures()).flatten();
        state.insert("bbbv".into(), ended.map(|figures| figures.bbbv).into());
        let clicks = ended.and_then(|figures| figures.clicks).map(Clicks::each);
        state.insert("clicks".into(), clicks.map(Vec::from).into());
        state.insert("board".into(), self.code().into());
    }

    fn standing(&self, shared: &Shared) -> [String; 2] {
        let words = &shared.words;
        let best = match self.key().map(|key| shared.records.tally(key).best_ms) {
            Some(Some(ms)) => say!(words, "best-time", time = in_seconds(ms.get())),
            Some(None) => say!(words, "no-best-time"),
            None => String::new(),
        };
        [words.value(&self.level_name()), best]
    }

    fn allows_play_from(&self, whole: &Recording) -> bool {
        whole.is_over()
    }

    fn rules(&self, shared: &Shared) -> Vec<Block> {
        let lines = [("mine", "mines-aim"), ("number", "mines-numbers"), ("flag", "mines-moves")];
        super::rules(lines, shared)
    }

    fn lesson(&self) -> &'static str {
        include_str!("../../../../assets/lessons/mines.txt")
    }

    fn has_hit_mine(&self) -> bool {
        self.field().outcome() == Some(Outcome::Lost)
    }

    fn start(&self) -> Option<Target> {
        self.awaited_start().map(Target::Square)
    }

    fn field_size(&self) -> Option<Size> {
        Some(self.field().size())
    }

    fn is_uncovered(&self, square: Square) -> bool {
        matches!(self.field().face(square), Face::Open(_))
    }

    fn code(&self) -> Option<String> {
        self.is_over().then(|| board_code(&self.log(Ticks::ZERO)))?.map(|code| code.to_string())
    }

    fn replay_targets(&self, last: Option<Step>, next: Option<Step>) -> [Option<Target>; 2] {
        [last, next].map(|step| match step? {
            Step::Mines(Move::Dig(square) | Move::Chord(square) | Move::Mark(square, _)) => {
                Some(Target::Square(square))
            }
            Step::Mines(Move::Show) => Some(Target::Label("SHOW")),
            Step::Kalah(_) => None,
        })
    }

    fn animates(&self) -> bool {
        false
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

/// A chance in whole percent, where 0 and 100 are kept for certainty.
fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

pub fn read_code(game: Game, text: &str, words: &Words) -> Result<Given, String> {
    let code = text.parse::<BoardCode>();
    let code = code.map_err(|cause| say!(words, "bad-board", cause = cause.to_string()))?;
    if code.layout().size().mines() == 0 {
        return Err(say!(words, "bad-board", cause = say!(words, "board-has-no-mines")));
    }
    let size = code.layout().size().to_string();
    Given::board(game, &code).map_err(|_| say!(words, &format!("{game}-sizes"), size = size))
}
