//! The light of the last few lines that were worked out.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::light::Light;

/// Pixels are worked on this many at a time, so a line's last few may be worked out for nothing.
pub const GROUP: usize = 16;
/// The pixels whose channels make one vector.
pub const VECTOR: usize = 4;

/// The rows go down or up the picture, and each needs only a few neighbouring lines. So a line can
/// take the place of the one that is `count` away, and all of them stay in the processor's cache.
pub struct Lines {
    numbers: Vec<Option<i32>>,
    width: usize,
    lights: Vec<Light>,
    /// The first light that starts a cache line, so that no vector is read from two.
    start: usize,
}

impl Lines {
    /// It holds any `count` lines in a row, each at least `width` long.
    pub fn new(count: usize, width: usize) -> Self {
        let (count, width) = (count.next_power_of_two(), width.next_multiple_of(GROUP));
        let lights = vec![Light::default(); count * width + VECTOR];
        let start = lights.as_ptr().align_offset(size_of::<[Light; VECTOR]>()).min(VECTOR);
        Self { numbers: vec![None; count], width, lights, start }
    }

    fn slot(&self, number: i32) -> usize {
        number as usize & (self.numbers.len() - 1)
    }

    /// The room for a line, unless it is held already.
    pub fn vacancy(&mut self, number: i32) -> Option<&mut [Light]> {
        let slot = self.slot(number);
        let is_new = self.numbers[slot].replace(number) != Some(number);
        is_new.then(|| &mut self.lights[self.start + slot * self.width..][..self.width])
    }

    pub fn get(&self, number: i32) -> &[Light] {
        &self.lights[self.start + self.slot(number) * self.width..][..self.width]
    }
}

/// The channels of the pixels from `first` on.
#[inline(always)]
pub fn vector<S: Simd>(simd: S, pixels: &[[f32; 4]], first: usize) -> f32x16<S> {
    f32x16::from_slice(simd, pixels[first..first + VECTOR].as_flattened())
}
