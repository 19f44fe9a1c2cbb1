//! The touches that make a script's `swipe` and `pinch`. They take no time, so nothing glides on.

use crate::cabinet::Cabinet;
use crate::gfx::Point;
use crate::input::TouchPhase::{Down, Move, Up};
use crate::input::{Input, Touch, TouchPhase};
use crate::render::Projection;

/// How far from the pointer each of two fingers is when they are closest, in pixels.
const CLOSEST: f32 = 100.0;

const fn touch(finger: i64, phase: TouchPhase, at: Point) -> Input {
    Input::Touch(Touch { finger, phase, at })
}

/// `way` is along the window's axes, which `--rotate` may have turned.
pub fn swipe(cabinet: &Cabinet, way: Point) -> Vec<Input> {
    let (from, upright) = (cabinet.picture().pointer(), Projection::of(cabinet).upright);
    let to = from + (upright.locate(way) - upright.locate(Point::default()));
    vec![touch(0, Down, from), touch(0, Move, to), touch(0, Up, to)]
}

/// The pointer is left where it was.
pub fn pinch(cabinet: &Cabinet, factor: f32) -> Vec<Input> {
    let (middle, start) = (cabinet.picture().pointer(), CLOSEST / factor.min(1.0));
    let pair = |phase, reach: f32| {
        [-1, 1]
            .map(|side| touch(side.into(), phase, middle.shifted(side * reach.round() as i32, 0)))
    };
    let touches = [pair(Down, start), pair(Move, start * factor), pair(Up, start * factor)];
    touches.into_iter().flatten().chain([Input::Point(middle)]).collect()
}
