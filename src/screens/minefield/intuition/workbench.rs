//! The Workbench screen: its bar, its backdrop and its disks.

use super::Painter;
use super::look::{BACKGROUND, GLYPH, TEXT};
use crate::gfx::{Format, Point, Rect};
use crate::play::Workbench;

pub const SCREEN: Rect = Format::PAL_HIRES.bounds();
pub const SCREEN_BAR: Rect = Rect { h: 11, ..SCREEN };
pub const SCREEN_TITLE: &str = "Workbench Screen";

/// Where a window may be. Intuition let one cover the bar, but a finger needs that for the menu.
pub(super) const BACKDROP: Rect = Rect { y: SCREEN_BAR.h, h: SCREEN.h - SCREEN_BAR.h, ..SCREEN };
pub(super) const TITLE_AT: Point = Point::new(5, 1);

struct Disk {
    picture: &'static str,
    at: Point,
    name: &'static str,
}

const DISKS_3: [Disk; 2] = [
    Disk { picture: "ram-disk", at: Point::new(36, 18), name: "Ram Disk" },
    Disk { picture: "boot-disk", at: Point::new(36, 54), name: "Workbench3.0" },
];

const DISKS_1_3: [Disk; 2] = [
    Disk { picture: "ram-disk", at: Point::new(576, 17), name: "RAM DISK" },
    Disk { picture: "boot-disk", at: Point::new(574, 45), name: "Workbench1.3" },
];

impl Painter<'_> {
    /// Sets the palette, and draws everything that is behind the windows.
    pub fn workbench(&mut self) {
        self.frame.set_palette(0, &self.look.palette);
        self.frame.fill(BACKDROP, BACKGROUND);
        self.frame.fill(SCREEN_BAR, self.look.white);
        let (ink, depth, disks) = match self.look.release {
            Workbench::Three => {
                self.frame.fill(Rect { y: SCREEN_BAR.h - 1, h: 1, ..SCREEN_BAR }, TEXT);
                (TEXT, "screen-depth", DISKS_3)
            }
            Workbench::OneThree => (BACKGROUND, "depth", DISKS_1_3),
        };
        self.text(TITLE_AT, SCREEN_TITLE, ink);
        self.picture(depth, Point::new(SCREEN.w - self.look.pictures.get(depth).width(), 0));
        for Disk { picture, at, name } in disks {
            let icon = self.look.pictures.get(picture);
            self.frame.blit(icon, at);
            let below = Rect::at(at.shifted(0, icon.height()), icon.width(), GLYPH);
            self.centred_text(below, name, TEXT);
        }
    }
}
