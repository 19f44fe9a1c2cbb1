//! What a machine shows and sounds while it starts or stops. Times are in milliseconds.

use std::ops::Range;

use super::{Lights, Sound};
use crate::gfx::{Frame, Rect};
use crate::settings::Workbench;

pub struct Sequence {
    pub length: u32,
    /// Each sound with its time, the earliest first.
    pub cues: &'static [(u32, Sound)],
    pub power: Range<u32>,
    /// When the drive's light is on.
    pub drive: &'static [Range<u32>],
    /// It is given the frame with the game's picture on it, and leaves as much of that as is to show.
    pub draw: fn(&mut Frame, Moment),
}

#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub ms: u32,
    pub workbench: Workbench,
    /// The part of the screen that the display shows.
    pub view: Rect,
}

impl Sequence {
    pub fn lights(&self, ms: u32) -> Lights {
        let drive = self.drive.iter().any(|span| span.contains(&ms));
        Lights { is_off: !self.power.contains(&ms), drive }
    }
}

impl Moment {
    /// How much of `span` has passed, from 0 to 1.
    pub fn through(self, span: Range<u32>) -> f32 {
        (self.ms.clamp(span.start, span.end) - span.start) as f32 / span.len() as f32
    }

    /// The same for something that gathers speed and slows down again.
    pub fn eased_through(self, span: Range<u32>) -> f32 {
        let part = self.through(span);
        part * part * (3.0 - 2.0 * part)
    }
}
