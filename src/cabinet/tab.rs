//! The overlay's tab in the corner, and the dig/flag switch beside it.

use super::canvas::{Canvas, EDGE, Grid, LAMP, PANEL, TEXT};
use super::overlay::ICONS;
use super::{Cabinet, Mode};
use crate::gfx::{Frame, Rect};
use crate::play::Play;
use crate::screens::{Spot, Target};

pub const MENU: Target = Target::Label("Overlay");
pub const SWITCH: Target = Target::Label("Dig/Flag");

/// In dots. The narrow tab fits beside the widest field, on the handheld and on the Workbench.
pub const NARROW: i32 = 10;
const WIDE: i32 = 20;
const HEIGHT: i32 = 18;
/// How near the pointer comes, in dots, for the tab to show.
const REACH: i32 = 12;

impl Cabinet {
    /// The tab, and the switch where a finger plays Minesweeper, if they are showing.
    pub(super) fn tab_spots(&self) -> Vec<Spot> {
        let grid = self.tab_grid();
        let roomy = !self.stage.id.is_handheld() && self.field_size().is_none();
        let width = if roomy { WIDE } else { NARROW };
        let tab = Rect::new(grid.bounds.w - width, grid.bounds.h - HEIGHT, width, HEIGHT);
        let finger = self.lent.controls.finger_seen || self.lent.settings.touch;
        let near = grid.pixels(tab.inset(-REACH, -REACH)).contains(self.lent.pointer());
        // The overlay fills the handheld's screen, and has a way out of its own.
        let covered = self.overlay.is_some() && self.stage.id.is_handheld();
        if !matches!(self.mode, Mode::Player) || covered || !(finger || near || self.lent.kiosk) {
            return Vec::new();
        }
        let mut spots = vec![Spot::new(MENU, grid.pixels(tab))];
        if finger
            && self.overlay.is_none()
            && matches!(self.stage.screen.play(), Some(Play::Mines(_)))
        {
            spots.push(Spot::new(SWITCH, grid.pixels(tab.shifted(0, -HEIGHT - 1))));
        }
        spots
    }

    fn tab_grid(&self) -> Grid {
        Grid::over(self.view(), Grid::dot(self.format()))
    }

    pub(super) fn draw_tab(&self, frame: &mut Frame) {
        for spot in self.tab_spots() {
            let (icon, ink) = match spot.target {
                MENU => ("menu", LAMP),
                _ if self.tap_flags => ("flag", LAMP),
                _ => ("spade", TEXT),
            };
            let mut canvas = Canvas::new(frame, Grid::over(spot.rect, self.tab_grid().dot));
            let bounds = canvas.bounds();
            canvas.plate(
                bounds,
                if spot.rect.contains(self.lent.pointer()) { LAMP } else { EDGE },
                PANEL,
            );
            canvas.stamp_centred(ICONS.get(icon), bounds, ink);
        }
    }
}
