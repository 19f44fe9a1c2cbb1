//! The display, and where the game, its machine and the panel go on it.
//!
//! The room goes to the game first, then to the panel, and then to the machine's case.

mod arrangement;
mod fitting;
mod for_finger;
mod sharing;
#[cfg(test)]
mod tests;
mod true_size;
mod viewport;

pub use arrangement::{Arrangement, Backdrop, Showing, usual_panel};
pub use fitting::room_for_game;
pub use for_finger::{Fingered, button_side};
pub use sharing::{PanelPlace, Side};
pub use viewport::{Pose, Viewport, Zoom};

use crate::gfx::Extent;

/// What a host has to show the cabinet on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Display {
    /// In physical pixels, upright.
    pub size: Extent,
    /// Physical pixels to a *point*, which is a pixel of CSS. Sizes for a finger are in points.
    pub density: f32,
    /// The rows of the monitor that it is on. A window may be small on a large one.
    pub monitor_rows: i32,
    /// In physical pixels.
    pub monitor_diagonal: i32,
    /// If the monitor tells.
    pub pixels_an_inch: Option<u16>,
    /// Whether the screen may share it with a panel and a case. It may not while a script that has
    /// named no display plays in a window.
    pub is_shared: bool,
}

impl Display {
    pub fn whole(size: Extent) -> Self {
        let (monitor_rows, monitor_diagonal) = (size.h, size.diagonal());
        Self {
            size,
            density: 1.0,
            monitor_rows,
            monitor_diagonal,
            pixels_an_inch: None,
            is_shared: true,
        }
    }
}

/// The fewest dots that cover so many pixels.
const fn in_dots(pixels: i32, dot: i32) -> i32 {
    (pixels + dot - 1) / dot
}
