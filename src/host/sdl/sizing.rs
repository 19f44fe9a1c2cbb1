//! How large a window is made.

use crate::cabinet::usual_panel;
use crate::gfx::{Extent, Format};
use crate::settings::{Rotation, Settings};

/// Room for a title bar and borders, whose size is not known until the window is open.
const DECORATION: Extent = Extent::new(8, 40);

/// A window around the handheld at its true size is as at this scale, so that the menu has room.
const AROUND_TRUE_SIZE: i32 = 2;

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
    pub has_panel: bool,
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
    pub fn new(settings: &Settings, format: Format, density: f32) -> Self {
        let has_panel = settings.wants_panel(format);
        let is_tiny = settings.wants_true_size(format) && !has_panel;
        let scale = is_tiny.then_some(AROUND_TRUE_SIZE).or(settings.scale.whole());
        let exact = scale.map(|scale| Exact { format, scale, density });
        Self { rotation: settings.rotate, exact, has_panel }
    }

    /// In points. Without an exact scale that the monitor holds, the window has room for each of
    /// `formats` at the largest whole scale that suits the desktop.
    pub fn size(self, formats: &[Format], desktop: Desktop) -> Extent {
        let at_scale = |format: Format, scale: i32| {
            let game = format.natural(format.bounds()).times(scale);
            let panel = if self.has_panel { usual_panel(game.h) } else { 0 };
            self.rotation.turn(Extent::new(game.w + panel, game.h))
        };
        let exact = self
            .exact
            .map(|Exact { format, scale, density }| in_points(at_scale(format, scale), density));
        let room = Extent::new(desktop.usable.w - DECORATION.w, desktop.usable.h - DECORATION.h);
        let best = |&format: &Format| {
            let sizes = (1..).map(|scale| at_scale(format, scale));
            let least = at_scale(format, 1);
            let cramped = match self.has_panel {
                true => Extent::new(least.w.min(room.w), least.h.min(room.h)),
                false => least.fitted(room),
            };
            sizes.take_while(|size| size.scale_within(room) > 0).last().unwrap_or(cramped)
        };
        let both = |a: Extent, b: Extent| Extent::new(a.w.max(b.w), a.h.max(b.h));
        exact
            .filter(|size| size.scale_within(desktop.whole) > 0)
            .unwrap_or_else(|| formats.iter().map(best).fold(Extent::new(1, 1), both))
    }
}

/// The smallest window that has so many physical `pixels`, with `density` of them to a point.
pub fn in_points(pixels: Extent, density: f32) -> Extent {
    let points = |pixels: i32| (pixels as f32 / density).ceil() as i32;
    Extent::new(points(pixels.w), points(pixels.h))
}

#[cfg(test)]
mod tests {
    use super::*;

    const AUTO: Sizing = Sizing { rotation: Rotation::Upright, exact: None, has_panel: false };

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
    fn a_panel_widens_the_window_and_may_cost_a_scale_but_never_1x() {
        let with = Sizing { has_panel: true, ..AUTO };
        assert_eq!(size(with, &[Format::PAL_HIRES], 1920, 1080), (1728, 1024));
        assert_eq!(size(with, &[Format::HANDHELD], 1920, 1080), (1888, 810));
        assert_eq!(size(with, &[Format::VGA], 820, 600), (812, 480));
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
