//! Gamepads, which a browser only lets a page poll.

use serde::Deserialize;

use super::bridge::Call;
use crate::input::{Input, Pad};
use crate::runner::controller::{Reading, furthest};

/// The places in the standard mapping. 6 and 7 are the triggers.
const BUTTONS: [(usize, Pad); 15] = [
    (0, Pad::A),
    (1, Pad::B),
    (2, Pad::X),
    (3, Pad::Y),
    (4, Pad::LeftShoulder),
    (5, Pad::RightShoulder),
    (8, Pad::Back),
    (9, Pad::Start),
    (10, Pad::LeftStick),
    (11, Pad::RightStick),
    (12, Pad::Up),
    (13, Pad::Down),
    (14, Pad::Left),
    (15, Pad::Right),
    (16, Pad::Guide),
];

#[derive(Deserialize)]
struct Gamepad {
    pressed: Vec<bool>,
    axes: Vec<f32>,
}

#[derive(Default)]
pub struct Gamepads {
    any: bool,
    last: Reading,
}

impl Gamepads {
    /// Whether one was plugged in at the last poll.
    pub fn any(&self) -> bool {
        self.any
    }

    /// What has changed. An unplugged gamepad lets go of everything.
    pub fn poll(&mut self) -> Vec<Input> {
        let pads: Vec<Gamepad> = Call::Gamepads.try_ask().unwrap_or_default();
        let is_held = |place: usize| pads.iter().any(|pad| pad.pressed.get(place) == Some(&true));
        let held = BUTTONS.iter().filter(|&&(place, _)| is_held(place));
        let reading = Reading {
            held: held.map(|&(_, pad)| pad).collect(),
            stick: furthest(pads.iter().filter_map(|pad| pad.axes.first_chunk().copied())),
            acceleration: None,
        };
        self.any = !pads.is_empty();
        let old = std::mem::replace(&mut self.last, reading);
        self.last.changes_from(&old)
    }
}
