//! The menu's dialog: how its chapters fall into pages in the room there is, and how a page looks.

use super::content::{Chapter, Choice, Item, Look};
use super::history::LINE_NAMES;
use super::item;
use crate::action::Action;
use crate::cabinet::input::Way;
use crate::gfx::{Point, Rect};
use crate::widgets::{
    Align, Button, Response, SHADOW, SOFT, Surface, TEXT, TIMBER, TextFlow, scenery, slate,
};

/// The rows of options on a page, and the least in a column of the first page.
const ROWS: usize = 6;
/// In dots, where there is the room.
const NARROWEST: i32 = 440;
const ROW: i32 = 32;
const LINE: i32 = 22;
const PADDING: i32 = 8;
const COMPACT_PADDING: i32 = 2;
const BEAM: i32 = 9;
/// How far the dialog's shadow falls.
const SHADOW_FALL: Point = Point::new(3, 4);
/// Two lines hold about this much of their width, in percent, since a line breaks between words.
const TWO_LINES_PERCENT: i32 = 180;
/// A finger's dialog is at least this many of its rows wide.
const ROWS_ACROSS: i32 = 10;
/// And any is at least this many lines of its text wide.
const LINES_ACROSS: i32 = 29;

/// Where the parts of every page are.
pub struct Dialog {
    frame: Rect,
    header: Rect,
    /// Text has all of it, and options leave its foot for their explanation.
    body: Rect,
    footer: Rect,
    /// A finger or a mouse needs this much of any row.
    least_row: i32,
}

pub struct Page<'a> {
    pub title: &'a str,
    pub items: &'a [Item],
    text: Option<TextFlow<'a>>,
    /// The height is shared between this many.
    rows: usize,
}

impl Page<'_> {
    /// The item that starts the second column, which only the first page can have.
    pub fn fold(&self) -> usize {
        match self.items.first().map(|item| &item.look) {
            Some(Look::Entry { .. }) => ROWS.max(self.items.len() / 2),
            _ => self.items.len(),
        }
    }
}

/// A place that takes presses.
pub struct Control {
    pub name: &'static str,
    pub rect: Rect,
    pub choice: Option<Choice>,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// All or part of the item with this place on the page.
    Item(usize),
    /// A button in the header, with its icon.
    Header(&'static str),
}

impl Dialog {
    pub fn on(surface: &Surface) -> Self {
        let (room, line) = (surface.room, surface.fonts.body.height());
        let (padding, row, header, beam) = match surface.is_compact {
            true => {
                (COMPACT_PADDING, surface.row, surface.row.max(surface.fonts.title.height()) + 2, 0)
            }
            false => (PADDING, surface.row.max(ROW), surface.row.max(scenery::sky_height()), BEAM),
        };
        let footer = 2 * line + if surface.is_compact { 0 } else { padding };
        // The first page may have a row more, and no row shrinks below what a press needs.
        let rows = (ROWS as i32 * row).max((ROWS as i32 + 1) * surface.narrowest);
        let height = header + beam + rows + footer + 3 * padding;
        let frame = room.centred(
            (LINES_ACROSS * line).max(ROWS_ACROSS * surface.row).max(NARROWEST).min(room.w),
            height.min(room.h),
        );
        let mut inside = frame.inset(padding / 3 + 1, padding / 3 + 1);
        let header = inside.take_top(header);
        inside.take_top(beam);
        let body = inside.inset(padding, padding / 2);
        let least_row = surface.narrowest.max(if surface.is_compact { 0 } else { LINE });
        Self { frame, header, body, footer: inside.take_bottom(footer), least_row }
    }

