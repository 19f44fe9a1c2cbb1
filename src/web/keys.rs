//! The browser's key events as the cabinet's inputs, less those that are the browser's shortcuts.

use std::collections::HashMap;

use serde::Deserialize;

use crate::cabinet::BROWSERS_KEYS;
use crate::input::{Input, Key, Stroke};

/// The keys of a US keyboard whose codes are not their labels.
const SIGNS: [(&str, char); 11] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];

/// The fields of a `KeyboardEvent`.
#[derive(Debug, Default, Deserialize)]
pub struct KeyEvent {
    down: bool,
    repeat: bool,
    key: String,
    code: String,
    ctrl: bool,
    alt: bool,
    shift: bool,
    meta: bool,
}

impl KeyEvent {
    /// Whether the browser is to do nothing with it, such as scroll or search.
    pub fn is_taken(&self) -> bool {
        let is_idle = |key| matches!(key, Key::Shift | Key::Ctrl | Key::Alt | Key::Other);
        self.stroke().is_some_and(|stroke| !is_idle(stroke.key))
    }

    /// `None` for a shortcut of the browser's. Ctrl+V is one, and comes back as a paste.
    fn stroke(&self) -> Option<Stroke> {
        // Num Lock decides what a key of the keypad is.
        let on_keypad = self.code.starts_with("Numpad").then(|| self.label()).flatten();
        let place = on_keypad.or_else(|| place(&self.code)).unwrap_or(Key::Other);
        let key = self.label().unwrap_or(place);
        // A Mac's Command does what Ctrl does elsewhere.
        let (ctrl, alt, shift) = (self.ctrl || self.meta, self.alt, self.shift);
        let is_ours = match (key, ctrl, alt) {
            (Key::Shift | Key::Ctrl | Key::Alt, ..) | (Key::Return, false, true) => true,
            (Key::Char('z' | 'c'), true, false) => !shift,
            (Key::F(number), false, false) => !BROWSERS_KEYS.contains(&number),
            _ => !ctrl && !alt,
        };
        is_ours.then_some(Stroke { key, place, ctrl, alt, shift })
    }

    /// A label that is not Latin, or that Shift has changed, gives way to the US key in its place.
    fn label(&self) -> Option<Key> {
        let is_sign = |key: &Key| matches!(key, Key::Char(sign) if !sign.is_ascii_alphabetic());
        named(&self.key).filter(|key| !(self.shift && is_sign(key)))
    }
}

/// A browser's names are nearly SDL's.
fn named(name: &str) -> Option<Key> {
    Key::named(&name.trim_start_matches("Arrow").replace("Control", "Ctrl"))
}

fn place(code: &str) -> Option<Key> {
    let sign = SIGNS.iter().find(|&&(listed, _)| listed == code).map(|&(_, sign)| Key::Char(sign));
    let printed = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
    let twin = code.strip_suffix("Left").or(code.strip_suffix("Right"));
    sign.or_else(|| [Some(code), printed, twin].into_iter().flatten().find_map(named))
}

#[derive(Default)]
pub struct Keyboard {
    /// What each held key went down as, by its code.
    places: HashMap<String, Key>,
}

impl Keyboard {
    pub fn translate(&mut self, event: &KeyEvent) -> Vec<Input> {
        if event.repeat {
            return Vec::new();
        }
        // A Mac reports no release while Command is held, so a second press stands for one.
        let released = self.places.remove(&event.code).map(Input::KeyUp);
        let pressed = event.stroke().filter(|_| event.down);
        self.places.extend(pressed.map(|stroke| (event.code.clone(), stroke.place)));
        released.into_iter().chain(pressed.map(Input::KeyDown)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(key: &str, code: &str) -> KeyEvent {
        KeyEvent { down: true, key: key.into(), code: code.into(), ..KeyEvent::default() }
    }

    #[test]
    fn a_key_has_a_label_and_a_place() {
        for (event, key, place) in [
            (down("m", "Semicolon"), Key::Char('m'), Key::Char(';')),
            (down("а", "KeyF"), Key::Char('f'), Key::Char('f')),
            (down("&", "Digit1"), Key::Char('&'), Key::Char('1')),
            (down("7", "Numpad7"), Key::Char('7'), Key::Char('7')),
            (down("Home", "Numpad7"), Key::Home, Key::Home),
            (down(" ", "Space"), Key::Space, Key::Space),
            (down("F", "KeyF"), Key::Char('f'), Key::Char('f')),
            (down("Control", "ControlRight"), Key::Ctrl, Key::Ctrl),
        ] {
            assert_eq!(event.stroke(), Some(Stroke { place, ..Stroke::plain(key) }), "{event:?}");
        }
    }

    #[test]
    fn command_z_twice_is_two_presses_though_no_release_comes() {
        let (mut keyboard, undo) =
            (Keyboard::default(), KeyEvent { meta: true, ..down("z", "KeyZ") });
        let press = Input::KeyDown(Stroke { ctrl: true, ..Stroke::plain(Key::Char('z')) });
        assert_eq!(keyboard.translate(&undo), [press]);
        assert_eq!(keyboard.translate(&undo), [Input::KeyUp(Key::Char('z')), press]);
    }
}
