//! A requester: a window with a panel, and a row of answers below it.

use super::look::{BACKGROUND, GLYPH, Look};
use super::{Painter, Relief, SCREEN, Window, text_width};
use crate::gfx::{Point, Rect};
use crate::settings::Workbench;
use crate::widgets::{Spot, Target};

/// Around the panel and the answers.
const MARGIN: Point = Point::new(4, 2);
/// From the panel's edge to what it holds.
const PADDING: Point = Point::new(20, 7);
/// What an answer's button adds to the size of its text.
const ANSWER_ROOM: Point = Point::new(24, 7);
const ANSWER_HEIGHT: i32 = GLYPH + ANSWER_ROOM.y;
/// Between the panel and the answers.
const GAP: i32 = 1;
/// Below the screen's middle, to leave the title of a small window behind it in sight.
const DROP: i32 = 10;

#[derive(Debug, Clone, Copy)]
pub struct Requester {
    pub window: Window,
    answers: &'static [&'static str],
}

impl Requester {
    /// A requester whose [`Requester::body`] is `width` by `height`.
    pub fn new(title: &'static str, width: i32, height: i32, answers: &'static [&str]) -> Self {
        let width = width + 2 * (PADDING.x + MARGIN.x);
        let height = height + 2 * PADDING.y + GAP + ANSWER_HEIGHT + 2 * MARGIN.y;
        let centred = Window::new(title, width, height);
        Self { window: centred.moved_to(centred.rect.origin().shifted(0, DROP)), answers }
    }

    pub const fn body(self) -> Rect {
        self.panel().inset(PADDING.x, PADDING.y)
    }

    const fn panel(self) -> Rect {
        let room = self.window.inside().inset(MARGIN.x, MARGIN.y);
        Rect { h: room.h - ANSWER_HEIGHT - GAP, ..room }
    }

    /// Spread from edge to edge, or in the middle if there is only one.
    fn buttons(self) -> impl Iterator<Item = Spot> {
        let panel = self.panel();
        let gaps = self.answers.len() as i32 - 1;
        (0..).zip(self.answers).map(move |(place, answer)| {
            let width = text_width(answer.len()) + ANSWER_ROOM.x;
            let slack = panel.w - width;
            let indent = (slack * place).checked_div(gaps).unwrap_or(slack / 2);
            let rect = Rect::new(panel.x + indent, panel.bottom() + GAP, width, ANSWER_HEIGHT);
            Spot::new(Target::Label(answer), rect)
        })
    }

    /// Its gadgets, and the covers that keep everything behind it out of reach.
    pub fn spots(self, look: &Look) -> impl Iterator<Item = Spot> {
        let covers = [self.window.rect, SCREEN].map(|rect| Spot::new(Target::Cover, rect));
        self.buttons().chain(self.window.spots(look)).chain(covers)
    }

    /// Draws the requester with its body empty.
    pub fn draw(self, painter: &mut Painter, active: bool) {
        self.window.draw(painter, self.window.title, active);
        if painter.look.release == Workbench::Three {
            let (inside, checks) = (self.window.inside(), [BACKGROUND, painter.look.white]);
            painter.frame.repaint(inside, |at, _| {
                let from_corner = at - inside.origin();
                checks[(from_corner.x + from_corner.y) as usize % 2]
            });
        }
        painter.frame.fill(self.panel().inset(1, 1), BACKGROUND);
        painter.thin_bevel(self.panel(), Relief::Recessed);
        self.buttons().for_each(|button| painter.answer(button));
    }
}
