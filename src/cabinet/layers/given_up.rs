//! Says that the game which `New game` has replaced can still be taken back.

use crate::cabinet::bulletin::Bulletin;
use crate::cabinet::layer::{Commands, Layer, Notification, Remark};
use crate::cabinet::view::View;

pub struct GivenUp;

impl Layer for GivenUp {
    /// Without a panel the words would lie over the new game, so they stay only for a moment.
    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        if *notification == Notification::GivenUp && !view.has_panel() {
            out.push(Notification::Notice(Remark::unasked(
                view.shared.instruction("given-up-briefly"),
            )));
        }
    }

    fn post(&self, bulletin: &mut Bulletin, view: &View) {
        if view.games.has_given_up() && view.has_panel() && !view.status.menu_open {
            bulletin.remark = Some(view.shared.instruction("given-up"));
        }
    }
}
