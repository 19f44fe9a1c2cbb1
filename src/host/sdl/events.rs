//! SDL's events as the cabinet's inputs.

use std::collections::HashMap;

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::gfx::Point;
use crate::input::{Button, Direction, Input, Key, Mouse, Stroke};
use crate::render::Layout;

/// `SDL_MOUSE_TOUCHID`: a touch that is really a mouse or a trackpad.
const MOUSE_AS_TOUCH: i64 = -1;

/// How the display's upright pixels lie under the window's points.
pub struct Surroundings {
    pub layout: Layout,
    /// Physical pixels to a point.
    pub density: f32,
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
}

#[derive(Default)]
pub struct Translator {
    /// Where the cabinet was last told that the pointer is.
    told: Option<Point>,
    /// The device and number of the newest finger, which is the only one that counts.
    finger: Option<(i64, i64)>,
    /// What each held key went down as, since Num Lock may change before it comes up.
    places: HashMap<Option<Scancode>, Key>,
}

impl Translator {
    pub fn translate(&mut self, event: &Event, around: &Surroundings) -> Vec<Input> {
        let (motion, other) = match *event {
            Event::KeyDown { scancode, keycode, keymod, repeat: false, .. } => {
                let stroke = stroke(scancode, keycode, keymod);
                self.places.insert(scancode, stroke.place);
                (None, Some(Input::KeyDown(stroke)))
            }
            Event::KeyUp { scancode, .. } => {
                (None, self.places.remove(&scancode).map(Input::KeyUp))
            }
            Event::MouseMotion { x, y, .. } => (self.move_mouse(Point::new(x, y), around), None),
            Event::MouseButtonDown { mouse_btn, x, y, .. } => {
                // A script that is being shown may have pointed elsewhere since.
                self.told = None;
                (self.move_mouse(Point::new(x, y), around), button(mouse_btn).map(Input::Down))
            }
            Event::MouseButtonUp { mouse_btn, x, y, .. } => {
                (self.move_mouse(Point::new(x, y), around), button(mouse_btn).map(Input::Up))
            }
            Event::FingerDown { touch_id, finger_id, x, y, .. } if touch_id != MOUSE_AS_TOUCH => {
                (self.finger, self.told) = (Some((touch_id, finger_id)), None);
                (self.tell(around.under_finger(x, y)), Some(Input::Down(Button::Finger)))
            }
            Event::FingerMotion { touch_id, finger_id, x, y, .. }
                if self.finger == Some((touch_id, finger_id)) =>
            {
                (self.tell(around.under_finger(x, y)), None)
            }
            Event::FingerUp { touch_id, finger_id, .. }
                if self.finger == Some((touch_id, finger_id)) =>
            {
                self.finger = None;
                (None, Some(Input::Up(Button::Finger)))
            }
            Event::Window { win_event, .. } => (None, window_input(win_event)),
            Event::Quit { .. } => (None, Some(Input::Close)),
            _ => (None, None),
        };
        motion.into_iter().chain(other).collect()
    }

    fn move_mouse(&mut self, point: Point, around: &Surroundings) -> Option<Input> {
        self.tell(around.under_mouse(point))
    }

    fn tell(&mut self, at: Point) -> Option<Input> {
        (self.told.replace(at) != Some(at)).then_some(Input::Point(at))
    }
}

