//! What can be pressed on the machine's case: the monitor's button, and the handheld's keys.

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::settings::SettingKey;
use crate::widgets::{Response, Surface};

pub struct CaseControls;

impl Layer for CaseControls {
    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        let arrangement = view.arrangement();
        let Some(case) = arrangement.case() else { return };
        let display = arrangement.display.bounds();
        let button = case.button(display).filter(|_| !view.shared.hides(SettingKey::Filter));
        let button = button.map(|rect| ("Monitor button", rect, Response::Act(Action::Tube)));
        let keys = case.keys().map(|(it, cell)| (it.name, cell, Response::Key(it.key)));
        for (name, rect, response) in keys.chain(button) {
            if display.contains(rect.centre()) {
                surface.hit(name, arrangement.in_dots(rect.overlap(display)), response);
            }
        }
    }
}
