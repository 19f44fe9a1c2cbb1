//! Controllers that are polled, as inputs.

use std::time::Duration;

use crate::input::{Acceleration, Input, Lean, Pad};

/// Shorter than any press, and than the tilt's samples.
pub const POLL_EVERY: Duration = Duration::from_millis(10);
/// A stick at rest trembles by less than this.
const REST: f32 = 0.05;

/// Every controller that is plugged in, read as one.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub held: Vec<Pad>,
    pub stick: Lean,
    pub acceleration: Option<Acceleration>,
}

impl Reading {
    pub fn changes_from(&self, old: &Self) -> Vec<Input> {
        let released = old.held.iter().filter(|pad| !self.held.contains(pad));
        let pressed = self.held.iter().filter(|pad| !old.held.contains(pad));
        released
            .map(|&pad| Input::PadUp(pad))
            .chain(pressed.map(|&pad| Input::PadDown(pad)))
            .chain((self.stick != old.stick).then_some(Input::Stick(self.stick)))
            .chain(
                (self.acceleration != old.acceleration)
                    .then_some(Input::Accelerometer(self.acceleration)),
            )
            .collect()
    }
}

/// The stick that leans furthest, unless all are at rest.
pub fn furthest(leans: impl Iterator<Item = Lean>) -> Lean {
    let leaning = leans.filter(|&lean| reach(lean) > REST);
    leaning.max_by(|&a, &b| reach(a).total_cmp(&reach(b))).unwrap_or_default()
}

/// How far a stick is from its middle.
pub fn reach([x, y]: Lean) -> f32 {
    x.hypot(y)
}
