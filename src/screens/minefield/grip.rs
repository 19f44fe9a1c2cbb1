//! The mouse buttons in the field: what each order of presses and releases means.

use crate::input::Mouse;
use crate::mines::{Face, Field, Mark, Move, Square};
use crate::play::MinesPlay;
use crate::screens::Context;

/// What the next release does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Armed {
    Dig,
    Chord,
}

/// Lasts from a press in the field until every button is up again.
#[derive(Debug, Clone, Default)]
pub struct Grip {
    held: Vec<Mouse>,
    armed: Option<Armed>,
    /// The square that the right button has just marked and its mark before, in case a chord was meant.
    marked: Option<(Square, Mark)>,
}

impl Grip {
    /// `under` is the square under the pointer.
    pub fn press(
        &mut self,
        button: Mouse,
        under: Option<Square>,
        play: &mut MinesPlay,
        context: &Context,
    ) {
        let alone = self.held.is_empty();
        self.held.push(button);
        match button {
            Mouse::Left if alone && !context.shift => self.armed = Some(Armed::Dig),
            Mouse::Right if alone => {
                self.marked = under.and_then(|square| {
                    Some((square, play.cycle_mark(square, context.settings.marks, context.now)?))
                });
            }
            _ => {
                self.armed = Some(Armed::Chord);
                if let Some((square, mark)) = self.marked.take()
                    && under == Some(square)
                {
                    play.make(Move::Mark(square, mark), context.now);
                }
            }
        }
    }

    pub fn release(
        &mut self,
        button: Mouse,
        under: Option<Square>,
        play: &mut MinesPlay,
        context: &Context,
    ) {
        if !self.held.contains(&button) {
            return;
        }
        self.held.retain(|&held| held != button);
        let step = under.and_then(|square| self.move_at(square, play.field(), context));
        self.armed = None;
        if let Some(step) = step {
            play.make(step, context.now);
        }
    }

    pub fn is_over(&self) -> bool {
        self.held.is_empty()
    }

    /// The move that a release over `square` would make.
    pub fn move_at(&self, square: Square, field: &Field, context: &Context) -> Option<Move> {
        let click_chords =
            context.settings.click_chords && matches!(field.face(square), Face::Open(_));
        Some(match self.armed? {
            Armed::Dig if !click_chords => Move::Dig(square),
            Armed::Dig | Armed::Chord => Move::Chord(square),
        })
    }
}

/// Whether `square` is shown pressed while `step` waits for a release.
pub fn presses(step: Move, square: Square) -> bool {
    match step {
        Move::Dig(dug) => dug == square,
        Move::Chord(centre) => {
            centre.col.abs_diff(square.col) <= 1 && centre.row.abs_diff(square.row) <= 1
        }
        Move::Mark(..) | Move::Show => false,
    }
}
