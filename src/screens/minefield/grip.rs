//! The mouse buttons in the field: what each order of presses and releases means.

use crate::games::mines::MinesPlay;
use crate::input::Mouse;
use crate::mines::{Face, Field, Move, Square};
use crate::screens::Context;

/// What the next release does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Armed {
    Dig,
    Chord,
    /// The right button is down on a number. Unless the left joins it, that is a wasted click.
    Nothing(Square),
}

/// Lasts from a press in the field until every button is up again.
#[derive(Debug, Clone, Default)]
pub struct Grip {
    held: Vec<Mouse>,
    armed: Option<Armed>,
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
        match (button, under) {
            (Mouse::Left, _) if alone && !context.shift => self.armed = Some(Armed::Dig),
            (Mouse::Right, Some(square)) if alone => match play.field().face(square) {
                Face::Covered(_) => play.cycle_mark(square, context.settings.marks, context.now),
                _ => self.armed = Some(Armed::Nothing(square)),
            },
            _ => self.armed = Some(Armed::Chord),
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
        if let Some(Armed::Nothing(square)) = self.armed.take() {
            play.waste_right_click(square);
        }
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
            Armed::Nothing(_) => return None,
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
