//! Gives a finger's field the room that the panel and the case had, where that is of use.
//!
//! The panel shrinks to a bar. When it has something to say, it opens over the field and moves nothing.

use super::arrangement::{Arrangement, Backdrop};
use super::sharing::{NARROWEST_PANEL, PanelPlace, Side, half_of};
use super::viewport::{COMFORTABLE, LARGEST, Pose, Viewport};
use super::{Display, in_dots};
use crate::gfx::{Point, Rect};
use crate::screens::FieldPlace;

/// The side of one of the bar's small buttons, in points. A small display has at least so many across.
const BUTTON: f32 = 44.0;
const BUTTONS_ACROSS: i32 = 8;
/// In dots: room for a word of a label.
const NARROWEST_BAR: i32 = 72;
/// Squares that are already large enough must gain this much for the panel to shrink.
const LEAST_GAIN: f32 = 1.1;

/// A field that a finger plays.
#[derive(Debug, Clone, Copy)]
pub struct Fingered {
    pub field: FieldPlace,
    /// As the finger has left it.
    pub pose: Option<Pose>,
    /// The part of the screen that a first pose is centred on.
    pub middle: Point,
    /// There is a result, a review or a lesson to show.
    pub is_panel_open: bool,
    /// A kiosk's panel has the rules and the label, and so shrinks only if it must.
    pub keeps_panel: bool,
}

/// In dots.
pub fn button_side(arrangement: &Arrangement, density: f32) -> i32 {
    let Arrangement { room, dot, fingertip, .. } = *arrangement;
    in_dots((BUTTON * density) as i32, dot).min(room.w.min(room.h) / BUTTONS_ACROSS).max(fingertip)
}

/// The bar keeps its small buttons most of a button's side away from the squares.
fn bar_in(room: Rect, button: i32) -> PanelPlace {
    match room.w > room.h {
        true => PanelPlace::along(Side::Beside, room, (button * 9 / 4).max(NARROWEST_BAR)),
        false => PanelPlace::along(Side::Below, room, button * 7 / 4),
    }
}

impl Fingered {
    /// `usual` is the arrangement for a mouse, and `alone` the same with no panel.
    pub(super) fn arrange(
        self,
        usual: Arrangement,
        alone: Arrangement,
        display: Display,
        wants_panel: bool,
    ) -> Arrangement {
        let (Arrangement { room, dot, .. }, density) = (alone, display.density);
        let button = button_side(&alone, density);
        let bar = bar_in(room, button);
        let panel = half_of(room, bar.side);
        let has_panel = wants_panel && panel.slot.w.min(panel.slot.h) >= NARROWEST_PANEL;
        let is_open = has_panel && self.is_panel_open;
        // With no panel, the menu's tab has a strip of its own.
        let tab = PanelPlace::along(Side::Beside, room, alone.fingertip);
        let taken = if has_panel { bar } else { tab };
        let stage = taken.leaves(room).times(dot);
        let mut viewport = Viewport {
            field: self.field,
            picture: usual.view,
            stage,
            clear: stage,
            strip_height: button * dot,
            density,
            bar: (has_panel && !is_open).then_some(bar),
            pose: Pose::WHOLE,
        };

        let pitch = (usual.game.w * self.field.square.w) as f32 / usual.view.w as f32;
        let gains = pitch < LARGEST * density && viewport.least_pitch() >= pitch * LEAST_GAIN;
        if pitch >= COMFORTABLE * density && (self.keeps_panel || !has_panel || !gains) {
            return usual;
        }
        if is_open {
            viewport.clear = panel.leaves(room).times(dot);
        }
        let pose =
            self.pose.map_or_else(|| viewport.opening(self.middle), |it| viewport.limited(it));
        let view = viewport.view(pose);
        Arrangement {
            view,
            game: viewport.place(pose, view),
            backdrop: if usual.backdrop == Backdrop::Black {
                Backdrop::Black
            } else {
                Backdrop::Wall
            },
            panel: is_open.then_some(panel),
            viewport: Some(Viewport { pose, ..viewport }),
            ..alone
        }
    }
}
