//! How the menu's chapters fall into pages, each in a box that is as large as what is in it.

use super::content::{Chapter, Item, Look};
use super::item;
use crate::gfx::Rect;
use crate::widgets::{Surface, TextFlow, scenery};

/// In dots: a row where there is the room, and the least that a mouse needs of one.
const ROW: i32 = 32;
const LEAST_ROW: i32 = 22;
const PADDING: i32 = 8;
const COMPACT_PADDING: i32 = 2;
const BEAM: i32 = 9;
/// Widths, in heights of a line of text: of a column of entries or of options, and of a list or text.
const ENTRIES_ACROSS: i32 = 16;
const OPTIONS_ACROSS: i32 = 21;
const TEXT_ACROSS: i32 = 28;

pub struct Page<'a> {
    pub title: &'a str,
    pub items: &'a [Item],
    pub text: Option<TextFlow<'a>>,
    pub frame: Rect,
    pub header: Rect,
    pub body: Rect,
    /// For the selected item's explanation. It has no height if no item has one.
    pub footer: Rect,
    /// How many items a column has, and the height of each.
    pub rows: usize,
    pitch: i32,
}

impl Page<'_> {
    pub fn place(&self, item: usize) -> Rect {
        let above = self.items_above();
        if item >= above {
            let foot = Rect { y: self.body.bottom() - self.pitch, h: self.pitch, ..self.body };
            return foot.column(item - above, self.items.len() - above);
        }
        let column = self.body.column(item / self.rows, above.div_ceil(self.rows));
        Rect { y: column.y + (item % self.rows) as i32 * self.pitch, h: self.pitch, ..column }
    }

    /// How many items stand above the text. On a page with text, entries share one row below it.
    pub fn items_above(&self) -> usize {
        if self.text.is_some() { before_entries(self.items) } else { self.items.len() }
    }
}

fn before_entries(items: &[Item]) -> usize {
    items.iter().take_while(|item| !matches!(item.look, Look::Entry { .. })).count()
}

/// The sizes that every page has in common.
struct Sizes {
    padding: i32,
    rim: i32,
    header: i32,
    beam: i32,
    least_row: i32,
}

impl Sizes {
    fn on(surface: &Surface) -> Self {
        let (padding, header, beam, least_row) = match surface.is_compact {
            true => (COMPACT_PADDING, surface.row.max(surface.fonts.title.height()) + 2, 0, 0),
            false => (PADDING, surface.row.max(scenery::sky_height()), BEAM, LEAST_ROW),
        };
        Self {
            padding,
            rim: padding / 3 + 1,
            header,
            beam,
            least_row: least_row.max(surface.narrowest),
        }
    }

    /// The largest body that a box can have in this room.
    fn most_body(&self, room: Rect, footer: i32) -> Rect {
        let mut body = room.inset(self.rim + self.padding, self.rim + self.padding / 2);
        body.take_top(self.header + self.beam + footer);
        body
    }
}

/// How many lines of a list fit on a page, below the row that chooses the list.
pub fn lines_that_fit(surface: &Surface) -> usize {
    let sizes = Sizes::on(surface);
    (sizes.most_body(surface.room, 0).h / sizes.least_row - 1).max(1) as usize
}

/// The pages have the same width and the same top, so the buttons that turn them stay where they are.
pub fn pages<'a>(chapters: &'a [Chapter], surface: &Surface) -> Vec<Page<'a>> {
    let (sizes, line) = (Sizes::on(surface), surface.fonts.body.height());
    let is_explained = chapters.iter().flat_map(|it| &it.items).any(|item| !item.about.is_empty());
    let footer = if is_explained { 2 * line + sizes.beam.min(sizes.padding) } else { 0 };
    let most = sizes.most_body(surface.room, footer);
    let mut pages: Vec<_> =
        chapters.iter().flat_map(|it| split(it, most, &sizes, surface)).collect();

    let (width, tallest) =
        pages.iter().fold((0, 0), |(w, h), page| (page.body.w.max(w), page.body.h.max(h)));
    let (around, above) = (surface.room.w - most.w, surface.room.h - most.h);
    let largest = surface.room.centred(width + around, tallest + above);
    for page in &mut pages {
        page.frame = Rect { h: page.body.h + above, ..largest };
        let mut inside = page.frame.inset(sizes.rim, sizes.rim);
        (page.header, page.footer) = (inside.take_top(sizes.header), inside.take_bottom(footer));
        inside.take_top(sizes.beam);
        page.body = inside.inset(sizes.padding, sizes.padding / 2);
    }
    pages
}

/// A chapter's pages, with the size of each one's body but not yet its place.
fn split<'a>(chapter: &'a Chapter, most: Rect, sizes: &Sizes, surface: &Surface) -> Vec<Page<'a>> {
    let Chapter { title, items, blocks } = chapter;
    let across = |lines: i32| (lines * surface.fonts.body.height()).min(most.w);
    let page =
        |items: &'a [Item], rows: usize, pitch: i32, width: i32, text: Option<TextFlow<'a>>| {
            let height =
                rows.min(items.len()) as i32 * pitch + text.as_ref().map_or(0, TextFlow::height);
            let (body, none) = (Rect::new(0, 0, width, height), Rect::new(0, 0, 0, 0));
            Page { title, items, text, frame: none, header: none, body, footer: none, rows, pitch }
        };
    if !blocks.is_empty() {
        let (pitch, width) = (surface.row, across(TEXT_ACROSS));
        let rows = items.len().min(before_entries(items) + 1);
        let area = Rect { w: width, h: most.h - rows as i32 * pitch, ..most };
        let parts = TextFlow::fitted(blocks, area, surface).pages(area.h).into_iter();
        return parts.map(|text| page(items, rows.max(1), pitch, width, Some(text))).collect();
    }
    let is_any = |is_kind: fn(&Look) -> bool| items.iter().any(|item| is_kind(&item.look));
    let usual_row = if surface.is_compact { surface.row } else { surface.row.max(ROW) };
    let (width, narrowest, usual_row) = if is_any(|look| matches!(look, Look::Line(_))) {
        (across(TEXT_ACROSS), most.w, sizes.least_row)
    } else if is_any(|look| matches!(look, Look::Value { .. })) {
        (across(OPTIONS_ACROSS), across(ENTRIES_ACROSS), usual_row)
    } else {
        let widest = items.iter().map(|it| item::entry_width(it, surface)).max().unwrap_or(0);
        (widest.max(across(ENTRIES_ACROSS)).min(most.w), 0, usual_row)
    };
    let fitting = (most.h / sizes.least_row).max(1) as usize;
    let columns = if items.len() > fitting && 2 * narrowest <= most.w { 2 } else { 1 };
    let rows = items.len().div_ceil(columns).clamp(1, fitting);
    let (pitch, width) =
        (usual_row.min(most.h / rows as i32), (width * columns as i32).min(most.w));
    items.chunks(rows * columns).map(|items| page(items, rows, pitch, width, None)).collect()
}
