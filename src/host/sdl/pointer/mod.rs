//! Mice and touchpads as the one pointer, and the fingers on a touch panel.

#[cfg(test)]
mod tests;

use sdl2::event::Event;
use sdl2::mouse::MouseButton;
use sdl2::sys::{SDL_GetTouchDeviceType, SDL_TouchDeviceType};

use super::console;
use crate::gfx::Point;
use crate::input::{self, Button, Input, Mouse, TouchPhase};
use crate::render::Layout;

/// `SDL_MOUSE_TOUCHID`: a touch that is really a mouse or a trackpad.
const MOUSE_AS_TOUCH: i64 = -1;

/// How the display's upright pixels lie under the window's points.
pub struct Surroundings {
    pub layout: Layout,
    /// Physical pixels to a point.
    pub density: f32,
    /// The mouse gives only its travel, which goes along the picture's axes and not the display's.
    pub is_steered: bool,
    pub devices: Devices,
}

/// What the devices are, by SDL's numbers for them.
#[derive(Clone, Copy)]
pub struct Devices {
    pub mouse: fn(u32) -> console::Mouse,
    pub touch: fn(i64) -> Touch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Screen,
    /// A touchpad that moves the pointer only if we do that.
    Pad,
    /// A touchpad that the window system has made a mouse of.
    Ignored,
}

impl Devices {
    pub const DESKTOP: Self = Self {
        mouse: |_| console::Mouse::Relative,
        touch: |id| if is_touchpad(id) { Touch::Ignored } else { Touch::Screen },
    };
    pub const CONSOLE: Self = Self {
        mouse: console::Mouse::numbered,
        touch: |id| if is_touchpad(id) { Touch::Pad } else { Touch::Screen },
    };
}

fn is_touchpad(id: i64) -> bool {
    use SDL_TouchDeviceType::{
        SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE, SDL_TOUCH_DEVICE_INDIRECT_RELATIVE,
    };
    // SAFETY: the call takes a plain number. The binding has no safe form of it.
    let kind = unsafe { SDL_GetTouchDeviceType(id) };
    id == MOUSE_AS_TOUCH
        || matches!(kind, SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE | SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
}

impl Surroundings {
    fn under_mouse(&self, point: Point) -> Point {
        let pixel = |point: i32| ((point as f32 + 0.5) * self.density).floor() as i32;
        self.layout.locate(Point::new(pixel(point.x), pixel(point.y)))
    }

    /// A finger's place is a share of the window's width and height.
    fn under_finger(&self, x: f32, y: f32) -> Point {
        let window = self.layout.window();
        let pixel = |share: f32, side: i32| ((share * side as f32) as i32).min(side - 1);
        self.layout.locate(Point::new(pixel(x, window.w), pixel(y, window.h)))
    }

    fn upright_sides(&self) -> [f32; 2] {
        [self.layout.columns.length, self.layout.rows.length].map(|side| side as f32)
    }
}

#[derive(Default)]
pub struct Pointer {
    /// Where the cabinet was last told that it is.
    told: Option<Point>,
    /// Where travel alone has taken it, until a device says where it is.
    steered: Option<[f32; 2]>,
    /// The device and number of the newest finger on a touchpad, which is the only one that counts.
    on_pad: Option<(i64, i64)>,
}

impl Pointer {
    pub fn translate(&mut self, event: &Event, around: &Surroundings) -> Vec<Input> {
        let touch = |id| (around.devices.touch)(id);
        let (place, press) = match *event {
            Event::MouseMotion { which, x, y, xrel, yrel, .. } => {
                self.steered.take_if(|_| !around.is_steered);
                let travel = [xrel, yrel].map(|points| points as f32 * around.density);
                (Some(self.mouse_place(which, Point::new(x, y), travel, around)), None)
            }
            Event::MouseButtonDown { which, mouse_btn, x, y, .. } => {
                let place = self.mouse_place(which, Point::new(x, y), [0.0; 2], around);
                // A script that is being shown may have pointed elsewhere since.
                self.told = None;
                (Some(place), button(mouse_btn).map(Input::Down))
            }
            Event::MouseButtonUp { which, mouse_btn, x, y, .. } => {
                let place = self.mouse_place(which, Point::new(x, y), [0.0; 2], around);
                (Some(place), button(mouse_btn).map(Input::Up))
            }
            Event::FingerDown { touch_id, finger_id, x, y, .. }
            | Event::FingerMotion { touch_id, finger_id, x, y, .. }
            | Event::FingerUp { touch_id, finger_id, x, y, .. }
                if touch(touch_id) == Touch::Screen =>
            {
                let phase = match event {
                    Event::FingerDown { .. } => TouchPhase::Down,
                    Event::FingerUp { .. } => TouchPhase::Up,
                    _ => TouchPhase::Move,
                };
                let at = around.under_finger(x, y);
                (self.told, self.steered) = (Some(at), None);
                return vec![Input::Touch(input::Touch { finger: finger_id, phase, at })];
            }
            Event::FingerDown { touch_id, finger_id, .. } if touch(touch_id) == Touch::Pad => {
                self.on_pad = Some((touch_id, finger_id));
                (None, None)
            }
            Event::FingerMotion { touch_id, finger_id, dx, dy, .. }
                if self.on_pad == Some((touch_id, finger_id)) =>
            {
                // A stroke across the pad is one across the picture.
                let [width, height] = around.upright_sides();
                (Some(self.steer([dx * width, dy * height], around)), None)
            }
            _ => (None, None),
        };
        let motion = place.filter(|&at| self.told.replace(at) != Some(at));
        motion.map(Input::Point).into_iter().chain(press).collect()
    }

    /// `at` is where SDL takes the mouse to be.
    fn mouse_place(
        &mut self,
        id: u32,
        at: Point,
        travel: [f32; 2],
        around: &Surroundings,
    ) -> Point {
        let is_travelling = around.is_steered || self.steered.is_some();
        match (around.devices.mouse)(id) {
            // A touchpad has axes as a panel has, and its click is at the pointer.
            console::Mouse::Panel([x, y]) if (around.devices.touch)(id.into()) == Touch::Screen => {
                self.steered = None;
                around.under_finger(x, y)
            }
            _ if is_travelling => self.steer(travel, around),
            _ => around.under_mouse(at),
        }
    }

    fn steer(&mut self, travel: [f32; 2], around: &Surroundings) -> Point {
        let sides = around.upright_sides();
        let last = self.told.map(|at| [at.x as f32, at.y as f32]);
        let from = self.steered.or(last).unwrap_or(sides.map(|side| side / 2.0));
        let [x, y] = [0, 1].map(|axis| (from[axis] + travel[axis]).min(sides[axis] - 1.0).max(0.0));
        self.steered = Some([x, y]);
        Point::new(x as i32, y as i32)
    }
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Mouse(Mouse::Left)),
        MouseButton::Middle => Some(Button::Mouse(Mouse::Middle)),
        MouseButton::Right => Some(Button::Mouse(Mouse::Right)),
        MouseButton::X1 | MouseButton::X2 | MouseButton::Unknown => None,
    }
}
