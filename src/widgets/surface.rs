//! The cabinet's own picture, in dots. One pass draws it and finds what can be pressed on it.

use std::sync::LazyLock;

use super::ICONS;
use super::palette::{self, CLEAR, dimmed_pen};
use crate::action::Action;
use crate::gfx::{Frame, Pen, Point, Rect, Sprite, Typeface};
use crate::input::Key;

macro_rules! typefaces {
    ($($name:ident $file:literal),+) => {$(
        static $name: LazyLock<Typeface> = LazyLock::new(|| {
            Typeface::from_png(include_bytes!(concat!("../../assets/fonts/cabinet-", $file)))
        });
    )+};
}
typefaces!(SMALL "small.png", BODY "body.png", BOLD "bold.png", LARGE "large.png", TITLE "title.png");

/// A room with a side of fewer dots than this has only small print.
const COMPACT_BELOW: i32 = 300;
const FINE_FROM: i32 = 420;
/// The height of a button or a row for a mouse: usually, and in a compact room.
const ROW: i32 = 26;
const LARGE_ROW: i32 = 32;
const COMPACT_ROW: i32 = 15;
const NARROWEST: i32 = 20;
const COMPACT_NARROWEST: i32 = 13;
/// The strokes of one text lie less far apart than this.
const BEVEL: u32 = 6;

/// A set of sizes that go together. Each is read when it is first used.
#[derive(Clone, Copy)]
pub struct Fonts {
    pub small: &'static LazyLock<Typeface>,
    pub body: &'static LazyLock<Typeface>,
    pub bold: &'static LazyLock<Typeface>,
    pub title: &'static LazyLock<Typeface>,
}

impl Fonts {
    pub const LARGE: Self = Self { small: &BODY, body: &LARGE, bold: &TITLE, title: &TITLE };
    pub const USUAL: Self = Self { small: &SMALL, body: &BODY, bold: &BOLD, title: &TITLE };
    pub const COMPACT: Self = Self { small: &SMALL, body: &SMALL, bold: &SMALL, title: &BOLD };

    /// Whether every size can draw it.
    pub fn have(letter: char) -> bool {
        letter.is_ascii_graphic()
            || [&SMALL, &BODY, &BOLD, &LARGE, &TITLE].iter().all(|font| font.has(letter))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// What a press does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Response {
    /// Nothing, and the game behind does not hear of it.
    None,
    /// This, if it is released there too.
    Act(Action),
    /// [`Action::Seek`], from 0 at the left to this at the right, for as long as it is held.
    Slide(usize),
    /// This key of the handheld's body is down for as long as it is held.
    Key(Key),
}

/// A part of the picture that takes presses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hit {
    /// What scripts call it, in every language. A background has no name.
    pub name: &'static str,
    pub rect: Rect,
    pub response: Response,
}

/// A piece of text, where it was laid out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    pub rect: Rect,
    pub ink: Pen,
}

pub struct Surface<'a> {
    /// Without one it only finds the hits.
    frame: Option<&'a mut Frame>,
    pub room: Rect,
    pub is_compact: bool,
    pub fonts: Fonts,
    /// The least side of a button, and the height of a row.
    pub row: i32,
    /// The least width of a button that has only an icon.
    pub narrowest: i32,
    /// Where something would light up, unless there is no pointer.
    pub pointer: Option<Point>,
    pub pressed: Option<Hit>,
    /// The control that a stick has reached.
    pub focus: Option<&'static str>,
    /// The first button that is the thing to do next.
    pub lit: Option<&'static str>,
    /// Back to front.
    pub hits: Vec<Hit>,
    pub panel: Option<Rect>,
    pub notice: Option<Rect>,
    /// Every piece of text, if a screen reader wants them.
    pub written: Option<Vec<Written>>,
    /// The texts that had too little room, if they are being collected.
    pub misfits: Option<Vec<String>>,
}

impl<'a> Surface<'a> {
    pub fn new(mut frame: Option<&'a mut Frame>, room: Rect, fingertip: i32) -> Self {
        if let Some(frame) = &mut frame {
            palette::load_all(frame);
            frame.fill(frame.bounds(), CLEAR);
        }
        let is_compact = room.w.min(room.h) < COMPACT_BELOW;
        let (fonts, row, narrowest) = match is_compact {
            true => (Fonts::COMPACT, COMPACT_ROW, COMPACT_NARROWEST),
            false => (Fonts::USUAL, ROW, NARROWEST),
        };
        // A shelf has no heading, and reading their font later would hold up a page of the menu.
        LazyLock::force(fonts.bold);
        let (row, narrowest) = (row.max(fingertip), narrowest.max(fingertip));
        let (pointer, pressed, focus, notice) = (None, None, None, None);
        Self {
            frame,
            room,
            is_compact,
            fonts,
            row,
            narrowest,
            pointer,
            pressed,
            focus,
            lit: None,
            hits: Vec::new(),
            panel: None,
            notice,
            written: None,
            misfits: None,
        }
    }

