//! Says that the game which `New game` has replaced can still be taken back.

use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::state::{CabinetEvent, Commands, Notice};
use crate::words::message;

pub struct GivenUp;

impl Layer for GivenUp {
    /// Without a panel the words would lie over the new game, so they stay only for a moment.
    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        if *event == CabinetEvent::GivenUp && !view.has_panel() {
            out.push(CabinetEvent::Notice(Notice::unasked(
                view.shared.instruction(message!("given-up-briefly")),
            )));
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        if view.games.has_given_up() && view.has_panel() && !view.status.menu_open {
            content.notice = Some(view.shared.instruction(message!("given-up")));
        }
    }
}
