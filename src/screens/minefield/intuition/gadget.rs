//! Bevels and buttons.

use super::Painter;
use super::look::{BACKGROUND, FILL, TEXT};
use crate::gfx::{Point, Rect};
use crate::play::Workbench;
use crate::screens::{Spot, Target};

pub const GADGET_HEIGHT: i32 = 14;

/// An edge's thickness, which looks even in pixels twice as tall as wide.
pub const BEVEL: Point = Point::new(2, 1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relief {
    Raised,
    Recessed,
}

pub const fn gadget(label: &'static str, at: Point, width: i32) -> Spot {
    Spot::new(Target::Label(label), Rect::at(at, width, GADGET_HEIGHT))
}

impl Painter<'_> {
    /// An edge just inside `rect`. Workbench 1.3 had no relief, and draws a flat outline.
    pub fn bevel(&mut self, rect: Rect, relief: Relief) {
        let (white, black) = (self.look.white, self.look.black);
        let (upper, lower) = match (self.look.release, relief) {
            (Workbench::OneThree, _) => (white, white),
            (Workbench::Three, Relief::Raised) => (white, black),
            (Workbench::Three, Relief::Recessed) => (black, white),
        };
        self.frame.border(rect, BEVEL.x, BEVEL.y, lower);
        // The two colours meet in a mitre at the top right and the bottom left.
        self.frame.fill(Rect::at(rect.origin(), rect.w - 1, 1), upper);
        self.frame.fill(Rect::at(rect.origin(), BEVEL.x, rect.h - 1), upper);
        self.frame.plot(Point::new(rect.x, rect.bottom() - 1), upper);
    }

    pub fn button(&mut self, button: Spot) {
        self.button_showing(button, &button.target.to_string());
    }

    /// A button whose text is not its label.
    pub fn button_showing(&mut self, Spot { target, rect }: Spot, text: &str) {
        let (relief, face, ink) = match self.pressed == Some(target) {
            true => (Relief::Recessed, FILL, self.look.black),
            false => (Relief::Raised, BACKGROUND, TEXT),
        };
        self.frame.fill(rect, face);
        self.bevel(rect, relief);
        self.centred_text(rect, text, ink);
        if self.focused == Some(target) {
            self.complement(rect.inset(BEVEL.x, BEVEL.y));
        }
    }
}
