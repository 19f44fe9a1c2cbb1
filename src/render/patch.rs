//! The part of a window's memory that is being painted.

use std::ops::Range;

use crate::gfx::{Rect, Rgb};

/// A pixel in SDL's `ARGB8888`.
pub type Pixel = [u8; 4];

pub fn opaque([red, green, blue]: Rgb) -> Pixel {
    u32::from_be_bytes([255, red, green, blue]).to_ne_bytes()
}

pub fn rgb(pixel: Pixel) -> Rgb {
    let [_, rgb @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
    rgb
}

/// It is addressed in the window's pixels.
pub struct Patch<'a> {
    part: Rect,
    pixels: &'a mut [Pixel],
    stride: usize,
}

impl<'a> Patch<'a> {
    /// `bytes` starts at the corner of `part`, and has rows `pitch` apart.
    pub fn new(part: Rect, bytes: &'a mut [u8], pitch: usize) -> Self {
        Self { part, pixels: bytes.as_chunks_mut().0, stride: pitch / size_of::<Pixel>() }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        (y - self.part.y) as usize * self.stride + (x - self.part.x) as usize
    }

    pub fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [Pixel] {
        let start = self.index(columns.start, y);
        &mut self.pixels[start..][..columns.len()]
    }

    /// The pixels from this one downwards.
    pub fn column(&mut self, x: i32, top: i32) -> impl Iterator<Item = &mut Pixel> {
        let start = self.index(x, top);
        self.pixels[start..].iter_mut().step_by(self.stride)
    }

    /// Copies the first of `rows` to the others.
    pub fn repeat(&mut self, rows: Range<i32>, columns: Range<i32>) {
        let first = self.index(columns.start, rows.start);
        for y in rows.skip(1) {
            let start = self.index(columns.start, y);
            self.pixels.copy_within(first..first + columns.len(), start);
        }
    }

    pub fn fill(&mut self, rect: Rect, pixel: Pixel) {
        (rect.y..rect.bottom()).for_each(|y| self.row(y, rect.x..rect.right()).fill(pixel));
    }
}

/// What is left of `part` around `hole`, as rectangles.
pub fn around(part: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let (mut rest, hole) = (part, hole.overlap(part));
    let hole = if hole.is_empty() { Rect { h: 0, ..part } } else { hole };
    let sides = [
        rest.take_top(hole.y - part.y),
        rest.take_bottom(part.bottom() - hole.bottom()),
        rest.take_left(hole.x - part.x),
        rest.take_right(part.right() - hole.right()),
    ];
    sides.into_iter().filter(|side| !side.is_empty())
}
