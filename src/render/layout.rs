//! Where a picture lies in the window, and which of its pixels is under a point.

use std::ops::Range;

use crate::gfx::{Extent, Point, Rect};
use crate::settings::Rotation;

/// How the picture lies along one of the window's two axes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    /// The window's length, in physical pixels.
    pub length: i32,
    /// Whether the picture runs against the axis. If so `covers` is counted from the far end.
    reversed: bool,
    /// The physical pixels that the picture takes. Some of them may be outside the window.
    pub covers: Range<i32>,
    /// The screen's columns or rows that are shown there.
    pub shows: Range<i32>,
}

impl Span {
    /// How far into the picture a physical pixel is.
    pub fn depth(&self, pixel: i32) -> i32 {
        (if self.reversed { self.length - 1 - pixel } else { pixel }) - self.covers.start
    }

    /// Physical pixels to each of the screen's.
    pub fn pitch(&self) -> f32 {
        self.covers.len() as f32 / self.shows.len() as f32
    }

    /// The pitch, if every column or row is the same number of physical pixels.
    pub fn whole_pitch(&self) -> Option<i32> {
        let (size, count) = (self.covers.len() as i32, self.shows.len() as i32);
        (size.checked_rem(count) == Some(0)).then(|| size / count)
    }

    /// The physical pixels of the picture that are in the window.
    pub fn seen(&self) -> Range<i32> {
        let Range { start, end } = self.cover(self.shows.clone());
        start.max(0)..end.min(self.length)
    }

    /// The screen's column or row under the middle of a physical pixel.
    pub fn locate(&self, pixel: i32) -> i32 {
        let (size, count) = (self.covers.len() as i32, self.shows.len() as i32);
        self.shows.start + ((2 * self.depth(pixel) + 1) * count).div_euclid(2 * size)
    }

    /// The physical pixels that any of these columns or rows have a share in.
    fn cover(&self, lines: Range<i32>) -> Range<i32> {
        let (size, count) = (self.covers.len() as i32, self.shows.len() as i32);
        let start = self.covers.start + ((lines.start - self.shows.start) * size).div_euclid(count);
        let end = self.covers.start
            + ((lines.end - self.shows.start) * size + count - 1).div_euclid(count);
        if self.reversed { self.length - end..self.length - start } else { start..end }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub columns: Span,
    pub rows: Span,
    /// Whether the screen's columns lie along the window's y axis, and its rows along x.
    pub sideways: bool,
}

impl Layout {
    /// Puts `view` at `picture` in `space`, and then turns all of that.
    pub fn placed(view: Rect, picture: Rect, space: Extent, rotation: Rotation) -> Self {
        Self {
            columns: Span {
                length: space.w,
                reversed: matches!(rotation, Rotation::UpsideDown | Rotation::Left),
                covers: picture.x..picture.right(),
                shows: view.x..view.right(),
            },
            rows: Span {
                length: space.h,
                reversed: matches!(rotation, Rotation::UpsideDown | Rotation::Right),
                covers: picture.y..picture.bottom(),
                shows: view.y..view.bottom(),
            },
            sideways: rotation.is_sideways(),
        }
    }

    /// Exchanges what belongs to the screen's two axes for the window's, or back.
    pub fn turn<T>(&self, first: T, second: T) -> (T, T) {
        if self.sideways { (second, first) } else { (first, second) }
    }

    pub fn window(&self) -> Rect {
        let (w, h) = self.turn(self.columns.length, self.rows.length);
        Rect::new(0, 0, w, h)
    }

    /// The screen's pixel under a physical one. Beside the picture it is beside the view.
    pub fn locate(&self, pixel: Point) -> Point {
        let (across, down) = self.turn(pixel.x, pixel.y);
        Point::new(self.columns.locate(across), self.rows.locate(down))
    }

    /// The physical pixels that a part of the screen has a share in, or would in a larger window.
    pub fn place(&self, part: Rect) -> Rect {
        let (x, y) = self
            .turn(self.columns.cover(part.x..part.right()), self.rows.cover(part.y..part.bottom()));
        Rect::new(x.start, y.start, x.len() as i32, y.len() as i32)
    }

    /// The same, as far as it is shown.
    pub fn cover(&self, part: Rect) -> Rect {
        let (columns, rows) = (&self.columns.shows, &self.rows.shows);
        let view = Rect::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32);
        let part = part.overlap(view);
        if part.is_empty() {
            return Rect::default();
        }
        self.place(part).overlap(self.window())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Format;

    #[test]
    fn rotation_is_clockwise() {
        let (whole, corners) =
            (Format::HANDHELD.bounds(), [(0, 0), (134, 0), (239, 134), (0, 239)]);
        for (&rotation, (x, y)) in Rotation::ALL.iter().zip(corners) {
            let layout = Layout::placed(whole, whole, whole.extent(), rotation);
            assert_eq!(layout.locate(Point::new(x, y)), Point::new(0, 0), "{rotation}");
        }
    }

    #[test]
    fn the_pointer_is_on_the_pixel_that_is_shown_under_it() {
        let windows = [(640, 480), (800, 480), (1366, 768), (3840, 2160), (97, 1001), (1, 1)];
        for format in [Format::PAL_HIRES, Format::VGA, Format::HANDHELD] {
            for (&rotation, (w, h)) in Rotation::ALL.iter().flat_map(|r| windows.map(|w| (r, w))) {
                let space = rotation.turn(Extent::new(w, h));
                let size = format.natural(format.bounds()).fitted(space);
                let layout = Layout::placed(
                    format.bounds(),
                    space.bounds().centred(size.w, size.h),
                    space,
                    rotation,
                );
                let picture = layout.cover(format.bounds());
                for pixel in (0..w.max(h)).map(|step| Point::new(step % w, step % h)) {
                    let under = layout.locate(pixel);
                    assert_eq!(format.bounds().contains(under), picture.contains(pixel));
                    let block = layout.cover(Rect::at(under, 1, 1));
                    assert_eq!(block.contains(pixel), picture.contains(pixel));
                }
            }
        }
    }
}
