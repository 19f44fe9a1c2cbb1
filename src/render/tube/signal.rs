//! From the screen's pens to the light of a line in each physical column.

use std::ops::Range;

use fearless_simd::f32x4;
use fearless_simd::prelude::*;

use super::Tube;
use super::light::Light;
use super::lines::{Lines, VECTOR, vector};
use crate::gfx::Extent;
use crate::render::plane::Plane;

/// How the glow falls off along a line, and across the lines, which on a 1084 are twice as far apart.
const GLOW_ACROSS: [f32; 9] = [0.04, 0.08, 0.13, 0.16, 0.18, 0.16, 0.13, 0.08, 0.04];
const GLOW_DOWN: [f32; 5] = [0.08, 0.25, 0.34, 0.25, 0.08];
pub const GLOW_REACH: Extent =
    Extent::new(GLOW_ACROSS.len() as i32 / 2, GLOW_DOWN.len() as i32 / 2);

pub struct Signal<'a> {
    tube: &'a Tube,
    plane: &'a Plane,
    palette: [Light; 256],
    /// The physical columns, and the first of the screen's that they draw on.
    columns: Range<i32>,
    left: i32,
    /// The screen's columns that are read. Beyond the view, its edge is repeated.
    read: Vec<usize>,
    lines: Lines,
    /// The light above and below the last line, and that line with its glow.
    nearby: Vec<Light>,
    glowing: Vec<Light>,
}

impl<'a> Signal<'a> {
    pub fn new(tube: &'a Tube, plane: &'a Plane, columns: Range<i32>) -> Self {
        let (sources, reach) = (tube.across.sources(columns.clone()), tube.glow_reach());
        let (left, width) = (sources.start, sources.len().next_multiple_of(VECTOR));
        let read = left - reach.w..left + width as i32 + reach.w;
        let read: Vec<_> = read.map(|x| inside(x, &plane.layout.columns.shows)).collect();
        Self {
            tube,
            plane,
            palette: plane.palette.map(|colour| tube.response.light(colour)),
            columns,
            left,
            lines: Lines::new(2 * reach.h as usize + 1, read.len()),
            nearby: vec![Light::default(); read.len()],
            glowing: vec![Light::default(); width],
            read,
        }
    }

    #[inline(always)]
    pub fn trace<S: Simd>(&mut self, simd: S, y: i32, line: &mut [Light]) {
        let reach = self.tube.glow_reach().h;
        (y - reach..=y + reach).for_each(|y| self.load(y));
        let source = if reach > 0 {
            self.glow(simd, y);
            &self.glowing
        } else {
            self.lines.get(y)
        };
        let spread = self.tube.across.of(self.columns.clone());
        // With the count a constant, the usual cases have no inner loop.
        match self.tube.across.taps {
            1 => smear(simd, source, self.left, spread, 1, line),
            2 => smear(simd, source, self.left, spread, 2, line),
            3 => smear(simd, source, self.left, spread, 3, line),
            4 => smear(simd, source, self.left, spread, 4, line),
            taps => smear(simd, source, self.left, spread, taps, line),
        }
    }

    fn load(&mut self, y: i32) {
        let Self { tube, plane, palette, read, lines, .. } = self;
        let Some(line) = lines.vacancy(y) else { return };
        let start = inside(y, &plane.layout.rows.shows) * plane.format.width as usize;
        let line = line.iter_mut().zip(read.iter());
        if let Some(photo) = &plane.photo {
            let row = &photo.pixels()[start..];
            line.for_each(|(light, &x)| *light = tube.response.light(row[x].rgb()));
        } else {
            let row = &plane.pens[start..];
            line.for_each(|(light, &x)| *light = palette[usize::from(row[x])]);
        }
    }

    #[inline(always)]
    fn glow<S: Simd>(&mut self, simd: S, y: i32) {
        let lines: [_; GLOW_DOWN.len()] =
            std::array::from_fn(|line| self.lines.get(y - GLOW_REACH.h + line as i32));
        for (x, nearby) in (0..).step_by(VECTOR).zip(self.nearby.chunks_exact_mut(VECTOR)) {
            let mut sum = vector(simd, lines[0], x) * GLOW_DOWN[0];
            for line in 1..GLOW_DOWN.len() {
                sum += vector(simd, lines[line], x) * GLOW_DOWN[line];
            }
            sum.store_slice(nearby.as_flattened_mut());
        }
        let (own, glow) = (&self.lines.get(y)[GLOW_REACH.w as usize..], self.tube.model.glow);
        for (x, glowing) in (0..).step_by(VECTOR).zip(self.glowing.chunks_exact_mut(VECTOR)) {
            let nearby = &self.nearby[x..x + GLOW_ACROSS.len() + VECTOR - 1];
            let mut sum = vector(simd, own, x) * (1.0 - glow);
            for (column, weight) in GLOW_ACROSS.into_iter().enumerate() {
                sum += vector(simd, nearby, column) * (weight * glow);
            }
            sum.store_slice(glowing.as_flattened_mut());
        }
    }
}

fn inside(at: i32, shows: &Range<i32>) -> usize {
    at.clamp(shows.start, shows.end - 1) as usize
}

/// Spreads a line, which starts at the screen's column `left`, over physical columns.
#[inline(always)]
fn smear<S: Simd>(
    simd: S,
    source: &[Light],
    left: i32,
    (firsts, shares): (&[i32], &[f32]),
    taps: usize,
    line: &mut [Light],
) {
    for ((light, first), shares) in line.iter_mut().zip(firsts).zip(shares.chunks_exact(taps)) {
        let first = (first - left) as u32 as usize;
        let lights = &source[first..first + taps];
        let mut sum = f32x4::load_array(simd, lights[0]) * shares[0];
        for tap in 1..taps {
            sum += f32x4::load_array(simd, lights[tap]) * shares[tap];
        }
        sum.store_array(light);
    }
}
