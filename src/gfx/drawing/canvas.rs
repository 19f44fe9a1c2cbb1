//! A part of a frame while drawings are painted on it.
//!
//! Each pixel holds a ramp and an exact tone, so that lights and shadows add up before they are
//! dithered, once, to the ramp's pens.

use std::ops::Range;

use super::outline::Outline;
use super::{Area, Figure, Materials, Pair, Shape};
use crate::gfx::{Frame, Pen, Point, Rect, TONES_PER_PEN, dither};

/// The lamp hangs above, and a little to the left.
const TO_LAMP: Pair = [-0.436, -0.9];
/// A texture's grey that leaves a tone as it is.
const MID_GREY: f32 = 128.0;
/// A soft light is worked out at so many points of its fade along a row, and is straight between them.
const FADE_POINTS: f32 = 16.0;
/// Points that are closer than this save no time.
const LEAST_FADE_STEP: i32 = 2;

pub struct Canvas<'a> {
    part: Rect,
    screen: Rect,
    materials: &'a Materials,
    ramps: Vec<u8>,
    /// In percent of each pixel's ramp.
    tones: Vec<f32>,
}

impl<'a> Canvas<'a> {
    /// `screen` is what a drawing's `around` goes round.
    pub fn new(part: Rect, screen: Rect, materials: &'a Materials) -> Self {
        let pixels = part.area() as usize;
        Self { part, screen, materials, ramps: vec![0; pixels], tones: vec![0.0; pixels] }
    }

    pub const fn screen(&self) -> Rect {
        self.screen
    }

    pub fn meets(&self, rect: Rect) -> bool {
        !self.part.overlap(rect).is_empty()
    }

    /// `scale` is the pixels to one of the shape's units.
    pub(super) fn fill(&mut self, outline: &Outline, shape: &Shape, scale: f32) {
        let (blur, Area { x, y, w, h }) = (shape.softness * scale / 2.0, outline.bounds);
        let margin = blur.ceil() as i32 + 1;
        let reach = Rect::new(x as i32, y as i32, w as i32, h as i32).inset(-margin, -margin);
        let reach = reach.overlap(self.part);
        let is_plain_light =
            shape.material.is_none() && shape.relief.is_none() && shape.edge == 0.0;
        match (2.0 * blur / FADE_POINTS) as i32 {
            _ if reach.is_empty() => {}
            step @ LEAST_FADE_STEP.. if is_plain_light => {
                self.fill_softly(reach, outline, shape, blur, step)
            }
            _ => self.fill_exactly(reach, outline, shape, blur, scale),
        }
    }

    fn fill_exactly(
        &mut self,
        reach: Rect,
        outline: &Outline,
        shape: &Shape,
        blur: f32,
        scale: f32,
    ) {
        let slope = shape.relief.map_or(0.0, |relief| (relief.width * scale).max(1.0));
        let rim = slope.max(blur).max(if shape.edge == 0.0 { 0.0 } else { 1.0 });
        for row in reach.y..reach.bottom() {
            let (mut column, straight) = (reach.x, straight_part(outline, shape, scale, row));
            while column < reach.right() {
                let middle = [column as f32 + 0.5, row as f32 + 0.5];
                let distance = outline.distance(middle);
                // Nothing changes before the rim can be reached, so far from it whole runs are alike.
                let clear = (distance - blur).max(-distance - rim) as i32;
                let alike = if straight.contains(&column) { straight.end - column } else { 1 };
                let run = Rect::new(column, row, clear.max(alike).min(reach.right() - column), 1);
                column = run.right();
                if distance >= blur {
                    continue;
                }
                let mut extra = if distance > -1.0 { shape.edge } else { 0.0 };
                if let Some(relief) = shape.relief.filter(|_| distance > -slope) {
                    let steepness =
                        if relief.is_rounded { 1.0 + (distance + 0.5) / slope } else { 1.0 };
                    extra += relief.strength * steepness * facing(outline, middle, distance);
                }
                let share = faded(distance, blur);
                self.paint_run(run, outline.bounds, shape, extra, |_| share);
            }
        }
    }

