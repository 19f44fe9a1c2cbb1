//! Bevels and buttons.

use super::Painter;
use super::look::{BACKGROUND, FILL, TEXT};
use crate::gfx::{Pen, Point, Rect};
use crate::settings::Workbench;
use crate::widgets::{Spot, Target};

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
        let (upper, lower) = self.edge_pens(relief);
        self.frame.border(rect, BEVEL.x, BEVEL.y, lower);
        // The two colours meet in a mitre at the top right and the bottom left.
        self.frame.fill(Rect::at(rect.origin(), rect.w - 1, 1), upper);
        self.frame.fill(Rect::at(rect.origin(), BEVEL.x, rect.h - 1), upper);
        self.frame.plot(Point::new(rect.x, rect.bottom() - 1), upper);
    }

    /// The edge of one pixel that the system's own icons and requesters have. It leaves out the
    /// corners where the two colours would meet.
    pub fn thin_bevel(&mut self, rect: Rect, relief: Relief) {
        if self.look.release == Workbench::OneThree {
            return self.bevel(rect, relief);
        }
        let (upper, lower) = self.edge_pens(relief);
        let short = Rect { w: rect.w - 1, h: rect.h - 1, ..rect };
        self.frame.fill(Rect { h: 1, ..short }, upper);
        self.frame.fill(Rect { w: 1, ..short }, upper);
        self.frame.fill(Rect { h: 1, ..short }.shifted(1, short.h), lower);
        self.frame.fill(Rect { w: 1, ..short }.shifted(short.w, 1), lower);
    }

    /// Those above and to the left, then those below and to the right.
    const fn edge_pens(&self, relief: Relief) -> (Pen, Pen) {
        let (white, black) = (self.look.white, self.look.black);
        match (self.look.release, relief) {
            (Workbench::OneThree, _) => (white, white),
            (Workbench::Three, Relief::Raised) => (white, black),
            (Workbench::Three, Relief::Recessed) => (black, white),
        }
    }

    pub fn button(&mut self, button: Spot) {
        self.button_showing(button, &button.target.to_string());
    }

    /// A button whose text is not its label.
    pub fn button_showing(&mut self, button: Spot, text: &str) {
        self.edged_button(button, text, Self::bevel);
    }

    /// One of the buttons at the foot of a requester.
    pub(super) fn answer(&mut self, button: Spot) {
        self.edged_button(button, &button.target.to_string(), Self::thin_bevel);
    }

    fn edged_button(&mut self, button: Spot, text: &str, edge: fn(&mut Self, Rect, Relief)) {
        let Spot { target, rect } = button;
        let (relief, face, ink) = match self.pressed == Some(target) {
            true => (Relief::Recessed, FILL, self.look.black),
            false => (Relief::Raised, BACKGROUND, TEXT),
        };
        self.frame.fill(rect.inset(1, 1), face);
        edge(self, rect, relief);
        self.centred_text(rect, text, ink);
        if self.focused == Some(target) {
            self.complement(rect.inset(BEVEL.x, BEVEL.y));
        }
    }
}
