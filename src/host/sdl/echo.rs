//! One press that arrives twice, as a controller's button and as a key.
//!
//! A Steam Deck's desktop does that, with whatever keys its owner has chosen.

use std::time::Duration;

use crate::input::{Input, Key, Lean};

/// Longer than the two copies are ever apart, and shorter than a hand takes from one device to
/// the other.
const TOGETHER: Duration = Duration::from_millis(50);
/// A stick may send its arrow key from here on, which is sooner than it steps by itself.
const ARROW_LEAN: f32 = 0.2;

#[derive(Default)]
pub struct Echoes {
    /// The recent presses that nothing has echoed yet, and whether each was a key's.
    unanswered: Vec<(Duration, bool)>,
    stick: Lean,
}

impl Echoes {
    /// The first of the two counts. The other's release is harmless, as nothing waits for it.
    pub fn is_echo(&mut self, input: Input, now: Duration) -> bool {
        let is_key = match input {
            Input::KeyDown(stroke) if self.leans_toward(stroke.key) => return true,
            Input::KeyDown(_) => true,
            Input::PadDown(_) => false,
            Input::Stick(lean) => {
                self.stick = lean;
                return false;
            }
            _ => return false,
        };
        self.unanswered.retain(|&(at, _)| now <= at + TOGETHER);
        let original = self.unanswered.iter().position(|&(_, was_key)| was_key != is_key);
        match original {
            Some(place) => _ = self.unanswered.remove(place),
            None => self.unanswered.push((now, is_key)),
        }
        original.is_some()
    }

    fn leans_toward(&self, key: Key) -> bool {
        let Key::Arrow(direction) = key else { return false };
        let ([x, y], step) = (self.stick, direction.step());
        x * step.x as f32 + y * step.y as f32 > ARROW_LEAN
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Direction, Pad, Stroke};

    const A: Input = Input::PadDown(Pad::A);
    const RETURN: Input = Input::KeyDown(Stroke::plain(Key::Return));
    const LEFT: Input = Input::KeyDown(Stroke::plain(Key::Arrow(Direction::Left)));
    const RIGHT: Input = Input::KeyDown(Stroke::plain(Key::Arrow(Direction::Right)));

    /// Each input comes at its number of milliseconds.
    fn heard(inputs: &[(u64, Input)]) -> Vec<Input> {
        let mut echoes = Echoes::default();
        let inputs = inputs.iter().map(|&(ms, input)| (Duration::from_millis(ms), input));
        inputs.filter(|&(at, input)| !echoes.is_echo(input, at)).map(|(_, input)| input).collect()
    }

    #[test]
    fn a_press_counts_once_whichever_copy_comes_first() {
        assert_eq!(heard(&[(0, A), (8, RETURN), (200, RETURN), (210, A)]), [A, RETURN]);
    }

    #[test]
    fn two_buttons_at_once_both_count_and_so_does_a_keyboard_beside_a_controller() {
        let pad_left = Input::PadDown(Pad::Left);
        assert_eq!(heard(&[(0, A), (0, pad_left), (5, RETURN), (5, LEFT)]), [A, pad_left]);
        assert_eq!(heard(&[(0, A), (80, RETURN), (81, LEFT)]), [A, RETURN, LEFT]);
    }

    #[test]
    fn a_leaning_stick_silences_only_its_own_arrow() {
        let lean = Input::Stick([-0.4, 0.0]);
        assert_eq!(heard(&[(0, lean), (300, LEFT), (600, RIGHT)]), [lean, RIGHT]);
    }
}
