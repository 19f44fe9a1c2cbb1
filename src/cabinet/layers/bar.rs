//! What the panel shrinks to while a finger plays a field: Dig/Flag, and a few small buttons.
//!
//! The small ones keep their distance from the squares, and `Menu`, which does no harm, is the
//! nearest of them to Dig/Flag.

use super::parts::buttons::Situation;
use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::display::{PanelPlace, Side, button_side};
use crate::gfx::Rect;
use crate::widgets::{Button, Fonts, Response, Surface, present_buttons, scenery};
use crate::words::message;

/// In dots.
const PADDING: i32 = 2;

pub struct Bar;

impl Layer for Bar {
    /// A newcomer has no panel to read the rules on.
    fn post(&self, content: &mut PanelContent, view: &View) {
        if view.has_bar() && offers_lesson(&Situation::of(view)) && !view.status.menu_open {
            content.notice.get_or_insert_with(|| view.shared.instruction(message!("mines-moves")));
        }
    }

    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        let Some(viewport) = view.arrangement().viewport else { return };
        let Some(PanelPlace { slot, side }) = viewport.bar else { return };
        surface.panel = Some(slot);
        surface.hit("", slot, Response::None);
        scenery::board(surface, slot);

        let situation = Situation::of(view);
        let (small, unit) =
            (small_buttons(&situation, view), button_side(view.arrangement(), viewport.density));
        let inside = slot.inset(scenery::RIM + PADDING, scenery::RIM + PADDING);
        let (small_cells, large_cells) = match side {
            Side::Below => cells_below(inside, small.len(), unit),
            Side::Beside => cells_beside(inside, small.len(), unit),
        };
        let large = situation.dig_and_flag(view.shared);
        present_buttons(surface, large.iter().zip(large_cells));
        let fonts = std::mem::replace(&mut surface.fonts, Fonts::USUAL);
        present_buttons(surface, small.iter().zip(small_cells));
        surface.fonts = fonts;
    }
}

fn offers_lesson(situation: &Situation) -> bool {
    situation.is_untouched && situation.offers_lesson() && !situation.can_take_back
}

fn small_buttons(situation: &Situation, view: &View) -> Vec<Button> {
    let shared = view.shared;
    let hint = shared.button(message!("Hint"), "hint", Action::Hint);
    let mut buttons = match view.games.has_given_up() {
        _ if offers_lesson(situation) => {
            vec![
                shared
                    .button(message!("Show me how"), "teach", Action::Lesson)
                    .lit_if(shared.kiosk),
            ]
        }
        true => vec![shared.button(message!("Take back"), "undo", Action::TakeBack), hint],
        false => vec![shared.button(message!("New game"), "new", Action::NewGame), hint],
    };
    buttons.extend(situation.tilt(shared));
    buttons.push(shared.button(message!("Menu"), "menu", Action::Menu));
    buttons
}

/// The small buttons' cells, and those of Dig and Flag. `unit` is a small button's side.
fn cells_below(mut bar: Rect, count: usize, unit: i32) -> (Vec<Rect>, [Rect; 2]) {
    let large = bar.take_right((bar.w * 2 / 5).min(6 * unit));
    let mut small = bar.take_left((bar.w - unit / 4).min(8 * unit));
    let small = small.take_bottom(unit);
    ((0..count).map(|at| small.column(at, count)).collect(), [0, 1].map(|at| large.column(at, 2)))
}

fn cells_beside(mut bar: Rect, count: usize, unit: i32) -> (Vec<Rect>, [Rect; 2]) {
    let mut large = bar.take_bottom((bar.h * 2 / 5).min(4 * unit));
    let mut small = bar.take_right(bar.w - unit / 2);
    let height = ((small.h - unit / 4) / count as i32).min(unit);
    ((0..count).map(|_| small.take_top(height)).collect(), [large.take_top(large.h / 2), large])
}