    /// The points are `step` apart from the frame's edge, so that any part comes out as in the whole.
    fn fill_softly(&mut self, reach: Rect, outline: &Outline, shape: &Shape, blur: f32, step: i32) {
        let first = reach.x - reach.x.rem_euclid(step);
        for row in reach.y..reach.bottom() {
            let share = |x: i32| faded(outline.distance([x as f32 + 0.5, row as f32 + 0.5]), blur);
            let mut next = share(first);
            for left in (first..reach.right()).step_by(step as usize) {
                let start = std::mem::replace(&mut next, share(left + step));
                let (run, rise) = (Rect::new(left, row, step, 1), (next - start) / step as f32);
                if start > 0.0 || next > 0.0 {
                    let share = |x: i32| start + rise * (x - left) as f32;
                    self.paint_run(run.overlap(reach), outline.bounds, shape, 0.0, share);
                }
            }
        }
    }

    /// `share` is how much of a light falls in a column.
    fn paint_run(
        &mut self,
        run: Rect,
        bounds: Area,
        shape: &Shape,
        extra: f32,
        share: impl Fn(i32) -> f32,
    ) {
        let first = ((run.y - self.part.y) * self.part.w + run.x - self.part.x) as usize;
        let pixels = first..first + run.w as usize;
        let tones = &mut self.tones[pixels.clone()];
        if let Some(ramp) = shape.material {
            self.ramps[pixels].fill(ramp);
            tones.fill(0.0);
        }
        let [top, bottom] = shape.tones;
        let down = ((run.y as f32 + 0.5 - bounds.y) / bounds.h).clamp(0.0, 1.0);
        let (tone, gain) = (top + (bottom - top) * down + extra, shape.across / bounds.w);
        let middle = bounds.centre()[0];
        for (x, pixel) in (run.x..run.right()).zip(tones.iter_mut()) {
            *pixel += (tone + gain * (x as f32 - middle)) * share(x);
        }
        if let Some((texture, depth)) = shape.texture {
            let texture = self.materials.texture(texture);
            let Rect { w, h, .. } = texture.bounds();
            let (greys, mut left) = (texture.row(run.y.rem_euclid(h)), run.x);
            while left < run.right() {
                let greys = &greys[left.rem_euclid(w) as usize..];
                let pixels = tones[(left - run.x) as usize..].iter_mut().zip(greys);
                for (x, (pixel, &grey)) in (left..run.right()).zip(pixels) {
                    *pixel += (f32::from(grey) - MID_GREY) * depth / (2.0 * MID_GREY) * share(x);
                }
                left += greys.len() as i32;
            }
        }
    }

    pub fn finish(self, frame: &mut Frame) {
        let mut pixels = self.ramps.iter().zip(&self.tones);
        for (start, row) in frame.rows_mut(self.part) {
            for ((x, pen), (&ramp, &tone)) in (start.x..).zip(row).zip(&mut pixels) {
                let pens = self.materials.pens(ramp);
                let last = i32::from(pens.end - pens.start - 1);
                let tone = tone / 100.0 * (last * TONES_PER_PEN) as f32 + 0.5;
                *pen = pens.start + dither(tone as i32, Point { x, ..start }).clamp(0, last) as Pen;
            }
        }
    }
}

/// How much of a light falls at this distance from its outline.
fn faded(distance: f32, blur: f32) -> f32 {
    let fade = (0.5 - distance / (2.0 * blur).max(f32::EPSILON)).clamp(0.0, 1.0);
    fade * fade * (3.0 - 2.0 * fade)
}

/// The columns of a row that are well nearer to a box's top or bottom than to its sides and corners.
/// They are all alike.
fn straight_part(outline: &Outline, shape: &Shape, scale: f32, row: i32) -> Range<i32> {
    const SPARE: f32 = 2.0;
    let (Figure::Box { radius, .. } | Figure::Around { radius, .. }) = shape.figure else {
        return 0..0;
    };
    let (Area { x, y, w, h }, middle) = (outline.bounds, row as f32 + 0.5);
    let inset = (radius * scale).max((middle - y).min(y + h - middle)) + SPARE;
    (x + inset) as i32..(x + w - inset) as i32
}

/// How squarely the nearest edge faces the lamp, from -1 to 1.
fn facing(outline: &Outline, [x, y]: Pair, distance: f32) -> f32 {
    const NUDGE: f32 = 0.125;
    let outward =
        [[x + NUDGE, y], [x, y + NUDGE]].map(|at| (outline.distance(at) - distance) / NUDGE);
    outward[0] * TO_LAMP[0] + outward[1] * TO_LAMP[1]
}
