//! From the light of the lines to the window's pixels, a physical row at a time.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16, u32x16};

use super::Tube;
use super::light::{self, Light};
use super::lines::{GROUP, Lines, VECTOR, vector};
use crate::render::patch::{Patch, Pixel};

/// One line's part in a physical row, as its gain for no light and for full light.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Beam {
    pub line: i32,
    pub dim: f32,
    pub bright: f32,
}

/// It paints a strip's rows, one after another.
pub struct Scanner<'a> {
    tube: &'a Tube,
    columns: Range<i32>,
    /// The beams and the mask's swing that the last row was made from.
    beams: Vec<Beam>,
    swing: f32,
    /// The last row, if it is a column of the window.
    turned: Vec<Pixel>,
}

impl<'a> Scanner<'a> {
    pub fn new(tube: &'a Tube, columns: Range<i32>) -> Self {
        Self { tube, columns, beams: Vec::new(), swing: 0.0, turned: Vec::new() }
    }

    pub fn paint(&mut self, y: i32, beams: &[Beam], lines: &Lines, patch: &mut Patch) {
        let swing = self.tube.texture.rows[y as usize].swing;
        // Without a beam, most rows are like the one before.
        let is_new = self.beams != beams || self.swing != swing;
        beams.clone_into(&mut self.beams);
        self.swing = swing;
        if self.tube.sideways {
            let mut row = std::mem::take(&mut self.turned);
            if is_new {
                row.resize(self.columns.len(), Pixel::default());
                self.scan(lines, &mut row);
            }
            row.iter().zip(patch.column(y, self.columns.start)).for_each(|(new, old)| *old = *new);
            self.turned = row;
        } else if is_new {
            self.scan(lines, patch.row(y, self.columns.clone()));
        } else {
            patch.repeat(y - 1..y + 1, self.columns.clone());
        }
    }

    fn scan(&self, lines: &Lines, row: &mut [Pixel]) {
        let lit = |beam: &Beam| (*beam, lines.get(beam.line).as_chunks::<GROUP>().0);
        // With the count a constant, the usual cases have no inner loop.
        dispatch!(Level::new(), simd => match &self.beams[..] {
            [only] => self.mix(simd, [lit(only)], row),
            [first, second] => self.mix(simd, [lit(first), lit(second)], row),
            beams => self.mix(simd, beams.iter().map(lit), row),
        });
    }

    /// No multiplication is fused with an addition, so every processor gives the same pixels.
    #[inline(always)]
    fn mix<'l, S: Simd>(
        &self,
        simd: S,
        beams: impl IntoIterator<Item = (Beam, &'l [[Light; GROUP]])> + Clone,
        row: &mut [Pixel],
    ) {
        let (texture, model, left) = (&self.tube.texture, self.tube.model, self.columns.start);
        let (has_mask, flattening, swing) = (model.mask.is_some(), model.flattening, self.swing);
        let [steady, swinging] =
            [&texture.steady, &texture.swing].map(|it| it[left as usize..].as_chunks::<GROUP>().0);
        for (group, pixels) in row.chunks_mut(GROUP).enumerate() {
            let mut lights = [f32x16::splat(simd, 0.0); GROUP / VECTOR];
            for (Beam { dim, bright, .. }, line) in beams.clone() {
                for (place, sum) in lights.iter_mut().enumerate() {
                    let light = vector(simd, &line[group], place * VECTOR);
                    *sum += light * (light * (bright - dim) + dim);
                }
            }
            if has_mask {
                for (place, light) in lights.iter_mut().enumerate() {
                    let gain = vector(simd, &steady[group], place * VECTOR)
                        + vector(simd, &swinging[group], place * VECTOR) * swing;
                    *light += *light * gain * (*light * -flattening + 1.0);
                }
            }
            let [first, second, third, fourth] = lights;
            let bytes = rounded(first).relaxed_narrow(rounded(second));
            let bytes = bytes.relaxed_narrow(rounded(third).relaxed_narrow(rounded(fourth)));
            match pixels.as_flattened_mut() {
                whole if whole.len() == size_of::<[Pixel; GROUP]>() => bytes.store_slice(whole),
                last => last.copy_from_slice(&bytes.to_array()[..last.len()]),
            }
        }
    }
}

#[inline(always)]
fn rounded<S: Simd>(lights: f32x16<S>) -> u32x16<S> {
    light::levels(lights).to_int::<i32x16<S>>().bitcast()
}
