//! From the light of the lines to the window's pixels, a physical row at a time.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16, u32x16};

use super::Tube;
use super::light;
use super::lines::{GROUP, Lines, VECTOR, vector};
use crate::render::patch::{Patch, Pixel};

/// One line's part in a physical row, as its gain for no light and for full light.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Beam {
    pub line: i32,
    pub dim: f32,
    pub bright: f32,
}

pub struct Scanner<'a> {
    tube: &'a Tube,
    columns: Range<i32>,
    /// The last row, and the beams and the mask's swing that it was made from.
    pixels: Vec<Pixel>,
    beams: Vec<Beam>,
    swing: f32,
}

impl<'a> Scanner<'a> {
    pub fn new(tube: &'a Tube, columns: Range<i32>) -> Self {
        let pixels = vec![Pixel::default(); columns.len().next_multiple_of(GROUP)];
        Self { tube, columns, pixels, beams: Vec::new(), swing: 0.0 }
    }

    pub fn paint(&mut self, y: i32, beams: &[Beam], lines: &Lines, patch: &mut Patch) {
        let swing = self.tube.texture.rows[y as usize].swing;
        // Most of an LCD's rows are like the one before.
        if self.beams != beams || self.swing != swing {
            beams.clone_into(&mut self.beams);
            self.swing = swing;
            dispatch!(Level::new(), simd => self.scan(simd, lines));
        }
        let (pixels, left) = (&self.pixels[..self.columns.len()], self.columns.start);
        if self.tube.sideways {
            pixels.iter().zip(patch.column(y, left)).for_each(|(new, old)| *old = *new);
        } else {
            patch.row(y, self.columns.clone()).copy_from_slice(pixels);
        }
    }

    /// No multiplication is fused with an addition, so every processor gives the same pixels.
    #[inline(always)]
    fn scan<S: Simd>(&mut self, simd: S, lines: &Lines) {
        let (texture, flattening) = (&self.tube.texture, self.tube.model.flattening);
        let (left, count) = (self.columns.start as usize, self.pixels.len());
        let steady = texture.steady[left..][..count].as_chunks::<GROUP>().0;
        let swing = texture.swing[left..][..count].as_chunks::<GROUP>().0;
        let groups = self.pixels.as_chunks_mut::<GROUP>().0.iter_mut().zip(steady).zip(swing);
        for (group, ((pixels, steady), swing)) in groups.enumerate() {
            let mut sums = [f32x16::splat(simd, 0.0); GROUP / VECTOR];
            for beam in &self.beams {
                let line = &lines.get(beam.line)[group * GROUP..][..GROUP];
                for (place, sum) in sums.iter_mut().enumerate() {
                    let light = vector(simd, line, place * VECTOR);
                    *sum += light * (light * (beam.bright - beam.dim) + beam.dim);
                }
            }
            let mut levels = [u32x16::splat(simd, 0); GROUP / VECTOR];
            for (place, (level, light)) in levels.iter_mut().zip(sums).enumerate() {
                let gain = vector(simd, steady, place * VECTOR) + vector(simd, swing, place * VECTOR) * self.swing;
                let passed = light + light * gain * (light * -flattening + 1.0);
                *level = light::levels(passed).to_int::<i32x16<S>>().bitcast();
            }
            let [first, second, third, fourth] = levels;
            let bytes = first.relaxed_narrow(second).relaxed_narrow(third.relaxed_narrow(fourth));
            bytes.store_slice(pixels.as_flattened_mut());
        }
    }
}