fn window_input(event: WindowEvent) -> Option<Input> {
    match event {
        WindowEvent::FocusGained => Some(Input::Focus(true)),
        WindowEvent::FocusLost | WindowEvent::Minimized => Some(Input::Focus(false)),
        WindowEvent::Close => Some(Input::Close),
        _ => None,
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

/// A label that is not Latin, as on a Russian keyboard, gives way to the US key in its place.
fn stroke(scancode: Option<Scancode>, keycode: Option<Keycode>, held: Mod) -> Stroke {
    // A Mac has no Num Lock.
    let has_digits = held.contains(Mod::NUMMOD) || cfg!(target_os = "macos");
    let navigation = scancode.filter(|_| !has_digits).and_then(keypad_navigation);
    let place = navigation.unwrap_or_else(|| place(scancode));
    Stroke {
        key: navigation.or_else(|| Key::named(&keycode?.name())).unwrap_or(place),
        place,
        ctrl: held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD),
        alt: held.intersects(Mod::LALTMOD | Mod::RALTMOD),
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
    }
}

/// What a key of the keypad is with Num Lock off.
fn keypad_navigation(scancode: Scancode) -> Option<Key> {
    Some(match scancode {
        Scancode::Kp8 => Key::Arrow(Direction::Up),
        Scancode::Kp2 => Key::Arrow(Direction::Down),
        Scancode::Kp4 => Key::Arrow(Direction::Left),
        Scancode::Kp6 => Key::Arrow(Direction::Right),
        Scancode::Kp7 => Key::Home,
        Scancode::Kp1 => Key::End,
        Scancode::KpPeriod => Key::Delete,
        Scancode::Kp0 | Scancode::Kp3 | Scancode::Kp5 | Scancode::Kp9 => Key::Other,
        _ => return None,
    })
}

fn place(scancode: Option<Scancode>) -> Key {
    match scancode {
        // On a Mac, SDL names these `Option`.
        Some(Scancode::LAlt | Scancode::RAlt) => Key::Alt,
        _ => scancode.and_then(|scancode| Key::named(scancode.name())).unwrap_or(Key::Other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Extent;
    use crate::play::Rotation;

    fn around(density: f32) -> Surroundings {
        let size = Extent::new(960, 540);
        Surroundings {
            layout: Layout::placed(size.bounds(), size.bounds(), size, Rotation::Upright),
            density,
        }
    }

    fn motion(x: i32, y: i32) -> Input {
        Input::Point(Point::new(x, y))
    }

    #[test]
    fn a_key_has_a_label_and_a_place() {
        let cyrillic = Keycode::from_i32('а' as i32).unwrap();
        for (scancode, keycode, key, place) in [
            (Scancode::Semicolon, Keycode::M, Key::Char('m'), Key::Char(';')),
            (Scancode::F, cyrillic, Key::Char('f'), Key::Char('f')),
            (Scancode::Kp7, Keycode::KP_7, Key::Char('7'), Key::Char('7')),
            (Scancode::KpEnter, Keycode::KP_ENTER, Key::Return, Key::Return),
            (Scancode::CapsLock, Keycode::ESCAPE, Key::Escape, Key::Other),
            (
                Scancode::Left,
                Keycode::LEFT,
                Key::Arrow(Direction::Left),
                Key::Arrow(Direction::Left),
            ),
            (Scancode::RCtrl, Keycode::RCTRL, Key::Ctrl, Key::Ctrl),
            (Scancode::LGui, Keycode::LGUI, Key::Other, Key::Other),
        ] {
            let stroke = stroke(Some(scancode), Some(keycode), Mod::NUMMOD);
            assert_eq!(stroke, Stroke { place, ..Stroke::plain(key) });
        }
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn without_num_lock_the_keypad_has_arrows_and_no_digits() {
        let pressed = |scancode, keycode| stroke(Some(scancode), Some(keycode), Mod::NOMOD);
        assert_eq!(
            pressed(Scancode::Kp2, Keycode::KP_2),
            Stroke::plain(Key::Arrow(Direction::Down))
        );
        assert_eq!(pressed(Scancode::Kp3, Keycode::KP_3).digit(), None);
    }

    #[test]
    fn a_click_on_a_hidpi_display_is_on_its_pixel() {
        let (timestamp, window_id, which, clicks, mouse_btn) = (0, 0, 0, 1, MouseButton::Right);
        let click = Event::MouseButtonDown {
            timestamp,
            window_id,
            which,
            clicks,
            mouse_btn,
            x: 101,
            y: 50,
        };
        let mut translator = Translator::default();
        let heard = translator.translate(&click, &around(2.0));
        assert_eq!(heard, [motion(203, 101), Input::Down(Button::Mouse(Mouse::Right))]);
    }

    #[test]
    fn a_new_finger_replaces_the_old() {
        macro_rules! finger {
            ($kind:ident, $finger_id:expr, $x:expr) => {{
                let (timestamp, touch_id, y, dx, dy, pressure) = (0, 7, 0.5, 0.0, 0.0, 1.0);
                Event::$kind {
                    timestamp,
                    touch_id,
                    finger_id: $finger_id,
                    x: $x,
                    y,
                    dx,
                    dy,
                    pressure,
                }
            }};
        }
        let events = [
            finger!(FingerDown, 1, 0.0),
            finger!(FingerDown, 2, 0.5),
            finger!(FingerMotion, 1, 0.25),
            finger!(FingerUp, 1, 0.25),
            finger!(FingerMotion, 2, 1.0),
            finger!(FingerUp, 2, 1.0),
        ];
        let (mut translator, around) = (Translator::default(), around(1.0));
        let heard: Vec<_> =
            events.iter().flat_map(|event| translator.translate(event, &around)).collect();
        let (down, up) = (Input::Down(Button::Finger), Input::Up(Button::Finger));
        assert_eq!(heard, [motion(0, 270), down, motion(480, 270), down, motion(959, 270), up]);
    }
}
