//! How large a window is made.

use crate::cabinet::{room_for_game, usual_panel};
use crate::gfx::{Extent, Format};
use crate::machines::Machine;
use crate::settings::{MachineMode, Rotation, Settings};

/// Room for a title bar and borders, whose size is not known until the window is open.
const DECORATION: Extent = Extent::new(8, 40);

/// A window around the handheld at its true size is as at this scale, so that its body and the menu have room.
const AROUND_TRUE_SIZE: i32 = 3;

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
    pub machine_mode: MachineMode,
}

/// A screen's format, and the machine that it is on.
pub type Shown = (Format, Option<Machine>);

/// A whole scale that was asked for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Exact {
    pub shown: Shown,
    pub scale: i32,
    /// Physical pixels to a point.
    pub density: f32,
}

impl Sizing {
    pub fn new(settings: &Settings, shown: Shown, has_true_size: bool, density: f32) -> Self {
        let is_tiny = settings.true_size && has_true_size;
        let scale = is_tiny.then_some(AROUND_TRUE_SIZE).or(settings.scale.whole());
        Self {
            rotation: settings.rotate,
            exact: scale.map(|scale| Exact { shown, scale, density }),
            has_panel: settings.wants_panel(has_true_size),
            machine_mode: if is_tiny {
                MachineMode::Off
            } else {
                settings.machine_mode(has_true_size)
            },
        }
    }

    /// In points. Without an exact scale that the monitor holds, the window has room for the screen
    /// at the largest whole scale that suits the desktop, and then for what it can of a case.
    pub fn size(self, shown: Shown, desktop: Desktop) -> Extent {
        let at_scale = |(format, machine): Shown, scale: i32, mode: MachineMode| {
            let game = room_for_game(format.natural(format.bounds()).times(scale), machine, mode);
            let panel = if self.has_panel { usual_panel(game.h) } else { 0 };
            self.rotation.turn(Extent::new(game.w + panel, game.h))
        };
        let wanted = self.machine_mode;
        let needed = if wanted == MachineMode::On { wanted } else { MachineMode::Off };
        let exact =
            self.exact.map(|it| in_points(at_scale(it.shown, it.scale, needed), it.density));
        let room = Extent::new(desktop.usable.w - DECORATION.w, desktop.usable.h - DECORATION.h);
        let best = || {
            let fits = |&scale: &i32| at_scale(shown, scale, needed).scale_within(room) > 0;
            let scale = (1..).take_while(fits).last();
            let size = at_scale(shown, scale.unwrap_or(1), wanted);
            match scale.is_some() || self.has_panel {
                true => Extent::new(size.w.min(room.w), size.h.min(room.h)),
                false => at_scale(shown, 1, needed).fitted(room),
            }
        };
        exact.filter(|size| size.scale_within(desktop.whole) > 0).unwrap_or_else(best)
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

    const AUTO: Sizing = Sizing {
        rotation: Rotation::Upright,
        exact: None,
        has_panel: false,
        machine_mode: MachineMode::Off,
    };

    fn size(sizing: Sizing, format: Format, w: i32, h: i32) -> (i32, i32) {
        let whole = Extent::new(w, h);
        let size = sizing.size((format, None), Desktop { whole, usable: whole });
        (size.w, size.h)
    }

    fn handheld_at(scale: i32, density: f32) -> Sizing {
        Sizing { exact: Some(Exact { shown: (Format::HANDHELD, None), scale, density }), ..AUTO }
    }

    #[test]
    fn a_window_opens_at_the_largest_whole_scale_that_suits_the_desktop() {
        assert_eq!(size(AUTO, Format::PAL_HIRES, 1920, 1080), (1280, 1024));
        assert_eq!(size(AUTO, Format::VGA, 1366, 768), (640, 480));
        assert_eq!(size(AUTO, Format::PAL_HIRES, 3840, 2160), (2560, 2048));
        assert_eq!(size(AUTO, Format::PAL_HIRES, 800, 480), (550, 440));
        let sideways = Sizing { rotation: Rotation::Left, ..AUTO };
        assert_eq!(size(sideways, Format::HANDHELD, 1920, 1080), (540, 960));
    }

    #[test]
    fn a_panel_widens_the_window_and_may_cost_a_scale_but_never_1x() {
        let with = Sizing { has_panel: true, ..AUTO };
        assert_eq!(size(with, Format::PAL_HIRES, 1920, 1080), (1680, 1024));
        assert_eq!(size(with, Format::HANDHELD, 1920, 1080), (1840, 810));
        assert_eq!(size(with, Format::VGA, 820, 600), (812, 480));
    }

    #[test]
    fn a_case_takes_what_the_desktop_has_to_spare_and_costs_no_scale() {
        let cased = Sizing { machine_mode: MachineMode::Auto, ..AUTO };
        assert_eq!(size(cased, Format::PAL_HIRES, 1920, 1080), (1560, 1040));
        assert_eq!(size(cased, Format::VGA, 2560, 1440), (1560, 1170));
    }

    #[test]
    fn an_exact_scale_counts_physical_pixels() {
        assert_eq!(size(handheld_at(1, 1.0), Format::HANDHELD, 1920, 1080), (240, 135));
        assert_eq!(size(handheld_at(3, 2.0), Format::HANDHELD, 1920, 1080), (360, 203));
    }

    #[test]
    fn an_exact_scale_makes_no_window_larger_than_the_monitor() {
        assert_eq!(size(handheld_at(8, 1.0), Format::HANDHELD, 1920, 1080), (1920, 1080));
        assert_eq!(size(handheld_at(9, 1.0), Format::HANDHELD, 1920, 1080), (1680, 945));
    }
}
