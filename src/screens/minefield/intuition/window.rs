//! A window: its borders, its title bar and gadgets, and dragging it.

use super::look::{BACKGROUND, FILL, Look, TEXT};
use super::workbench::{BACKDROP, SCREEN};
use super::{BEVEL, Painter};
use crate::gfx::{Point, Rect};
use crate::settings::Workbench;
use crate::widgets::{Spot, Target};

pub const CLOSE: &str = "close";
const DEPTH: &str = "depth";

const SIDE_BORDER: i32 = 4;
const TOP_BORDER: i32 = 11;
const BOTTOM_BORDER: i32 = 2;
const TITLE_AT: Point = Point::new(30, 1);
const TITLE_WITHOUT_CLOSE_AT: Point = Point::new(4, 1);

/// Workbench 1.3's drag bar: the rows where its two stripes begin, and the room left at their ends.
const STRIPE_ROWS: [i32; 2] = [2, 6];
const STRIPE_HEIGHT: i32 = 2;
const STRIPE_MARGIN: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window {
    /// Also the label of its drag bar.
    pub title: &'static str,
    pub rect: Rect,
    closable: bool,
}

impl Window {
    /// A window in the middle of the screen, with room for `width` by `height` inside.
    pub fn new(title: &'static str, width: i32, height: i32) -> Self {
        let rect = SCREEN.centred(width + 2 * SIDE_BORDER, height + TOP_BORDER + BOTTOM_BORDER);
        Self::filling(title, rect).moved_to(rect.origin())
    }

    /// A window that takes just this part of the screen, borders and all.
    pub const fn filling(title: &'static str, rect: Rect) -> Self {
        Self { title, rect, closable: false }
    }

    pub const fn with_close_gadget(self) -> Self {
        Self { closable: true, ..self }
    }

    /// As near to `corner` as keeps all of the window on the backdrop.
    pub fn moved_to(self, corner: Point) -> Self {
        let x = corner.x.min(BACKDROP.right() - self.rect.w).max(BACKDROP.x);
        let y = corner.y.min(BACKDROP.bottom() - self.rect.h).max(BACKDROP.y);
        Self { rect: Rect { x, y, ..self.rect }, ..self }
    }

    pub const fn inside(self) -> Rect {
        let Rect { x, y, w, h } = self.rect;
        let height = h - TOP_BORDER - BOTTOM_BORDER;
        Rect::new(x + SIDE_BORDER, y + TOP_BORDER, w - 2 * SIDE_BORDER, height)
    }

    /// The gadgets, then the drag bar behind them.
    pub fn spots(self, look: &Look) -> impl Iterator<Item = Spot> {
        self.gadgets(look).chain([Spot::new(Target::Label(self.title), self.title_bar())])
    }

    const fn title_bar(self) -> Rect {
        Rect { h: TOP_BORDER, ..self.rect }
    }

    fn gadgets(self, look: &Look) -> impl Iterator<Item = Spot> {
        let close = Rect { w: look.pictures.get(CLOSE).width(), ..self.title_bar() };
        let close = self.closable.then_some(Spot::new(Target::Label(CLOSE), close));
        close.into_iter().chain([Spot::new(Target::Label(DEPTH), self.depth_gadget(look))])
    }

    fn depth_gadget(self, look: &Look) -> Rect {
        let w = look.pictures.get(DEPTH).width();
        Rect { x: self.rect.right() - w, w, ..self.title_bar() }
    }

    fn title_at(self) -> Point {
        self.rect.origin() + if self.closable { TITLE_AT } else { TITLE_WITHOUT_CLOSE_AT }
    }

    /// Draws the window empty, with `title` in the place of its own.
    pub fn draw(self, painter: &mut Painter, title: &str, active: bool) {
        match painter.look.release {
            Workbench::Three => self.draw_in_relief(painter, title, active),
            Workbench::OneThree => self.draw_flat(painter, title, active),
        }
    }

    fn draw_in_relief(self, painter: &mut Painter, title: &str, active: bool) {
        let (outer, inner) = (self.rect, self.inside().inset(-1, -1));
        let (white, black) = (painter.look.white, painter.look.black);
        painter.frame.fill(outer, if active { FILL } else { BACKGROUND });
        painter.frame.fill(inner, BACKGROUND);
        for (rect, upper, lower) in [(outer, white, black), (inner, black, white)] {
            painter.frame.outline(rect, lower);
            painter.frame.fill(Rect { h: 1, ..rect }, upper);
            painter.frame.fill(Rect { w: 1, ..rect }, upper);
        }
        painter.text(self.title_at(), title, TEXT);
        for Spot { target, rect } in self.gadgets(painter.look) {
            let state = match (active, painter.pressed == Some(target)) {
                (false, _) => "-inactive",
                (true, true) => "-pressed",
                (true, false) => "",
            };
            painter.picture(&format!("{target}{state}"), rect.origin());
        }
    }

    fn draw_flat(self, painter: &mut Painter, title: &str, active: bool) {
        let (look, title_at) = (painter.look, self.title_at());
        let bar = Rect { h: TOP_BORDER - 1, ..self.rect };
        painter.frame.fill(self.rect, BACKGROUND);
        painter.frame.border(self.rect, BEVEL.x, BEVEL.y, look.white);
        painter.frame.fill(bar, look.white);
        painter.text(title_at, title, BACKGROUND);
        let start = title_at.x + look.font.width(title) + STRIPE_MARGIN;
        let end = self.depth_gadget(look).x - STRIPE_MARGIN;
        for row in STRIPE_ROWS {
            let stripe = Rect::new(start, bar.y + row, end - start, STRIPE_HEIGHT);
            painter.frame.fill(stripe, BACKGROUND);
        }
        if !active {
            let dotted = |at: Point| (at.x - bar.x + 2 * (at.y - bar.y)) % 4 == 1;
            painter.frame.repaint(bar, |at, pen| if dotted(at) { look.white } else { pen });
        }
        for Spot { target, rect } in self.gadgets(look) {
            painter.picture(&target.to_string(), rect.origin());
            if active && painter.pressed == Some(target) {
                painter.complement(rect.overlap(bar));
            }
        }
    }
}

/// A window held by its title bar. Only an outline follows the pointer until it is dropped.
#[derive(Debug, Clone, Copy)]
pub struct Drag {
    window: Window,
    held_at: Point,
}

impl Drag {
    pub const fn new(window: Window, pointer: Point) -> Self {
        Self { window, held_at: pointer }
    }

    pub fn dropped_at(self, pointer: Point) -> Window {
        self.window.moved_to(self.window.rect.origin() + (pointer - self.held_at))
    }

    pub fn draw(self, painter: &mut Painter, pointer: Point) {
        let outline = self.dropped_at(pointer).rect;
        // The second complement puts the middle back as it was.
        painter.complement(outline);
        painter.complement(outline.inset(BEVEL.x, BEVEL.y));
    }
}
