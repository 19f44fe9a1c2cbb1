//! A field of Minesweeper in words, for a screen reader.

use super::MinesPlay;
use crate::games::{PlaceKind, Spoken, SpokenPlace};
use crate::mines::{Face, Field, Mark, Move, Square};
use crate::time::Ticks;
use crate::widgets::Target;
use crate::words::{Words, message, say};

pub fn spoken(play: &MinesPlay, since: usize, words: &Words) -> Spoken {
    let (field, size) = (play.field(), play.field().size());
    let place = |square| SpokenPlace {
        target: Some(Target::Square(square)),
        name: name(field.face(square), words),
        kind: match field.face(square) {
            Face::Covered(Mark::None | Mark::Question) => PlaceKind::Undecided,
            Face::Open(_) => PlaceKind::Open,
            _ => PlaceKind::Other,
        },
    };
    let row = |row| (0..size.cols()).map(|col| place(Square::new(col, row))).collect();
    Spoken {
        rows: (0..size.rows()).map(row).collect(),
        status: (!play.is_over()).then(|| say!(words, "spoken-mines", mines = field.mines_left())),
        news: Vec::from_iter(last_move(play, since, words)),
    }
}

fn name(face: Face, words: &Words) -> String {
    let key = match face {
        Face::Open(number @ 1..) => return number.to_string(),
        Face::Open(0) => message!("square-blank"),
        Face::Covered(Mark::None) => message!("square-covered"),
        Face::Covered(Mark::Flag) => message!("square-flag"),
        Face::Covered(Mark::Question) => message!("square-question"),
        Face::Mine => message!("square-mine"),
        Face::Hit => message!("square-hit"),
        Face::WrongFlag => message!("square-wrong-flag"),
    };
    say!(words, key)
}

/// What the square of the last move shows now, and how much the moves after `since` have opened.
fn last_move(play: &MinesPlay, since: usize, words: &Words) -> Option<String> {
    let (moves, field) = (play.log(Ticks::ZERO).moves, play.field());
    let (earlier, later) = moves.split_at_checked(since)?;
    let (Move::Dig(square) | Move::Chord(square) | Move::Mark(square, _)) = later.last()?.step
    else {
        return None;
    };
    let mut before = Field::new(field.size());
    field.layout().into_iter().for_each(|layout| _ = before.lay(layout.clone()));
    earlier.iter().for_each(|timed| _ = before.apply(timed.step));
    let is_open = |field: &Field, square| matches!(field.face(square), Face::Open(_));
    let opened = field.size().squares().filter(|&it| is_open(field, it) && !is_open(&before, it));
    let others = opened.filter(|&it| it != square).count();
    Some(say!(words, "spoken-move", square = name(field.face(square), words), others = others))
}
