//! What a kiosk adds to the panel: the operator's label, and a translation of what the screen says.

use super::parts::label;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::state::{CabinetEvent, Command, Commands, Role};
use crate::screens::ScreenId;
use crate::words::{Trouble, message, missing_letters};

pub struct Exhibit;

impl Layer for Exhibit {
    /// The labels in a language's file are proofread with the rest of that.
    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        let fault = |(name, text): (&str, String)| {
            let detail = format!("settings.toml, [labels] {name}: {}.", missing_letters(&text)?);
            Some(Trouble::new(message!("bad-label"), detail))
        };
        if *event == CabinetEvent::Started {
            out.extend(Command::report(view.shared.settings.labels().filter_map(fault).collect()));
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        if !matches!(view.role(), Role::Player | Role::Demo)
            || view.has_ended()
            || !view.has_panel()
        {
            return;
        }
        let screen = view.games.front().id();
        let screen = if screen.is_shelf() { ScreenId::Shelf } else { screen };
        content.label = label::blocks(&view.shared.label(screen.name()));
        if view.is_players() && view.words().language().language != "en" {
            content.card.caption = view.screen().narration(&view.context(), view.words());
        }
    }
}
