//! What every widget is drawn with.

use super::look::{GLYPH, Look};
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::widgets::Target;

/// From one line of a menu or a requester to the next.
pub const LINE_PITCH: i32 = GLYPH + 1;

pub struct Painter<'a> {
    pub frame: &'a mut Frame,
    pub look: &'a Look,
    /// The gadget that is held down under the pointer.
    pub pressed: Option<Target>,
    /// The gadget that keys and the controller act on.
    pub focused: Option<Target>,
}

pub const fn text_width(characters: usize) -> i32 {
    characters as i32 * GLYPH
}

/// Intuition's highlight, which shows on any pen: the first two bitplanes are inverted.
pub const fn complement(pen: Pen) -> Pen {
    pen ^ 0b11
}

impl Painter<'_> {
    pub fn text(&mut self, at: Point, text: &str, ink: Pen) {
        self.look.font.draw(self.frame, at, text, ink);
    }

    pub fn centred_text(&mut self, within: Rect, text: &str, ink: Pen) {
        self.text(within.centred(self.look.font.width(text), GLYPH).origin(), text, ink);
    }

    pub(super) fn picture(&mut self, name: &str, at: Point) {
        self.frame.blit(self.look.pictures.get(name), at);
    }

    pub fn complement(&mut self, rect: Rect) {
        self.frame.repaint(rect, |_, pen| complement(pen));
    }
}
