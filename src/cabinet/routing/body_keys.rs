//! The keys on the handheld's body, pressed with the pointer. They arrive as a keyboard's would.

use crate::cabinet::Cabinet;
use crate::input::{Input, Key, Stroke};

/// Those that the pointer has put down. One pointer cannot hold two, so a modifier stays down until
/// the next key has come up, or until it is pressed again.
#[derive(Default)]
pub struct BodyKeys(Vec<Key>);

impl Cabinet {
    pub(super) fn press_body_key(&mut self, key: Key) {
        if self.body_keys.0.contains(&key) {
            self.body_keys.0.retain(|&held| held != key);
            return self.type_on_body(Input::KeyUp(key));
        }
        self.body_keys.0.push(key);
        let [ctrl, alt, shift] =
            [Key::Ctrl, Key::Alt, Key::Shift].map(|it| self.body_keys.0.contains(&it));
        self.type_on_body(Input::KeyDown(Stroke { ctrl, alt, shift, ..Stroke::plain(key) }));
    }

    pub(in crate::cabinet) fn release_body_key(&mut self, key: Key) {
        // Ctrl and Alt would let a kiosk's visitor make the operator's chord, which ends the program.
        let is_operators = self.shared.kiosk && matches!(key, Key::Ctrl | Key::Alt);
        if !key.is_modifier() || is_operators {
            while let Some(key) = self.body_keys.0.pop() {
                self.type_on_body(Input::KeyUp(key));
            }
        }
    }

    fn type_on_body(&mut self, input: Input) {
        let device = self.shared.controls.device();
        self.input(input);
        self.shared.controls.keep_device(device);
    }
}
