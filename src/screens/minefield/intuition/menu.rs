//! A menu strip with one menu, in the old look that every Kickstart could draw.

use super::look::{BACKGROUND, GLYPH, TEXT};
use super::workbench::TITLE_AT;
use super::{BEVEL, LINE_PITCH, Painter, SCREEN, SCREEN_BAR, text_width};
use crate::gfx::{Point, Rect};
use crate::input::Mouse;
use crate::settings::Workbench;
use crate::widgets::{Spot, Target};

const CHECKMARK_ROOM: i32 = 19;
/// The Amiga key, the letter after it, and a margin.
const SHORTCUT_ROOM: i32 = 37;
const LETTER_ROOM: i32 = GLYPH + 4;
/// From the box's edge to its items.
const PADDING: Point = Point::new(4, 2);

pub struct Item<Command> {
    pub label: &'static str,
    /// In lower case.
    pub shortcut: Option<char>,
    pub command: Command,
}

pub struct Strip<Command: 'static> {
    pub title: &'static str,
    pub items: &'static [Item<Command>],
}

impl<Command: Copy> Strip<Command> {
    pub fn shortcut(&self, letter: char) -> Option<Command> {
        self.items.iter().find(|item| item.shortcut == Some(letter)).map(|item| item.command)
    }
}

/// What came of releasing a button over the menu.
pub enum Reply<Command> {
    Picked(Command),
    Dismissed,
    StillOpen,
}

/// A strip while it is shown.
pub struct Menu<Command: 'static> {
    strip: &'static Strip<Command>,
    release: Workbench,
    /// The right button holds the strip up. Otherwise it stays by itself, with its box down.
    held: bool,
    dropped: bool,
    /// The click that opened the menu is not over, and its release must not dismiss it.
    opening: bool,
    highlight: Option<usize>,
}

impl<Command: Copy> Menu<Command> {
    pub fn by_button(
        strip: &'static Strip<Command>,
        release: Workbench,
        button: Mouse,
        pointer: Point,
    ) -> Self {
        let held = button == Mouse::Right;
        let mut menu =
            Self { strip, release, held, dropped: !held, opening: !held, highlight: None };
        menu.follow(pointer);
        menu
    }

    /// With its box down and its first item lit, until it is dismissed.
    pub const fn dropped(strip: &'static Strip<Command>, release: Workbench) -> Self {
        Self { strip, release, held: false, dropped: true, opening: false, highlight: Some(0) }
    }

    pub const fn is_held(&self) -> bool {
        self.held
    }

    /// The part of the screen bar that the strip fills. In 1.3 its last row stays blue.
    fn bar(&self) -> Rect {
        Rect { h: SCREEN_BAR.h - i32::from(self.release == Workbench::OneThree), ..SCREEN_BAR }
    }

    fn title_rect(&self) -> Rect {
        Rect::new(0, 0, text_width(self.strip.title.len()) + 2 * TITLE_AT.x, self.bar().h - 1)
    }

    /// The bar's last row is also the box's first.
    fn box_rect(&self) -> Rect {
        let longest = self.strip.items.iter().map(|item| item.label.len()).max().unwrap_or(0);
        let width = CHECKMARK_ROOM + text_width(longest) + SHORTCUT_ROOM;
        let height = self.strip.items.len() as i32 * LINE_PITCH;
        Rect::new(0, self.bar().h - 1, width + 2 * PADDING.x, height + 2 * PADDING.y)
    }

    fn rows(&self) -> impl Iterator<Item = Rect> {
        let first = Rect { h: LINE_PITCH, ..self.box_rect().inset(PADDING.x, PADDING.y) };
        (0..self.strip.items.len() as i32).map(move |place| first.shifted(0, place * LINE_PITCH))
    }

    pub fn follow(&mut self, pointer: Point) {
        // Past the screen's top edge counts as the bar, where an Amiga's pointer would have stopped.
        if self.held && pointer.y < self.box_rect().y {
            self.dropped = pointer.x < self.title_rect().right();
        }
        let under = self.rows().position(|row| row.contains(pointer));
        self.highlight = under.filter(|_| self.dropped);
    }

    pub fn release(&mut self, button: Mouse, pointer: Point) -> Reply<Command> {
        let opening = std::mem::take(&mut self.opening);
        let on_title = self.title_rect().contains(pointer);
        match self.highlighted() {
            Some(command) => Reply::Picked(command),
            None if button == Mouse::Right => Reply::Dismissed,
            None if self.held || opening || on_title => Reply::StillOpen,
            None => Reply::Dismissed,
        }
    }

    /// Moves the highlight by `rows`, around the ends.
    pub fn step(&mut self, rows: isize) {
        let count = self.strip.items.len() as isize;
        let next = self.highlight.map_or(rows.min(0), |place| place as isize + rows);
        self.highlight = Some(next.rem_euclid(count) as usize);
        self.dropped = true;
    }

    pub fn highlighted(&self) -> Option<Command> {
        self.highlight.map(|place| self.strip.items[place].command)
    }

    /// The title, the items once they are down, and the covers behind them.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = vec![Spot::new(Target::Label(self.strip.title), self.title_rect())];
        if self.dropped {
            let items = self.strip.items.iter().zip(self.rows());
            spots.extend(items.map(|(item, row)| Spot::new(Target::Label(item.label), row)));
            spots.push(Spot::new(Target::Cover, self.box_rect()));
        }
        spots.push(Spot::new(Target::Cover, SCREEN));
        spots
    }

    pub fn draw(&self, painter: &mut Painter, is_checked: impl Fn(Command) -> bool) {
        painter.frame.fill(self.bar(), TEXT);
        painter.text(TITLE_AT, self.strip.title, BACKGROUND);
        if !self.dropped {
            return;
        }
        painter.complement(self.title_rect());
        painter.frame.fill(self.box_rect(), TEXT);
        painter.frame.border(self.box_rect(), BEVEL.x, BEVEL.y, BACKGROUND);
        for (place, (item, row)) in self.strip.items.iter().zip(self.rows()).enumerate() {
            draw_item(painter, item, row, is_checked(item.command));
            if self.highlight == Some(place) {
                painter.complement(row);
            }
        }
    }
}

fn draw_item<Command>(painter: &mut Painter, item: &Item<Command>, row: Rect, checked: bool) {
    let pictures = &painter.look.pictures;
    let at = |x| Point::new(x, row.y + 1);
    painter.text(at(row.x + CHECKMARK_ROOM), item.label, BACKGROUND);
    if checked {
        painter.frame.stamp(pictures.get("checkmark"), at(row.x), BACKGROUND);
    }
    if let Some(letter) = item.shortcut {
        let key_at = Point::new(row.right() - SHORTCUT_ROOM, row.y);
        painter.frame.stamp(pictures.get("amiga-key"), key_at, BACKGROUND);
        painter.text(at(row.right() - LETTER_ROOM), &letter.to_uppercase().to_string(), BACKGROUND);
    }
}
