//! The firmware's help viewer: pages of keys on yellow caps.

use super::controls::{Command, Link};
use super::paint::{Corners, SPRITES, Text};
use super::palette::{self, BLACK, CYAN, SILVER, YELLOW};
use crate::gfx::{Frame, Point, Rect};
use crate::input::Direction;

const MARGIN: i32 = 5;
const TITLE: Point = Point::new(MARGIN, 5);
const SUBJECT: Point = Point::new(63, 9);
const FIRST_LINE: Point = Point::new(MARGIN, 28);
const LINE_PITCH: i32 = 13;
const CAP_HEIGHT: i32 = 10;
const CAP_PADDING: Point = Point::new(2, 1);
const CAP_GAP: i32 = 3;
const ARROWS_CAP: Rect = Rect::new(MARGIN, 123, 18, 9);
const PAGE_NUMBER: Point = Point::new(26, 124);
const CLOSE_CAP: Point = Point::new(192, 123);
const CLOSE: Point = Point::new(205, 124);

#[derive(Debug, Clone, Copy)]
pub enum Line {
    Heading(&'static str),
    /// A key, and what it does.
    Key(&'static str, &'static str),
    Plain(&'static str),
}

/// A game's help text.
#[derive(Debug)]
pub struct Manual {
    pub subject: &'static str,
    pub pages: &'static [[Line; 7]],
}

/// A manual, open at a page.
#[derive(Debug, Clone, Copy)]
pub struct Help {
    manual: &'static Manual,
    page: usize,
}

impl Help {
    pub const LINKS: [Link; 3] = [
        Link::new("close", Rect::new(186, 118, 54, 17), Command::Help),
        Link::new("previous", Rect::new(0, 118, 14, 17), Command::Step(Direction::Left)),
        Link::new("next", Rect::new(14, 118, 40, 17), Command::Step(Direction::Right)),
    ];

    pub const fn open(manual: &'static Manual) -> Self {
        Self { manual, page: 0 }
    }

    /// `None` once it is closed.
    pub fn after(self, command: Command) -> Option<Self> {
        match command {
            Command::Help | Command::Go | Command::Escape | Command::Back => None,
            Command::Step(direction) => {
                let Point { x, y } = direction.step();
                let page = self.page.saturating_add_signed((x + y) as isize);
                Some(Self { page: page.min(self.manual.pages.len() - 1), ..self })
            }
            _ => Some(self),
        }
    }

    pub fn draw(self, frame: &mut Frame) {
        let Manual { subject, pages } = self.manual;
        palette::clear(frame, BLACK);
        Text::Large.draw(frame, TITLE, "Help", CYAN);
        Text::Small.draw(frame, SUBJECT, subject, SILVER);
        for (index, line) in (0..).zip(pages[self.page]) {
            line.draw(frame, FIRST_LINE.shifted(0, index * LINE_PITCH));
        }
        Corners::BADGE.fill(frame, ARROWS_CAP, YELLOW);
        frame.stamp(SPRITES.get("page-arrows"), ARROWS_CAP.inset(1, 1).origin(), BLACK);
        Text::Small.draw(frame, PAGE_NUMBER, &format!("{}/{}", self.page + 1, pages.len()), SILVER);
        draw_cap(frame, CLOSE_CAP, "H");
        Text::Small.draw(frame, CLOSE, "close", SILVER);
    }
}

impl Line {
    fn draw(self, frame: &mut Frame, at: Point) {
        match self {
            Self::Heading(words) => Text::Small.draw(frame, at, words, CYAN),
            Self::Plain(words) => Text::Small.draw(frame, at, words, SILVER),
            Self::Key(key, words) => {
                let x = draw_cap(frame, at, key).right() + CAP_GAP;
                Text::Small.draw(frame, Point { x, ..at }, words, SILVER);
            }
        }
    }
}

/// Draws a key's name on a yellow cap, and gives the cap's place.
fn draw_cap(frame: &mut Frame, at: Point, key: &str) -> Rect {
    let cap = Rect::at(at, Text::Small.width(key) + 2 * CAP_PADDING.x, CAP_HEIGHT);
    Corners::BADGE.fill(frame, cap, YELLOW);
    Text::Small.draw(frame, at + CAP_PADDING, key, BLACK);
    cap
}
