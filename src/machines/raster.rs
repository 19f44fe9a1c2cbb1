//! A picture coming and going on a display. It is all done with the frame's own pens and palette.

use std::ops::Range;

use super::mechanics::SWITCH;
use super::{Moment, Sequence};
use crate::gfx::{Frame, Pen, Point, Rect, Rgb, SCREEN_PENS, rgb};

pub const BLACK: Rgb = rgb(0x000000);
const WHITE: Rgb = rgb(0xffffff);
const AFTERGLOW: Rgb = rgb(0xdcf0ff);

/// No screen uses its last few pens.
pub const SPARE_PEN: Pen = SCREEN_PENS as Pen - 1;
const GLOW_STEPS: Pen = 16;
const FIRST_GLOW: Pen = SPARE_PEN - GLOW_STEPS;

/// Without power the picture falls to a line, the line to a dot, and the dot fades.
const TO_A_LINE: Range<u32> = 0..140;
const TO_A_DOT: Range<u32> = 140..260;
const FADING: Range<u32> = 260..420;
/// How far the line's glow reaches, as a share of the picture's height.
const GLOW_REACH: f32 = 0.022;

pub const COLLAPSE: Sequence =
    Sequence { length: FADING.end, cues: &[(0, SWITCH)], power: 0..0, drive: &[], draw: collapse };

fn mixed(from: Rgb, to: Rgb, part: f32) -> Rgb {
    let channel = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * part;
    std::array::from_fn(|place| channel(from[place], to[place]).round() as u8)
}

/// Moves every colour `part` of the way to this one.
pub fn tint(frame: &mut Frame, colour: Rgb, part: f32) {
    frame.set_palette(0, &frame.palette().map(|own| mixed(own, colour, part)));
}

/// A cold tube is dark, and has its full brightness by the end of `span`.
pub fn warm(frame: &mut Frame, moment: Moment, span: Range<u32>) {
    tint(frame, BLACK, 1.0 - moment.eased_through(span));
}

/// One colour, in pen 0 so that the border has it too.
pub fn blank(frame: &mut Frame, colour: Rgb) {
    frame.set_palette(0, &[colour]);
    frame.fill(frame.bounds(), 0);
}

/// Draws what is in `from` at the place and size of `to`, with black around it.
pub fn deflect(frame: &mut Frame, from: Rect, to: Rect) {
    let (picture, width) = (frame.pens().to_vec(), frame.format().width);
    // Pen 0 is the border's too, and that goes black.
    frame.set_palette(SPARE_PEN, &[frame.palette()[0]]);
    blank(frame, BLACK);
    frame.repaint(to, |at, _| {
        let Point { x, y } = at - to.origin();
        let (x, y) = (from.x + x * from.w / to.w, from.y + y * from.h / to.h);
        match picture[(y * width + x) as usize] {
            0 => SPARE_PEN,
            pen => pen,
        }
    });
}

fn collapse(frame: &mut Frame, moment: Moment) {
    let view = moment.view;
    if moment.ms < TO_A_LINE.end {
        // The same beam falls on less and less glass, which is so much the brighter.
        let fallen = moment.eased_through(TO_A_LINE);
        let height = (view.h as f32 * (1.0 - fallen)).ceil() as i32;
        tint(frame, WHITE, fallen.powi(3));
        deflect(frame, view, view.centred(view.w, height));
    } else {
        let half_width = view.w as f32 / 2.0 * (1.0 - moment.eased_through(TO_A_DOT));
        glow(frame, view, half_width, 1.0 - moment.through(FADING));
    }
}

/// A level line through the middle of `view`, which is a dot if it has no width.
fn glow(frame: &mut Frame, view: Rect, half_width: f32, brightness: f32) {
    blank(frame, BLACK);
    let shade = |step: Pen| {
        let nearness = f32::from(step) / f32::from(GLOW_STEPS - 1);
        mixed(BLACK, AFTERGLOW, nearness * brightness)
    };
    frame.set_palette(FIRST_GLOW, &Vec::from_iter((0..GLOW_STEPS).map(shade)));
    let (middle, tallness) = (view.centre(), frame.format().pixel_height as f32);
    let reach = view.h as f32 * tallness * GLOW_REACH;
    frame.repaint(view.centred(view.w, 2 * reach as i32 + 2), |at, _| {
        let Point { x, y } = at - middle;
        let distance = (x.abs() as f32 - half_width).max(0.0).hypot(y as f32 * tallness);
        // The core is burnt out to white, and a halo falls away from it.
        let light = (1.6 * (1.0 - distance / reach).max(0.0).powi(3)).min(1.0);
        FIRST_GLOW + (light * f32::from(GLOW_STEPS - 1)).round() as Pen
    });
}
