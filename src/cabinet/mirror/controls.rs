//! The buttons of a mirror: the cabinet's, and then the screen's own.

use serde::Serialize;

use crate::action::Action;
use crate::cabinet::contract::View;
use crate::widgets::{Hit, Response, Surface, Target, Written};
use crate::words::{Message, say};

/// The left arrow of each of the menu's values has this name, and follows its row.
const PREVIOUS_VALUE: &str = "Previous value";

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Control {
    target: String,
    name: String,
    is_enabled: bool,
    /// For a side of a switch.
    is_on: Option<bool>,
}

/// Each under a name of its own. A timeline has buttons that do the same, and so have the keys of
/// the handheld's body.
pub fn buttons(surface: &Surface) -> Vec<(String, Hit)> {
    let is_button = |hit: &&Hit| matches!(hit.response, Response::Act(_) | Response::None);
    let mut buttons: Vec<(String, Hit)> = Vec::new();
    for &hit in surface.hits.iter().filter(|hit| !hit.name.is_empty()).filter(is_button) {
        let row = buttons.last().filter(|_| hit.name == PREVIOUS_VALUE);
        let target =
            row.map_or(hit.name.to_owned(), |(row, _)| format!("{PREVIOUS_VALUE} of {row}"));
        // A control that has two names is one button.
        if buttons.iter().all(|(_, other)| other.rect != hit.rect) {
            buttons.push((target, hit));
        }
    }
    // What is on the machine's case is drawn first, and matters least.
    buttons.sort_by_key(|(_, hit)| {
        matches!(hit.response, Response::Act(Action::Tube | Action::SwitchOff))
    });
    buttons
}

/// A button is named by the words on it, which are taken out of `written`.
pub fn of(surface: &Surface, written: &mut Vec<Written>, view: &View) -> Vec<Control> {
    let mut controls: Vec<Control> = Vec::new();
    for (target, hit) in buttons(surface) {
        let mut label =
            Vec::from_iter(written.extract_if(.., |it| hit.rect.contains(it.rect.centre())));
        label.sort_by_key(|it| (it.rect.centre().y, it.rect.x));
        let name = match (hit.name, controls.last()) {
            (PREVIOUS_VALUE, Some(row)) => {
                say!(view.words(), "spoken-previous", option = &row.name)
            }
            ("Menu", _) if view.status.menu_open => say!(view.words(), "close"),
            _ if label.is_empty() => translated(hit.name, view),
            _ => Vec::from_iter(label.into_iter().map(|it| it.text)).join(" "),
        };
        let is_on = match hit.response {
            Response::Act(Action::TapFlags(flags)) => Some(flags == view.tap_flags()),
            _ => None,
        };
        controls.push(Control { target, name, is_enabled: hit.response != Response::None, is_on });
    }
    let spots = if view.status.menu_open { Vec::new() } else { view.screen_spots() };
    for (place, spot) in spots.iter().enumerate() {
        if let Target::Label(label) = spot.target
            && !spot.is_covered(&spots[..place])
            && !spot.rect.overlap(view.arrangement().view).is_empty()
            && controls.iter().all(|control| control.target != label)
        {
            let (target, name) = (label.to_owned(), label.to_owned());
            controls.push(Control { target, name, is_enabled: true, is_on: None });
        }
    }
    controls
}

/// For a button that shows only an icon.
fn translated(name: &'static str, view: &View) -> String {
    Message::if_any(name, "").map_or(name.to_owned(), |message| say!(view.words(), message))
}
