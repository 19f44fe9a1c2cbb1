//! The Workbench screen: its bar and its backdrop.

use super::Painter;
use super::look::{BACKGROUND, TEXT};
use crate::gfx::{Format, Point, Rect};
use crate::settings::Workbench;

pub const SCREEN: Rect = Format::PAL_HIRES.bounds();
/// Ten white rows, and one in the colour of its text.
pub const SCREEN_BAR: Rect = Rect { h: 11, ..SCREEN };
pub const SCREEN_TITLE: &str = "Workbench Screen";

/// Where a window may be. Intuition let one cover the bar, but a finger needs that for the menu.
pub(super) const BACKDROP: Rect = Rect { y: SCREEN_BAR.h, h: SCREEN.h - SCREEN_BAR.h, ..SCREEN };
pub(super) const TITLE_AT: Point = Point::new(5, 1);

impl Painter<'_> {
    /// Sets the palette, and draws the empty screen.
    pub fn workbench(&mut self, title: &str) {
        let (ink, depth) = match self.look.release {
            Workbench::Three => (TEXT, "screen-depth"),
            Workbench::OneThree => (BACKGROUND, "depth"),
        };
        self.frame.set_palette(0, &self.look.palette);
        self.frame.fill(BACKDROP, BACKGROUND);
        self.frame.fill(SCREEN_BAR, ink);
        self.frame.fill(Rect { h: SCREEN_BAR.h - 1, ..SCREEN_BAR }, self.look.white);
        self.text(TITLE_AT, title, ink);
        self.picture(depth, Point::new(SCREEN.w - self.look.pictures.get(depth).width(), 0));
    }

    /// What `DisplayBeep` shows for a moment: the background in its opposite colour.
    pub fn flash(&mut self) {
        let opposite = self.look.palette[usize::from(BACKGROUND)].map(|gun| !gun);
        self.frame.set_palette(BACKGROUND, &[opposite]);
    }
}
