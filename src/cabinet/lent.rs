//! What the cabinet holds and lends to its screens.

use super::controls::Controls;
use super::focus::Focus;
use crate::gfx::Point;
use crate::input::Key;
use crate::play::{Game, Records, Settings, ViewMode};
use crate::screens::Context;
use crate::time::Ticks;

/// Where a pointer is that has not moved yet.
const NOWHERE: Point = Point::new(-1000, -1000);

pub struct Lent {
    pub settings: Settings,
    pub records: Records,
    pub controls: Controls,
    pub focus: Focus,
    pub kiosk: bool,
    pub small_display: bool,
    pub offered: Vec<Game>,
}

impl Lent {
    pub fn pointer(&self) -> Point {
        self.controls.pointer.unwrap_or(NOWHERE)
    }

    pub fn context(&self, now: Ticks) -> Context<'_> {
        Context {
            now,
            settings: &self.settings,
            records: &self.records,
            pointer: self.pointer(),
            shift: self.controls.holds(Key::Shift),
            acceleration: self.controls.acceleration,
            stick: self.controls.stick,
            active: self.focus.away_since().is_none(),
            kiosk: self.kiosk,
            closeup: match self.settings.view {
                ViewMode::Auto => self.small_display,
                mode => mode == ViewMode::Window,
            },
            offered: &self.offered,
        }
    }
}
