//! Where the picture lies in the window, and which of its pixels is under a point.

use std::ops::Range;

use crate::gfx::{Format, Point, Rect};
use crate::play::{Rotation, Scale};

/// A whole scale that fills less of a full screen than this gives way to `fit`.
const LEAST_FILL_PERCENT: i32 = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Extent {
    pub w: i32,
    pub h: i32,
}

impl Extent {
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }

    /// The size of a part of a screen at 1x, where a tall pixel takes two rows.
    pub const fn of(view: Rect, format: Format) -> Self {
        Self::new(view.w, view.h * format.pixel_height)
    }

    pub const fn times(self, scale: i32) -> Self {
        Self::new(self.w * scale, self.h * scale)
    }

    pub const fn turned(self, rotation: Rotation) -> Self {
        match rotation {
            Rotation::Upright | Rotation::UpsideDown => self,
            Rotation::Right | Rotation::Left => Self::new(self.h, self.w),
        }
    }

    /// The largest whole scale that `space` holds: 0 if it is too small for 1x.
    pub fn scale_within(self, space: Self) -> i32 {
        (space.w / self.w).min(space.h / self.h)
    }

    /// The largest size of this shape that `space` holds.
    pub fn fitted(self, space: Self) -> Self {
        let along = |side: i32, to: i32, from: i32| ((side * to + from / 2) / from).max(1);
        if space.w * self.h <= space.h * self.w {
            Self::new(space.w, along(self.h, space.w, self.w))
        } else {
            Self::new(along(self.w, space.h, self.h), space.h)
        }
    }
}

impl From<(u32, u32)> for Extent {
    fn from((w, h): (u32, u32)) -> Self {
        Self::new((w as i32).max(1), (h as i32).max(1))
    }
}

/// What is to be shown, and how.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Showing {
    pub format: Format,
    /// The part of the frame that is shown.
    pub view: Rect,
    /// In the screen's own pixels.
    pub drift: Point,
    pub scale: Scale,
    pub rotation: Rotation,
    pub fullscreen: bool,
}

impl Showing {
    fn size_in(self, space: Extent) -> Extent {
        let natural = Extent::of(self.view, self.format);
        let (most, fitted) = (natural.scale_within(space), natural.fitted(space));
        let is_closeup = self.view != self.format.bounds();
        let is_wasteful = natural.w * most * 100 < fitted.w * LEAST_FILL_PERCENT;
        match self.scale {
            _ if most == 0 => fitted,
            Scale::Fit => fitted,
            Scale::Auto if is_wasteful && (self.fullscreen || is_closeup) => fitted,
            Scale::Whole(asked) if !is_closeup => natural.times(most.min(asked.get() as i32)),
            Scale::Auto | Scale::Whole(_) => natural.times(most),
        }
    }
}

