//! How large a window is made.

use super::layout::Extent;
use crate::gfx::Format;
use crate::play::Rotation;

/// Room for a title bar and borders, whose size is not known until the window is open.
const DECORATION: Extent = Extent::new(8, 40);

/// A monitor, in the points that windows are measured in.
#[derive(Debug, Clone, Copy)]
pub struct Desktop {
    pub whole: Extent,
    /// Without panels and docks.
    pub usable: Extent,
}

/// What a window's size depends on. While none of it changes, the size is the user's to choose.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sizing {
    pub rotation: Rotation,
    pub exact: Option<Exact>,
}

/// A whole scale that was asked for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Exact {
    pub format: Format,
    pub scale: i32,
    /// Physical pixels to a point.
    pub density: f32,
}

impl Sizing {
    /// In points. Without an exact scale that the monitor holds, the window has room for each of
    /// `formats` at the largest whole scale that suits the desktop.
    pub fn size(self, formats: &[Format], desktop: Desktop) -> Extent {
        let natural = |format: Format| Extent::of(format.bounds(), format).turned(self.rotation);
        let exact = self.exact.map(|Exact { format, scale, density }| {
            let pixels = natural(format).times(scale);
            let points = |pixels: i32| (pixels as f32 / density).ceil() as i32;
            Extent::new(points(pixels.w), points(pixels.h))
        });
        let room = Extent::new(desktop.usable.w - DECORATION.w, desktop.usable.h - DECORATION.h);
        let best = |&format: &Format| match natural(format).scale_within(room) {
            0 => natural(format).fitted(room),
            scale => natural(format).times(scale),
        };
        let both = |a: Extent, b: Extent| Extent::new(a.w.max(b.w), a.h.max(b.h));
        exact
            .filter(|size| size.scale_within(desktop.whole) > 0)
            .unwrap_or_else(|| formats.iter().map(best).fold(Extent::new(1, 1), both))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AUTO: Sizing = Sizing { rotation: Rotation::Upright, exact: None };

    fn size(sizing: Sizing, formats: &[Format], w: i32, h: i32) -> (i32, i32) {
        let whole = Extent::new(w, h);
        let size = sizing.size(formats, Desktop { whole, usable: whole });
        (size.w, size.h)
    }

    fn handheld_at(scale: i32, density: f32) -> Sizing {
        Sizing { exact: Some(Exact { format: Format::HANDHELD, scale, density }), ..AUTO }
    }

    #[test]
    fn a_window_opens_at_the_largest_whole_scale_that_suits_the_desktop() {
        assert_eq!(size(AUTO, &[Format::PAL_HIRES], 1920, 1080), (1280, 1024));
        assert_eq!(size(AUTO, &[Format::VGA], 1366, 768), (640, 480));
        assert_eq!(size(AUTO, &[Format::VGA, Format::PAL_HIRES], 3840, 2160), (2560, 2048));
        assert_eq!(size(AUTO, &[Format::PAL_HIRES], 800, 480), (550, 440));
        let sideways = Sizing { rotation: Rotation::Left, ..AUTO };
        assert_eq!(size(sideways, &[Format::HANDHELD], 1920, 1080), (540, 960));
    }

    #[test]
    fn an_exact_scale_counts_physical_pixels() {
        assert_eq!(size(handheld_at(1, 1.0), &[Format::HANDHELD], 1920, 1080), (240, 135));
        assert_eq!(size(handheld_at(3, 2.0), &[Format::HANDHELD], 1920, 1080), (360, 203));
    }

    #[test]
    fn an_exact_scale_makes_no_window_larger_than_the_monitor() {
        assert_eq!(size(handheld_at(8, 1.0), &[Format::HANDHELD], 1920, 1080), (1920, 1080));
        assert_eq!(size(handheld_at(9, 1.0), &[Format::HANDHELD], 1920, 1080), (1680, 945));
    }
}
