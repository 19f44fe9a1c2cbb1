//! Between a colour's levels and linear light, which runs from 0 to 1.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::gfx::{Rgb, Rgb565};
use crate::machines::display::Model;
use crate::render::patch::opaque;

/// A square root with this much of a bow is within 1% of sRGB's curve. Unlike a power or a table,
/// it can be worked out for many pixels at once.
const BOW: f32 = 0.15;

/// A pixel's light, with its channels in the order of a window's bytes. Alpha is always 1.
pub type Light = [f32; 4];

/// Puts a figure for each of red, green and blue in its place in a [`Light`].
pub fn channels(rgb: [f32; 3], alpha: f32) -> [f32; 4] {
    opaque([0, 1, 2]).map(|channel| *rgb.get(usize::from(channel)).unwrap_or(&alpha))
}

/// The levels that give these lights, or as much of them as a pixel can. They are half a level
/// high, to be rounded down.
#[inline(always)]
pub fn levels<S: Simd>(lights: f32x16<S>) -> f32x16<S> {
    let root = lights.min(1.0).sqrt();
    root * (root * (-255.0 * BOW) + 255.0 * (1.0 + BOW)) + 0.5
}

pub fn linear(level: u8) -> f32 {
    let discriminant = (1.0 + BOW) * (1.0 + BOW) - 4.0 * BOW * f32::from(level) / 255.0;
    let root = (1.0 + BOW - discriminant.sqrt()) / (2.0 * BOW);
    root * root
}

/// The light that a display gives for each level of red, green and blue.
pub struct Response([[f32; 3]; 256]);

impl Response {
    pub fn of(model: &Model) -> Self {
        let (black, white) = (model.black.map(linear), model.white.map(linear));
        Self(std::array::from_fn(|level| {
            let grey = [level as u8; 3];
            let signal = if model.is_rgb565 { stretched(Rgb565::from_rgb(grey)) } else { grey };
            [0, 1, 2].map(|it| black[it] + (white[it] - black[it]) * linear(signal[it]))
        }))
    }

    pub fn light(&self, colour: Rgb) -> Light {
        let [red, green, blue] = colour.map(usize::from);
        channels([self.0[red][0], self.0[green][1], self.0[blue][2]], 1.0)
    }
}

/// The high bits are repeated in the low ones, so that the highest level is 255.
fn stretched(colour: Rgb565) -> Rgb {
    let [red, green, blue] = colour.rgb();
    [red | red >> 5, green | green >> 6, blue | blue >> 5]
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn every_level_comes_back_from_a_light_that_is_near_srgbs() {
        let level = |light| dispatch!(Level::new(), simd => levels(f32x16::splat(simd, light)).to_array()[0] as u8);
        for step in 0..=255 {
            assert_eq!(level(linear(step)), step);
            let srgb = ((f32::from(step) / 255.0 + 0.055) / 1.055).powf(2.4);
            assert!((linear(step) - srgb).abs() < 0.01, "{step}");
        }
        assert_eq!(level(1.5), 255);
    }
}