    /// For reading at arm's length, where the dots are too fine for that.
    pub fn enlarge(&mut self) {
        if self.room.w.min(self.room.h) >= FINE_FROM {
            (self.fonts, self.row) = (Fonts::LARGE, self.row.max(LARGE_ROW));
        }
    }

    pub fn hit(&mut self, name: &'static str, rect: Rect, response: Response) {
        self.hits.push(Hit { name, rect, response });
    }

    /// Lets scripts know a control by a second name.
    pub fn alias(&mut self, name: &str, alias: &'static str) {
        let hit = self.hits.iter().rfind(|hit| hit.name == name).copied();
        self.hits.extend(hit.map(|hit| Hit { name: alias, ..hit }));
    }

    /// The frontmost hit at a point.
    pub fn hit_at(&self, at: Point) -> Option<Hit> {
        self.hits.iter().rfind(|hit| hit.rect.contains(at)).copied()
    }

    pub fn is_pointed_at(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|at| rect.contains(at))
    }

    /// Whether a press is held on the control that has this place.
    pub fn is_pressed(&self, rect: Rect) -> bool {
        self.pressed.is_some_and(|hit| hit.rect == rect) && self.is_pointed_at(rect)
    }

    pub fn note_fit(&mut self, text: &str, fits: bool) {
        self.misfits.iter_mut().filter(|_| !fits).for_each(|misfits| misfits.push(text.to_owned()));
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame)) {
        self.frame.as_deref_mut().map(draw);
    }

    /// Dims all that is behind, the game included, and puts it out of reach.
    pub fn shade(&mut self) {
        self.hits.clear();
        self.written.iter_mut().for_each(Vec::clear);
        self.draw(|frame| frame.repaint(frame.bounds(), |_, pen| dimmed_pen(pen)));
    }

    /// Dims what is behind a part of it.
    pub fn darken(&mut self, rect: Rect) {
        self.draw(|frame| frame.repaint(rect, |_, pen| dimmed_pen(pen)));
    }

    pub fn fill(&mut self, rect: Rect, pen: Pen) {
        self.draw(|frame| frame.fill(rect, pen));
    }

    pub fn outline(&mut self, rect: Rect, pen: Pen) {
        self.draw(|frame| frame.outline(rect, pen));
    }

    pub fn tile(&mut self, sprite: &Sprite, area: Rect) {
        self.draw(|frame| frame.tile(sprite, area));
    }

    pub fn stamp(&mut self, sprite: &Sprite, at: Point, ink: Pen) {
        self.draw(|frame| frame.stamp(sprite, at, ink));
    }

    /// A filled rectangle without its four corner dots.
    pub fn lozenge(&mut self, rect: Rect, pen: Pen) {
        self.fill(rect.inset(1, 0), pen);
        self.fill(rect.inset(0, 1), pen);
    }

    /// A lozenge with a rim.
    pub fn plate(&mut self, rect: Rect, rim: Pen, face: Pen) {
        self.lozenge(rect, rim);
        self.fill(rect.inset(1, 1), face);
    }

    /// In the middle of `rect`, each of its pixels `zoom` dots square.
    pub fn icon(&mut self, name: &str, rect: Rect, zoom: i32, ink: Pen) {
        self.draw(|frame| {
            let icon = ICONS.get(name);
            let at = rect.centred(icon.width() * zoom, icon.height() * zoom).origin();
            frame.stamp_blocks(icon, at, Point::new(zoom, zoom), ink);
        });
    }

    /// One line, halfway down `rect`.
    pub fn text(&mut self, rect: Rect, text: &str, font: &Typeface, align: Align, ink: Pen) {
        if let Some(written) = self.written.as_mut().filter(|_| !text.is_empty()) {
            // A shadow or a bevel is the same text, nearly in the same place.
            let is_near =
                |at: Rect| at.w == rect.w && at.x.abs_diff(rect.x) + at.y.abs_diff(rect.y) < BEVEL;
            written.pop_if(|last| last.text == text && is_near(last.rect));
            written.push(Written { text: text.to_owned(), rect, ink });
        }
        // A line that has been wrapped already is given no width.
        if self.misfits.is_some() && rect.w > 0 {
            self.note_fit(text, font.width(text) <= rect.w);
        }
        self.draw(|frame| {
            let line = rect.centred(font.width(text), font.height());
            let x = match align {
                Align::Left => rect.x,
                Align::Centre => line.x,
                Align::Right => rect.right() - line.w,
            };
            font.draw(frame, Point::new(x, line.y), text, ink);
        });
    }

    /// The body's font, or a smaller one where the text is too wide in that.
    pub fn font_for(&self, text: &str, width: i32) -> &'static Typeface {
        let fitting = [self.fonts.body, self.fonts.small];
        fitting.into_iter().find(|font| font.width(text) <= width).unwrap_or(&SMALL)
    }
}
