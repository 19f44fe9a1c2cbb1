//! What a player has to know to lose nothing: that a write has failed, that the browser may erase
//! everything, and how to take it all elsewhere.

use serde_json::{Map, Value};

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, Effect, Output, StoreRequest};
use crate::gfx::Rect;
use crate::widgets::{ALARM, Align, SHADOW, Surface};
use crate::words::{message, say};

/// In dots.
const TAG_PADDING: i32 = 4;

/// Where the warning that the browser may erase everything stands. It shows with one result.
#[derive(Default, PartialEq, Eq)]
pub enum Safekeeping {
    #[default]
    Silent,
    AwaitingResult,
    Warning,
}

impl Layer for Safekeeping {
    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match action {
            Action::Export => {
                *self = Self::Silent;
                out.push(Effect::Store(StoreRequest::Export));
            }
            Action::Import if view.shared.in_browser() => out.push(Output::ChooseZip),
            Action::Import => out.reply(say!(view.words(), "how-to-import")),
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, _: &mut Commands) {
        let is_over = view.is_players() && view.play().is_some_and(|play| play.is_over());
        if *event == CabinetEvent::MayBeErased || *self == Self::AwaitingResult {
            *self = if is_over { Self::Warning } else { Self::AwaitingResult };
        } else if !is_over {
            *self = Self::Silent;
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        if !view.has_ended() || !view.is_players() || view.status.menu_open {
            return;
        }
        let shared = view.shared;
        if *self == Self::Warning {
            content.notice = Some(shared.instruction(message!("may-be-erased")));
        }
        if *self == Self::Warning || (shared.is_unsaved && shared.in_browser()) {
            let export = shared.button(message!("Export"), "download", Action::Export);
            content.card.buttons.push(vec![export]);
        }
    }

    /// The mark is a tag in a corner where the panel, or the bar, has no button.
    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        let Some(panel) = surface.panel.filter(|_| view.shared.is_unsaved) else { return };
        let (text, font) = (say!(view.words(), "unsaved"), surface.fonts.small);
        let (mut top, width) =
            (Rect { h: font.height() + 2, ..panel }, font.width(&text) + 2 * TAG_PADDING);
        let tag = if view.has_bar() { top.take_left(width) } else { top.take_right(width) };
        surface.plate(tag, ALARM, SHADOW);
        surface.text(tag, &text, font, Align::Centre, ALARM);
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        state.insert("unsaved".into(), view.shared.is_unsaved.into());
    }
}
