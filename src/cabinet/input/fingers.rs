//! The fingers on a display: the newest is the pointer, and two that come together are a pinch.

use crate::gfx::Point;
use crate::input::{Button, Input, Touch, TouchPhase};
use crate::time::Ticks;

/// A finger that has been down for longer is a resting hand, or dirt on the glass.
const RESTING: Ticks = Ticks::from_seconds(1);

/// Two fingers have moved.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pinch {
    /// The point between them, before and after.
    pub from: Point,
    pub to: Point,
    /// Over 1 if they have spread.
    pub factor: f32,
}

#[derive(Debug, PartialEq)]
pub enum Gesture {
    Pointer(Vec<Input>),
    Pinch(Pinch),
}

#[derive(Default)]
pub enum Fingers {
    #[default]
    None,
    /// Any that came before it no longer count.
    One {
        last: Touch,
        since: Ticks,
    },
    Two([Touch; 2]),
}

impl Fingers {
    /// `can_pinch` says whether there is a field, and `is_dragging` whether a finger has hold of it.
    pub fn follow(
        &mut self,
        touch: Touch,
        now: Ticks,
        can_pinch: bool,
        is_dragging: bool,
    ) -> Gesture {
        let Touch { finger, phase, at } = touch;
        let inputs = match (&mut *self, phase) {
            (&mut Self::One { last, since }, TouchPhase::Down)
                if can_pinch && last.finger != finger && (is_dragging || now < since + RESTING) =>
            {
                *self = Self::Two([last, touch]);
                vec![Input::Cancel]
            }
            (Self::Two(pair), TouchPhase::Down) if pair.iter().all(|it| it.finger != finger) => {
                *pair = [pair[1], touch];
                Vec::new()
            }
            (_, TouchPhase::Down) => {
                *self = Self::One { last: touch, since: now };
                vec![Input::Point(at), Input::Down(Button::Finger)]
            }
            (Self::One { last, .. }, TouchPhase::Move)
                if last.finger == finger && last.at != at =>
            {
                *last = touch;
                vec![Input::Point(at)]
            }
            (Self::One { last, .. }, TouchPhase::Up) if last.finger == finger => {
                *self = Self::None;
                vec![Input::Up(Button::Finger)]
            }
            (Self::Two(pair), TouchPhase::Move) => {
                let before = *pair;
                *pair = before.map(|it| if it.finger == finger { touch } else { it });
                return Gesture::Pinch(Pinch::between(before, *pair));
            }
            // The finger that is left does nothing more.
            (Self::Two(pair), TouchPhase::Up) if pair.iter().any(|it| it.finger == finger) => {
                *self = Self::None;
                Vec::new()
            }
            _ => Vec::new(),
        };
        Gesture::Pointer(inputs)
    }
}

impl Pinch {
    fn between(before: [Touch; 2], after: [Touch; 2]) -> Self {
        let middle = |[one, other]: [Touch; 2]| one.at.toward(other.at, 0.5);
        let spread = |[one, other]: [Touch; 2]| (one.at - other.at).length().max(1.0);
        Self { from: middle(before), to: middle(after), factor: spread(after) / spread(before) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use TouchPhase::{Down, Move, Up};

    /// Each touch is its time in seconds, its finger, its phase and its x.
    fn followed(touches: &[(u64, i64, TouchPhase, i32)]) -> Vec<Gesture> {
        let mut fingers = Fingers::default();
        let follow = |&(seconds, finger, phase, x)| {
            let touch = Touch { finger, phase, at: Point::new(x, 0) };
            fingers.follow(touch, Ticks::from_seconds(seconds), true, false)
        };
        touches.iter().map(follow).filter(|it| *it != Gesture::Pointer(Vec::new())).collect()
    }

    fn press(x: i32) -> Gesture {
        Gesture::Pointer(vec![Input::Point(Point::new(x, 0)), Input::Down(Button::Finger)])
    }

    #[test]
    fn a_pinch_cancels_the_first_fingers_press_and_ends_in_no_release() {
        let heard = followed(&[
            (0, 1, Down, 10),
            (0, 2, Down, 30),
            (0, 2, Move, 50),
            (0, 2, Up, 50),
            (0, 1, Move, 0),
            (0, 1, Up, 0),
        ]);
        let pinch = Pinch { from: Point::new(20, 0), to: Point::new(30, 0), factor: 2.0 };
        assert_eq!(
            heard,
            [press(10), Gesture::Pointer(vec![Input::Cancel]), Gesture::Pinch(pinch)]
        );
    }

    #[test]
    fn a_new_finger_replaces_one_that_rests() {
        let heard = followed(&[(0, 1, Down, 10), (5, 2, Down, 30), (5, 1, Up, 10), (5, 2, Up, 30)]);
        assert_eq!(
            heard,
            [press(10), press(30), Gesture::Pointer(vec![Input::Up(Button::Finger)])]
        );
    }
}
