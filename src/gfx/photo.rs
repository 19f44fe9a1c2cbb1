//! A picture for the handheld's panel, which has more colours than a palette.

use std::sync::Arc;

use super::{Format, Point, Rgb};

/// Five bits of red, six of green and five of blue.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rgb565(pub u16);

impl Rgb565 {
    /// The low bits are dropped, as the firmware drops them.
    pub fn from_rgb(colour: Rgb) -> Self {
        let [red, green, blue] = colour.map(u16::from);
        Self((red >> 3) << 11 | (green >> 2) << 5 | blue >> 3)
    }

    /// The low bits are zero, as in the handheld's palette.
    pub const fn rgb(self) -> Rgb {
        [(self.0 >> 11 << 3) as u8, (self.0 >> 5 << 2) as u8, (self.0 << 3) as u8]
    }
}

/// Every pixel of the panel, a row at a time. A clone shares them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Photo(Arc<[Rgb565]>);

impl Photo {
    pub const FORMAT: Format = Format::HANDHELD;

    pub fn from_fn(colour: impl Fn(Point) -> Rgb565) -> Self {
        let Format { width, height, .. } = Self::FORMAT;
        Self((0..width * height).map(|it| colour(Point::new(it % width, it / width))).collect())
    }

    pub fn black() -> Self {
        Self::from_fn(|_| Rgb565::default())
    }

    pub fn pixels(&self) -> &[Rgb565] {
        &self.0
    }

    /// `at` has to be on the panel.
    pub fn at(&self, at: Point) -> Rgb565 {
        self.0[(at.y * Self::FORMAT.width + at.x) as usize]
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
