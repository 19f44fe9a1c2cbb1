//! The one menu over every game.

use std::sync::LazyLock;

use super::Cabinet;
use crate::gfx::{Frame, Sheet};
use crate::screens::{Event, Spot};

pub static ICONS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/cabinet/icons.txt")));

pub struct Overlay;

impl Cabinet {
    pub(super) fn toggle_overlay(&mut self) {
        self.interrupt();
        self.overlay = self.overlay.is_none().then_some(Overlay);
    }
    pub(super) fn overlay_event(&mut self, _: Event) {}
    pub(super) fn overlay_spots(&self) -> Vec<Spot> {
        Vec::new()
    }
    pub(super) fn draw_overlay(&self, _: &mut Frame) {}
}
