//! The browser's pointer events as the cabinet's inputs.

use serde::Deserialize;

use crate::gfx::Point;
use crate::input::{Button, Input, Mouse};
use crate::render::Layout;

/// The bits of `buttons`.
const BUTTONS: [(u32, Mouse); 3] = [(1, Mouse::Left), (2, Mouse::Right), (4, Mouse::Middle)];
/// Ends every press without a release, which would dig.
const CANCEL: [Input; 2] = [Input::Focus(false), Input::Focus(true)];

/// The fields of a `PointerEvent`.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct PointerEvent {
    phase: Phase,
    id: i64,
    /// A pen counts as a finger.
    mouse: bool,
    buttons: u32,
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
    /// The newest finger, which is the only one that counts.
    finger: Option<i64>,
}

impl Pointers {
    pub fn translate(&mut self, event: PointerEvent, layout: &Layout) -> Vec<Input> {
        let pixel = Point::new(event.x.floor() as i32, event.y.floor() as i32);
        let at = layout.locate(pixel);
        let is_newest = self.finger == Some(event.id);
        match event.phase {
            Phase::Cancel if event.mouse || is_newest => {
                *self = Self::default();
                CANCEL.into()
            }
            _ if event.mouse => self.tell(at).into_iter().chain(self.hold(event.buttons)).collect(),
            Phase::Down => {
                (self.finger, self.told) = (Some(event.id), Some(at));
                vec![Input::Point(at), Input::Down(Button::Finger)]
            }
            Phase::Move if is_newest => self.tell(at).into_iter().collect(),
            Phase::Up if is_newest => {
                self.finger = None;
                vec![Input::Up(Button::Finger)]
            }
            _ => Vec::new(),
        }
    }

    fn tell(&mut self, at: Point) -> Option<Input> {
        (self.told.replace(at) != Some(at)).then_some(Input::Point(at))
    }

    fn hold(&mut self, buttons: u32) -> impl Iterator<Item = Input> + use<> {
        let changed = std::mem::replace(&mut self.buttons, buttons) ^ buttons;
        BUTTONS.into_iter().filter(move |(bit, _)| changed & bit != 0).map(move |(bit, button)| {
            let change = if buttons & bit == 0 { Input::Up } else { Input::Down };
            change(Button::Mouse(button))
        })
    }
}
