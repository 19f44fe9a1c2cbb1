//! Bevelled grey panels, buttons, checkboxes and option buttons. They keep no state.

use super::PARTS;
use super::font::{self, ROM};
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::screens::mancala::palette::{BLACK, GREY, SLATE, WHITE, shaded};

const PANEL_SHADOW: i32 = 3;
/// From the left of a checkbox or an option button to its label.
const LABEL_INDENT: i32 = 20;
/// The space that a group's frame leaves on each side of its title.
const TITLE_GAP: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Button,
    Checkbox { checked: bool },
    Option { chosen: bool },
}

/// A control as it looks at one moment.
#[derive(Debug, Clone, Copy)]
pub struct Widget {
    pub kind: Kind,
    pub rect: Rect,
    pub label: &'static str,
    /// The letter of the label that works it with Alt, and is underlined.
    pub mnemonic: Option<char>,
    pub pressed: bool,
    pub focused: bool,
}

impl Widget {
    pub fn draw(self, frame: &mut Frame) {
        let label_at = match self.kind {
            Kind::Button => self.draw_button(frame),
            Kind::Checkbox { checked } => self.draw_mark(frame, "box", checked.then_some("tick")),
            Kind::Option { chosen } => self.draw_mark(frame, "dial", chosen.then_some("dot")),
        };
        ROM.draw(frame, label_at, self.label, BLACK);
        // A label of one character needs no underline to say which it is.
        let mnemonic = self.mnemonic.filter(|_| self.label.len() > 1);
        if let Some(place) = mnemonic.and_then(|letter| self.label.find(letter)) {
            let under = label_at.shifted(place as i32 * font::WIDTH, font::BASELINE + 1);
            frame.fill(Rect::at(under, font::WIDTH - 1, 1), BLACK);
        }
        if self.focused {
            dotted(frame, Rect::at(label_at, ROM.width(self.label), font::HEIGHT).inset(-3, -2));
        }
    }

    /// Returns where the label goes.
    fn draw_button(self, frame: &mut Frame) -> Point {
        // The black outline leaves out its corners.
        frame.fill(self.rect.inset(1, 0), BLACK);
        frame.fill(self.rect.inset(0, 1), BLACK);
        let face = self.rect.inset(1, 1);
        frame.fill(face, GREY);
        let (light, dark) = if self.pressed { (SLATE, GREY) } else { (WHITE, SLATE) };
        bevel(frame, face, light, dark);
        bevel(frame, face.inset(1, 1), light, dark);
        let sunk = i32::from(self.pressed);
        font::centred(self.rect.centre().shifted(sunk, sunk), self.label)
    }

    /// Returns where the label goes.
    fn draw_mark(self, frame: &mut Frame, well: &str, mark: Option<&str>) -> Point {
        let well = PARTS.get(well);
        let at = Point::new(self.rect.x, self.rect.centre().y - well.height() / 2);
        frame.stamp(well, at, if self.pressed { GREY } else { WHITE });
        if let Some(mark) = mark {
            frame.blit(PARTS.get(mark), at);
        }
        at.shifted(LABEL_INDENT, 0)
    }
}

/// A raised slab that casts a shadow.
pub fn panel(frame: &mut Frame, rect: Rect) {
    let shadow = rect.shifted(PANEL_SHADOW, PANEL_SHADOW);
    frame.repaint(Rect { x: rect.right(), w: PANEL_SHADOW, ..shadow }, |_, pen| shaded(pen));
    frame.repaint(Rect { y: rect.bottom(), h: PANEL_SHADOW, ..shadow }, |_, pen| shaded(pen));
    frame.fill(rect, GREY);
    frame.outline(rect, BLACK);
    bevel(frame, rect.inset(1, 1), WHITE, SLATE);
    bevel(frame, rect.inset(2, 2), WHITE, SLATE);
}

/// A sunken field.
pub fn well(frame: &mut Frame, rect: Rect, paper: Pen) {
    frame.fill(rect, paper);
    bevel(frame, rect, SLATE, WHITE);
    bevel(frame, rect.inset(1, 1), BLACK, GREY);
}

/// An etched frame with a title in its top edge.
pub fn group(frame: &mut Frame, rect: Rect, title: &str) {
    frame.outline(rect.shifted(1, 1), WHITE);
    frame.outline(rect, SLATE);
    let at = font::centred(Point::new(rect.centre().x, rect.y), title);
    frame.fill(Rect::at(at, ROM.width(title), font::HEIGHT).inset(-TITLE_GAP, 0), GREY);
    ROM.draw(frame, at, title, BLACK);
}

fn bevel(frame: &mut Frame, rect: Rect, top_left: Pen, bottom_right: Pen) {
    frame.outline(rect, bottom_right);
    frame.fill(Rect { w: rect.w - 1, h: 1, ..rect }, top_left);
    frame.fill(Rect { w: 1, h: rect.h - 1, ..rect }, top_left);
}

fn dotted(frame: &mut Frame, rect: Rect) {
    let inside = rect.inset(1, 1);
    frame.repaint(
        rect,
        |at, pen| {
            if !inside.contains(at) && (at.x + at.y) % 2 == 0 { BLACK } else { pen }
        },
    );
}
