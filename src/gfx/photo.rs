//! A picture for a device's panel, which has more colours than a palette.

use std::sync::Arc;

use image::RgbImage;

use super::{Extent, Format, Point, Rgb};

/// Five bits of red, six of green and five of blue.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rgb565(pub u16);

impl Rgb565 {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0xffff);

    /// The low bits are dropped, as the firmware drops them.
    pub fn from_rgb(colour: Rgb) -> Self {
        let [red, green, blue] = colour.map(u16::from);
        Self((red >> 3) << 11 | (green >> 2) << 5 | blue >> 3)
    }

    /// What a colour of this opacity looks like in front of black.
    pub fn on_black([colour @ .., alpha]: [u8; 4]) -> Self {
        Self::from_rgb(colour.map(|level| (u16::from(level) * u16::from(alpha) / 255) as u8))
    }

    /// The low bits are zero, as in the handheld's palette.
    pub const fn rgb(self) -> Rgb {
        [(self.0 >> 11 << 3) as u8, (self.0 >> 5 << 2) as u8, (self.0 << 3) as u8]
    }
}

/// Every pixel of a panel, a row at a time. A clone shares them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Photo {
    size: Extent,
    pixels: Arc<[Rgb565]>,
}

impl Photo {
    pub fn from_fn(size: Extent, mut colour: impl FnMut(Point) -> Rgb565) -> Self {
        let place = |index| Point::new(index % size.w, index / size.w);
        Self { size, pixels: (0..size.w * size.h).map(|index| colour(place(index))).collect() }
    }

    pub fn black(size: Extent) -> Self {
        Self::from_fn(size, |_| Rgb565::BLACK)
    }

    pub fn map(&self, change: impl Fn(Rgb565) -> Rgb565) -> Self {
        Self { size: self.size, pixels: self.pixels.iter().copied().map(change).collect() }
    }

    pub const fn size(&self) -> Extent {
        self.size
    }

    pub const fn format(&self) -> Format {
        Format { width: self.size.w, height: self.size.h, pixel_height: 1 }
    }

    pub fn pixels(&self) -> &[Rgb565] {
        &self.pixels
    }

    pub fn to_image(&self) -> RgbImage {
        let (w, h) = (self.size.w as u32, self.size.h as u32);
        RgbImage::from_fn(w, h, |x, y| self.pixels[(y * w + x) as usize].rgb().into())
    }

    /// `None` outside the picture.
    pub fn at(&self, at: Point) -> Option<Rgb565> {
        self.size.bounds().contains(at).then(|| self.pixels[(at.y * self.size.w + at.x) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_survives_the_way_to_rgb_and_back() {
        assert!((0..=u16::MAX).map(Rgb565).all(|it| Rgb565::from_rgb(it.rgb()) == it));
        assert_eq!(Rgb565::from_rgb([255, 0, 7]), Rgb565(0xf800));
        assert_eq!(Rgb565(0xffff).rgb(), [0xf8, 0xfc, 0xf8]);
    }
}
