//! One finger on a square: a tap, a hold, or a slide that cancels.

use super::Cabinet;
use crate::gfx::{Point, Rect};
use crate::mines::{Face, Square};
use crate::play::Play;
use crate::screens::Event;
use crate::time::Ticks;

#[derive(Debug, Clone, Copy)]
pub struct Touch {
    pub square: Square,
    pub rect: Rect,
    pub start: Point,
    pub since: Ticks,
}

impl Touch {
    /// Whether a finger that is now `at` has slid more than half a square.
    pub fn has_slid(&self, at: Point) -> bool {
        let travel = at - self.start;
        travel.x.abs() * 2 > self.rect.w || travel.y.abs() * 2 > self.rect.h
    }
}

impl Cabinet {
    pub(super) fn hold_length(&self) -> Ticks {
        Ticks::from_ms(self.lent.settings.hold_ms.get().into())
    }

    /// Ends the touch, if there is one, as a tap or as a hold.
    pub(super) fn end_touch(&mut self, held: bool) {
        let Some(Touch { square, .. }) = self.touch.take() else { return };
        let Some(Play::Mines(play)) = self.stage.screen.play() else { return };
        // A number cannot be flagged, so a tap on one chords whichever way the switch stands.
        let taps_number = !held && matches!(play.field().face(square), Face::Open(_));
        let digs = taps_number || held == self.tap_flags;
        self.deliver(if digs { Event::TouchDig(square) } else { Event::TouchFlag(square) });
    }
}
