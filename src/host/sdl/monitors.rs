//! What SDL knows of the monitors, which it calls displays.

use std::time::Duration;

use sdl2::VideoSubsystem;

use super::sizing::Desktop;
use super::warn;
use crate::gfx::{Format, Rect};
use crate::settings::Monitor;

/// For a display that does not tell.
const USUAL_HZ: i32 = 60;

/// A kiosk whose second monitor is unplugged is better on the first than dark.
pub fn display_for(video: &VideoSubsystem, monitor: Monitor) -> i32 {
    let (asked, count) = (monitor.get() as i32, video.num_video_displays().unwrap_or(1));
    if asked < count {
        return asked;
    }
    warn(format_args!("there is no display {asked}, as the last is {}; using 0", count - 1));
    0
}

pub fn desktop(video: &VideoSubsystem, display: i32) -> Desktop {
    Desktop {
        whole: bounds(video, display).extent(),
        usable: usable_bounds(video, display).extent(),
    }
}

pub fn bounds(video: &VideoSubsystem, display: i32) -> Rect {
    from_sdl(video.display_bounds(display))
}

pub fn usable_bounds(video: &VideoSubsystem, display: i32) -> Rect {
    from_sdl(video.display_usable_bounds(display))
}

/// `None` where the monitor does not tell.
pub fn pixels_an_inch(video: &VideoSubsystem, display: i32) -> Option<u16> {
    let (diagonal, ..) = video.display_dpi(display).ok()?;
    Some(diagonal.round() as u16).filter(|&pixels| pixels > 0)
}

/// The time between two of a display's frames.
pub fn refresh(video: &VideoSubsystem, display: i32) -> Duration {
    let hz = video.current_display_mode(display).map_or(0, |mode| mode.refresh_rate);
    Duration::from_secs(1) / if hz > 0 { hz } else { USUAL_HZ } as u32
}

/// A monitor that was just unplugged has no bounds, and any will do until the window has left it.
fn from_sdl(bounds: Result<sdl2::rect::Rect, String>) -> Rect {
    bounds.map_or(Format::VGA.bounds(), |bounds| Rect::new(bounds.x, bounds.y, bounds.w, bounds.h))
}
