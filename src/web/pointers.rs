//! The browser's pointer events as the cabinet's inputs.

use serde::Deserialize;

use crate::gfx::Point;
use crate::input::{Button, Input, Mouse, Touch, TouchPhase};
use crate::render::Layout;

/// The bits of `buttons`.
const LEFT: u32 = 1;
const RIGHT: u32 = 2;
const MIDDLE: u32 = 4;
const BUTTONS: [(u32, Mouse); 3] =
    [(LEFT, Mouse::Left), (RIGHT, Mouse::Right), (MIDDLE, Mouse::Middle)];

/// The fields of a `PointerEvent`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PointerEvent {
    phase: Phase,
    id: i64,
    /// A pen counts as a finger.
    mouse: bool,
    buttons: u32,
    /// Ctrl is held on a Mac, where that makes a right click of a left one.
    mac_ctrl: bool,
    /// In the canvas's physical pixels.
    x: f32,
    y: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Down,
    Move,
    Up,
    /// The system has taken the gesture for itself.
    Cancel,
}

#[derive(Default)]
pub struct Pointers {
    /// Where the cabinet was last told that the pointer is. A click that stays put is no motion.
    told: Option<Point>,
    /// The mouse's. Only the first press and the last release of a chord come as such.
    buttons: u32,
    /// What the left button stands for while it is down. Letting go of Ctrl does not change it.
    left_as: Option<u32>,
}

impl Pointers {
    pub fn translate(&mut self, event: PointerEvent, layout: &Layout) -> Vec<Input> {
        let pixel = Point::new(event.x.floor() as i32, event.y.floor() as i32);
        let at = layout.locate(pixel);
        let phase = match event.phase {
            Phase::Cancel => {
                *self = Self::default();
                return vec![Input::Cancel];
            }
            _ if event.mouse => return self.tell(at).into_iter().chain(self.hold(event)).collect(),
            Phase::Down => TouchPhase::Down,
            Phase::Move => TouchPhase::Move,
            Phase::Up => TouchPhase::Up,
        };
        self.told = None;
        vec![Input::Touch(Touch { finger: event.id, phase, at })]
    }

    fn tell(&mut self, at: Point) -> Option<Input> {
        (self.told.replace(at) != Some(at)).then_some(Input::Point(at))
    }

    fn hold(&mut self, event: PointerEvent) -> impl Iterator<Item = Input> + use<> {
        let if_pressed_now = if event.mac_ctrl { RIGHT } else { LEFT };
        self.left_as = (event.buttons & LEFT != 0).then(|| self.left_as.unwrap_or(if_pressed_now));
        let buttons = (event.buttons & !LEFT) | self.left_as.unwrap_or(0);
        let changed = std::mem::replace(&mut self.buttons, buttons) ^ buttons;
        BUTTONS.into_iter().filter(move |(bit, _)| changed & bit != 0).map(move |(bit, button)| {
            let change = if buttons & bit == 0 { Input::Up } else { Input::Down };
            change(Button::Mouse(button))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_on_a_mac_makes_a_right_click_whichever_is_let_go_first() {
        let mut pointers = Pointers::default();
        let events =
            [(LEFT, true), (LEFT, false), (0, false), (LEFT, false), (LEFT, true), (0, true)];
        let inputs = events.into_iter().flat_map(|(buttons, mac_ctrl)| {
            let (phase, x, y) = (Phase::Move, 0.0, 0.0);
            pointers.hold(PointerEvent { phase, id: 1, mouse: true, buttons, mac_ctrl, x, y })
        });
        let click = |button| [Input::Down(button), Input::Up(button)];
        let clicks = [Mouse::Right, Mouse::Left].map(Button::Mouse).map(click);
        assert_eq!(inputs.collect::<Vec<_>>(), clicks.concat());
    }
}
