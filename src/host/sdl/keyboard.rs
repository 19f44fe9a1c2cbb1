//! SDL's keys as the cabinet's.

use std::collections::HashMap;

use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::input::{Direction, Input, Key, Stroke};

const IS_MAC: bool = cfg!(target_os = "macos");
const CMD: Mod = Mod::LGUIMOD.union(Mod::RGUIMOD);

#[derive(Default)]
pub struct Keyboard {
    /// What each held key went down as, since Num Lock may change before it comes up.
    places: HashMap<Option<Scancode>, Key>,
}

impl Keyboard {
    pub fn translate(&mut self, event: &Event) -> Option<Input> {
        match *event {
            Event::KeyDown { scancode, keycode, keymod, repeat: false, .. } => {
                let stroke = stroke(scancode, keycode, keymod);
                self.places.insert(scancode, stroke.place);
                if IS_MAC && keymod.intersects(CMD) {
                    with_cmd(stroke)
                } else {
                    Some(Input::KeyDown(stroke))
                }
            }
            Event::KeyUp { scancode, .. } => self.places.remove(&scancode).map(Input::KeyUp),
            _ => None,
        }
    }
}

/// A Mac's usual shortcuts. Any other is the system's, such as Cmd+H, and must not reach a game.
fn with_cmd(stroke: Stroke) -> Option<Input> {
    let pressed = |key, ctrl| Input::KeyDown(Stroke { key, ctrl, ..stroke });
    match stroke.key {
        Key::Char('q' | 'w') => Some(Input::Close),
        Key::Char('n') => Some(pressed(Key::F(2), false)),
        Key::Char(',') => Some(pressed(Key::F(1), false)),
        Key::Char('z' | 'c' | 'v') => Some(pressed(stroke.key, true)),
        _ => None,
    }
}

/// A label that is not Latin, as on a Russian keyboard, gives way to the US key in its place.
fn stroke(scancode: Option<Scancode>, keycode: Option<Keycode>, held: Mod) -> Stroke {
    // A Mac has no Num Lock.
    let has_digits = held.contains(Mod::NUMMOD) || IS_MAC;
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
    fn cmd_starts_a_game_takes_back_and_quits_and_is_otherwise_left_to_the_mac() {
        let plain = |letter| Stroke::plain(Key::Char(letter));
        let expected = [
            Some(Input::KeyDown(Stroke { key: Key::F(2), ..plain('n') })),
            Some(Input::KeyDown(Stroke { ctrl: true, ..plain('z') })),
            Some(Input::Close),
            None,
        ];
        assert_eq!(['n', 'z', 'q', 'h'].map(|letter| with_cmd(plain(letter))), expected);
    }
}