/// How the picture lies along one of the window's two axes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    /// The window's length, in physical pixels.
    pub length: i32,
    /// Whether the picture runs against the axis. If so `covers` is counted from the far end.
    reversed: bool,
    /// The physical pixels that the picture takes. Drift can push some of them out of the window.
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

    /// The screen's column or row under the middle of a physical pixel.
    fn locate(&self, pixel: i32) -> i32 {
        let (size, count) = (self.covers.len() as i32, self.shows.len() as i32);
        self.shows.start + ((2 * self.depth(pixel) + 1) * count).div_euclid(2 * size)
    }

    /// The physical pixels that any of these columns or rows have a share in.
    fn cover(&self, lines: Range<i32>) -> Range<i32> {
        let (size, count) = (self.covers.len() as i32, self.shows.len() as i32);
        let start = self.covers.start + (lines.start - self.shows.start) * size / count;
        let end = self.covers.start + ((lines.end - self.shows.start) * size + count - 1) / count;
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
    /// `window` is in physical pixels.
    pub fn new(showing: Showing, window: Extent) -> Self {
        let Showing { view, drift, rotation, .. } = showing;
        let space = window.turned(rotation);
        let size = showing.size_in(space);
        let picture = Rect::new(0, 0, space.w, space.h)
            .centred(size.w, size.h)
            .shifted(drift.x * size.w / view.w, drift.y * size.h / view.h);
        Self::placed(view, picture, space, rotation)
    }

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
            sideways: matches!(rotation, Rotation::Right | Rotation::Left),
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

    /// The physical pixels that a part of the screen has a share in.
    pub fn cover(&self, part: Rect) -> Rect {
        let (columns, rows) = (&self.columns.shows, &self.rows.shows);
        let view = Rect::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32);
        let part = part.overlap(view);
        if part.is_empty() {
            return Rect::default();
        }
        let (x, y) = self
            .turn(self.columns.cover(part.x..part.right()), self.rows.cover(part.y..part.bottom()));
        Rect::new(x.start, y.start, x.len() as i32, y.len() as i32).overlap(self.window())
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::play::Value;

    pub fn plain(format: Format) -> Showing {
        Showing {
            format,
            view: format.bounds(),
            drift: Point::default(),
            scale: Scale::Auto,
            rotation: Rotation::Upright,
            fullscreen: false,
        }
    }

    fn picture(showing: Showing, w: i32, h: i32) -> Rect {
        Layout::new(showing, Extent::new(w, h)).cover(showing.view)
    }

    #[test]
    fn a_window_shows_the_largest_whole_scale_in_its_middle() {
        assert_eq!(picture(plain(Format::HANDHELD), 240, 135), Rect::new(0, 0, 240, 135));
        assert_eq!(picture(plain(Format::VGA), 1279, 1000), Rect::new(319, 260, 640, 480));
        assert_eq!(picture(plain(Format::PAL_HIRES), 1920, 1080), Rect::new(320, 28, 1280, 1024));
    }

    #[test]
    fn fit_is_the_default_where_a_whole_scale_is_too_large_or_wastes_a_full_screen() {
        let full = Showing { fullscreen: true, ..plain(Format::VGA) };
        assert_eq!(picture(plain(Format::PAL_HIRES), 800, 480), Rect::new(100, 0, 600, 480));
        assert_eq!(picture(full, 1366, 768), Rect::new(171, 0, 1024, 768));
        assert_eq!(picture(full, 1920, 1200), Rect::new(320, 120, 1280, 960));
        assert_eq!(picture(full, 1920, 1203), Rect::new(158, 0, 1604, 1203));
    }

    #[test]
    fn a_scale_that_was_asked_for_is_kept_while_the_window_holds_it() {
        let twice = Showing { scale: Scale::read("2").unwrap(), ..plain(Format::HANDHELD) };
        assert_eq!(picture(twice, 1000, 1000), Rect::new(260, 365, 480, 270));
        assert_eq!(picture(twice, 479, 270), Rect::new(119, 67, 240, 135));
    }

    #[test]
    fn a_closeup_fills_the_window() {
        let closeup = Showing { view: Rect::new(200, 50, 200, 130), ..plain(Format::PAL_HIRES) };
        assert_eq!(picture(closeup, 800, 480), Rect::new(215, 0, 369, 480));
        let layout = Layout::new(closeup, Extent::new(800, 480));
        assert_eq!(layout.locate(Point::new(215, 0)), Point::new(200, 50));
        assert_eq!(layout.locate(Point::new(214, 479)), Point::new(199, 179));
    }

    #[test]
    fn rotation_is_clockwise() {
        let corners = [(0, 0), (134, 0), (239, 134), (0, 239)];
        for (&rotation, (x, y)) in Rotation::ALL.iter().zip(corners) {
            let window = Extent::new(240, 135).turned(rotation);
            let layout = Layout::new(Showing { rotation, ..plain(Format::HANDHELD) }, window);
            assert_eq!(layout.locate(Point::new(x, y)), Point::new(0, 0), "{rotation}");
        }
    }

    #[test]
    fn drift_moves_even_a_picture_that_fills_the_display() {
        let drifting = Showing { drift: Point::new(2, -1), ..plain(Format::HANDHELD) };
        assert_eq!(picture(drifting, 1920, 1080), Rect::new(16, 0, 1904, 1072));
        let layout = Layout::new(drifting, Extent::new(1920, 1080));
        assert_eq!(layout.locate(Point::new(16, 0)), Point::new(0, 1));
    }

    #[test]
    fn the_pointer_is_on_the_pixel_that_is_shown_under_it() {
        let windows = [(640, 480), (800, 480), (1366, 768), (3840, 2160), (97, 1001), (1, 1)];
        for format in [Format::PAL_HIRES, Format::VGA, Format::HANDHELD] {
            for (&rotation, (w, h)) in Rotation::ALL.iter().flat_map(|r| windows.map(|w| (r, w))) {
                let showing = Showing { rotation, fullscreen: true, ..plain(format) };
                let layout = Layout::new(showing, Extent::new(w, h));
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