    /// The first page is never broken: it has two columns.
    pub fn pages<'a>(&self, chapters: &'a [Chapter], surface: &Surface) -> Vec<Page<'a>> {
        let pages = |Chapter { title, items, blocks }: &'a Chapter| -> Vec<Page<'a>> {
            let page = |items: &'a [Item], text, rows| Page { title, items, text, rows };
            let fitting = (self.body.h / self.least_row).max(1) as usize;
            match items.first().map(|item| &item.look) {
                Some(Look::Entry { .. }) => {
                    vec![page(items, None, ROWS.max(items.len().div_ceil(2)))]
                }
                Some(look) if blocks.is_empty() => {
                    let rows = fitting.min(if matches!(look, Look::Line(_)) {
                        LINE_NAMES.len()
                    } else {
                        ROWS
                    });
                    items.chunks(rows).map(|items| page(items, None, rows)).collect()
                }
                _ => {
                    let height = self.body.h - items.len() as i32 * self.pitch(ROWS, true);
                    let parts = TextFlow::new(blocks, self.body.w, surface.fonts).pages(height);
                    parts.into_iter().map(|text| page(items, Some(text), ROWS)).collect()
                }
            }
        };
        chapters.iter().flat_map(pages).collect()
    }

    fn pitch(&self, rows: usize, has_footer: bool) -> i32 {
        let bottom = if has_footer { self.footer.y } else { self.body.bottom() };
        ((bottom - self.body.y) / rows as i32).max(self.least_row)
    }

    fn place(&self, page: &Page, item: usize) -> Rect {
        let pitch = self.pitch(page.rows, !matches!(page.items[item].look, Look::Line(_)));
        let (fold, count) = (page.fold(), page.items.len());
        let column = self.body.column(usize::from(item >= fold), 1 + usize::from(count > fold));
        let row = if item < fold { item } else { item - fold };
        Rect { y: column.y + row as i32 * pitch, h: pitch, ..column }
    }

    /// Back to front. An [`Action::UseMenuControl`] is a place in this list.
    pub fn controls(
        &self,
        page: &Page,
        is_first: bool,
        pages: usize,
        surface: &Surface,
    ) -> Vec<Control> {
        let mut controls = Vec::new();
        for (place, item) in page.items.iter().enumerate() {
            let (rect, kind) = (self.place(page, place), Kind::Item(place));
            let name = if item.name.is_empty() { LINE_NAMES[place] } else { item.name };
            controls.push(Control { name, rect, choice: item.choice.clone(), kind });
            if let Look::Value { previous, .. } = &item.look {
                let rect = Rect { w: rect.h, ..item::value_field(rect) };
                controls.push(Control {
                    name: "Previous value",
                    rect,
                    choice: Some(previous.clone()),
                    kind,
                });
            }
        }
        let side = surface.row;
        let mut header =
            self.header.centred(self.header.w - (self.header.h - side).min(PADDING), side);
        let mut button = |name, rect, icon, choice| {
            controls.push(Control { name, rect, choice: Some(choice), kind: Kind::Header(icon) });
        };
        button("Menu", header.take_right(side), "close", Choice::Act(Action::Menu));
        if pages > 1 {
            button("Next page", header.take_right(side), "right", Choice::Turn(Way::Next));
            header.take_right(surface.fonts.small.width("00/00") + 2);
            button("Previous page", header.take_right(side), "left", Choice::Turn(Way::Previous));
        }
        if !is_first {
            button("Back", header.take_left(side), "undo", Choice::Back);
        }
        controls
    }

    /// `count` says which page of how many this is.
    pub fn present(
        &self,
        surface: &mut Surface,
        page: &Page,
        controls: &[Control],
        selected: usize,
        count: &str,
    ) {
        surface.shade();
        surface.hit("", surface.room, Response::None);
        surface.lozenge(self.frame.shifted(SHADOW_FALL.x, SHADOW_FALL.y), SHADOW);
        surface.plate(self.frame, SHADOW, TIMBER[2]);
        surface.fill(Rect { h: 1, ..self.frame.inset(1, 1) }, TIMBER[4]);
        let mut below = Rect {
            y: self.header.bottom(),
            h: self.footer.bottom() - self.header.bottom(),
            ..self.header
        };
        scenery::wall(surface, below);
        scenery::sky(surface, self.header);
        if !surface.is_compact {
            scenery::beam(surface, &mut below);
        }
        self.present_header(surface, page.title, controls, count);
        for (pick, control) in controls.iter().enumerate() {
            let action = Action::UseMenuControl(pick);
            match control.kind {
                Kind::Header(icon) => {
                    Button::icon(control.name, icon, action).present(surface, control.rect)
                }
                Kind::Item(_) => surface.hit(control.name, control.rect, Response::Act(action)),
            }
        }
        let mut rest = self.body;
        for (place, item) in page.items.iter().enumerate() {
            let rect = self.place(page, place);
            item::present(surface, item, rect, place == selected, page.items);
            rest.take_top(rect.h);
        }
        page.text.iter().for_each(|text| text.present(surface, &mut rest));
    }

    fn present_header(
        &self,
        surface: &mut Surface,
        title: &str,
        controls: &[Control],
        count: &str,
    ) {
        let place = |name| controls.iter().find(|it| it.name == name).map(|it| it.rect);
        let left =
            place("Back").map_or(self.header.x, Rect::right) + surface.fonts.small.height() / 2;
        let right = place("Previous page").or(place("Menu")).map_or(self.header.right(), |it| it.x);
        let (room, fonts) = (Rect { x: left, w: right - left, ..self.header }, surface.fonts);
        match place("Previous page").zip(place("Next page")) {
            Some((left, right)) => {
                surface.text(left.union(right), count, fonts.small, Align::Centre, TEXT)
            }
            None => scenery::headframe(surface, room),
        }
        let font = [fonts.title, fonts.bold].into_iter().find(|font| font.width(title) <= room.w);
        scenery::gilded(surface, room, title, font.unwrap_or(fonts.small), Align::Left);
    }

    /// What the selected item does, below the rows if they leave the room.
    pub fn present_about(&self, surface: &mut Surface, page: &Page, text: &str) {
        let rows_end = self.body.y + page.rows as i32 * self.pitch(page.rows, true);
        let mut area = self.footer;
        area.take_top((rows_end - area.y).max(0));
        surface.fill(area, SHADOW);
        let font = surface.font_for(text, self.body.w * TWO_LINES_PERCENT / 100);
        let lines = font.wrap(text, self.body.w);
        let count = (lines.len() as i32).min((area.h + 1) / font.height());
        let mut area = area.centred(self.body.w, count * font.height());
        for line in &lines[..count.max(0) as usize] {
            surface.text(area.take_top(font.height()), line, font, Align::Left, SOFT);
        }
    }

    /// A notice lies over the foot of any page.
    pub fn present_notice(&self, surface: &mut Surface, notice: &str) {
        let (padding, blocks) = (slate::padding(surface), slate::blocks(notice));
        let words = TextFlow::new(&blocks, self.footer.w - 2 * padding.x, surface.fonts);
        let mut area = self.footer;
        let height = (words.height() + 2 * padding.y).max(area.h);
        slate::present(surface, area.take_bottom(height), &words);
    }
}
