//! The layout of the records page, which the other full pages of a game share.

use super::controls::{Command, Link};
use super::paint::{SCREEN, Text};
use super::palette::{self, GOLD, GREY, NIGHT, ORANGE, RULE, WHITE};
use crate::gfx::{Frame, Point, Rect};

pub const MARGIN: i32 = 6;
/// The part of the screen's width that a page writes in.
pub const COLUMN: Rect = SCREEN.inset(MARGIN, 0);
const TITLE_Y: i32 = 5;
const HEADING_Y: i32 = 24;
const RULE_Y: i32 = 34;
const FIRST_ROW_Y: i32 = 42;
const NOTE_Y: i32 = 96;
const FOOTER_Y: i32 = 118;
/// The room between a footer's keys.
const FOOTER_GAP: i32 = 18;

/// Clears the frame and writes a page's title, with `aside` at the other end of its line.
pub fn begin(frame: &mut Frame, title: &str, aside: &str) {
    palette::clear(frame, NIGHT);
    Text::Small.draw(frame, Point::new(MARGIN, TITLE_Y), title, GOLD);
    Text::Small.draw(frame, Text::Small.ending(COLUMN.right(), TITLE_Y, aside), aside, GREY);
}

/// A ruled heading, rows of which one may be bright, and a note under them.
#[derive(Debug, Clone, Copy)]
pub struct Table {
    pub heading: &'static str,
    pub row_pitch: i32,
}

impl Table {
    pub fn draw(self, frame: &mut Frame, rows: impl Iterator<Item = (String, bool)>, note: &str) {
        Text::Small.draw(frame, Point::new(MARGIN, HEADING_Y), self.heading, GREY);
        frame.fill(Rect { y: RULE_Y, h: 1, ..COLUMN }, RULE);
        for (index, (row, bright)) in rows.enumerate() {
            let at = Point::new(MARGIN, self.row_y(index));
            Text::Small.draw(frame, at, &row, if bright { WHITE } else { GREY });
        }
        Text::Small.draw(frame, Point::new(MARGIN, NOTE_Y), note, ORANGE);
    }

    /// A row's share of the page.
    pub fn row(self, index: usize) -> Rect {
        Rect { y: self.row_y(index), h: Text::Small.height(), ..COLUMN }
            .centred(COLUMN.w, self.row_pitch)
    }

    fn row_y(self, index: usize) -> i32 {
        FIRST_ROW_Y + index as i32 * self.row_pitch
    }
}

/// The keys that a page names along its foot.
#[derive(Debug, Clone, Copy)]
pub struct Footer<const N: usize>(pub [(&'static str, Command); N]);

impl<const N: usize> Footer<N> {
    pub fn draw(self, frame: &mut Frame) {
        for (at, label, _) in self.placed() {
            Text::Small.draw(frame, at, label, GREY);
        }
    }

    pub fn links(self) -> impl Iterator<Item = Link> {
        self.placed().map(|(at, label, command)| Link::on_text(at, label, command))
    }

    fn placed(self) -> impl Iterator<Item = (Point, &'static str, Command)> {
        self.0.into_iter().scan(MARGIN, |x, (label, command)| {
            let at = Point::new(*x, FOOTER_Y);
            *x += Text::Small.width(label) + FOOTER_GAP;
            Some((at, label, command))
        })
    }
}
