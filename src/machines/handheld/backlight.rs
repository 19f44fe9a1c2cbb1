//! The handheld has nothing to load: its backlight comes on, and the first picture is sent to the panel.

use std::ops::Range;

use super::sounds::SWITCH;
use crate::gfx::{Frame, Rgb, rgb};
use crate::machines::raster::{self, BLACK, SPARE_PEN};
use crate::machines::{Moment, Sequence};

const LIGHTING: Range<u32> = 100..400;
/// The picture arrives a row at a time, and the glow of the empty panel is then lost in its contrast.
const SENDING: Range<u32> = 500..760;
const CLEARING: Range<u32> = 600..900;
const DIMMING: Range<u32> = 0..160;

/// The light that leaks through a panel with nothing on it.
const LEAK: Rgb = rgb(0x303c58);
/// How much of that lies over the picture at first.
const WASH: f32 = 0.5;

pub const START_UP: Sequence = Sequence {
    length: CLEARING.end,
    cues: &[(0, SWITCH)],
    power: 0..u32::MAX,
    drive: &[],
    draw: light,
};

pub const SHUT_DOWN: Sequence =
    Sequence { length: DIMMING.end + 60, cues: &[(0, SWITCH)], power: 0..0, drive: &[], draw: dim };

fn light(frame: &mut Frame, moment: Moment) {
    let mut empty = frame.bounds();
    empty.take_top((empty.h as f32 * moment.through(SENDING)) as i32);
    frame.fill(empty, SPARE_PEN);
    frame.set_palette(SPARE_PEN, &[LEAK]);
    raster::tint(frame, LEAK, WASH * (1.0 - moment.through(CLEARING)));
    raster::warm(frame, moment, LIGHTING);
}

fn dim(frame: &mut Frame, moment: Moment) {
    raster::tint(frame, BLACK, moment.through(DIMMING));
}
