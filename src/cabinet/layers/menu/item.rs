//! How an item of the menu looks: an entry, an option with its value, or a line of a list.

use super::content::{Item, Look};
use crate::gfx::{Pen, Rect};
use crate::widgets::{
    Align, EMBER, FAINT, LAMP, RAISED, SHADOW, SLATE, SOFT, Surface, TEXT, TIMBER,
};

/// In dots.
const ICON: i32 = 20;
const GUTTER: i32 = 8;
/// What an entry's icon has around it, unless the room is compact.
const ICON_MARGIN: i32 = 6;
/// How much of a row its value takes.
const VALUE_PERCENT: i32 = 58;
/// Between two columns of a list lies this share of the width that is left, beside the gutter.
const SPREAD: i32 = 16;

/// The part of a row that shows its value, between two arrows.
pub fn value_field(mut row: Rect) -> Rect {
    row.take_right(row.w * VALUE_PERCENT / 100)
}

/// What an entry needs, to show its key beside its label.
pub fn entry_width(item: &Item, surface: &Surface) -> i32 {
    let Look::Entry { shortcut, .. } = &item.look else { return 0 };
    let key = shortcut.as_ref().map_or(0, |key| surface.fonts.small.width(key));
    ICON + ICON_MARGIN + surface.fonts.body.width(&item.label) + key + 3 * GUTTER
}

/// The dots around a row's face.
fn gap(surface: &Surface) -> i32 {
    i32::from(!surface.is_compact)
}

/// A line's columns are as wide as the widest on its `page`.
pub fn present(surface: &mut Surface, item: &Item, row: Rect, is_selected: bool, page: &[Item]) {
    let (face, ink, accent, quiet) = match (is_selected, item.choice.is_some()) {
        (true, true) if surface.is_pressed(row) => (EMBER, SHADOW, TIMBER[0], TIMBER[3]),
        (true, true) => (LAMP, SHADOW, TIMBER[0], TIMBER[3]),
        (true, false) => (RAISED, SOFT, SOFT, SOFT),
        (false, true) => (SLATE, TEXT, LAMP, SOFT),
        (false, false) => (SLATE, FAINT, FAINT, FAINT),
    };
    let gap = gap(surface);
    let mut slab = Rect { w: row.w - 1, h: row.h - 1, ..row }.inset(gap, gap);
    surface.plate(slab, if is_selected || surface.is_compact { face } else { RAISED }, face);
    match &item.look {
        Look::Entry { icon, shortcut } => {
            surface.icon(icon, slab.take_left(ICON + ICON_MARGIN * gap), 1, accent);
            let (small, room) = (surface.fonts.small, slab.inset(GUTTER / 2, 0));
            let fits =
                |key: &&String| surface.fonts.body.width(&item.label) + small.width(key) < room.w;
            if let Some(key) = shortcut.as_ref().filter(fits) {
                surface.text(room.shifted(0, gap), key, small, Align::Right, quiet);
            }
        }
        Look::Value { value, .. } => {
            let field = slab.take_right(slab.right() - value_field(row).x);
            slab = slab.inset(GUTTER / 2, 0).shifted(gap, 0);
            present_value(surface, value, field, row.h.min(ICON + GUTTER), is_selected);
        }
        Look::Line(cells) => {
            slab = slab.inset(GUTTER / 2 + gap, 0);
            present_cells(surface, cells, &mut slab, [ink, quiet], page);
        }
    }
    surface.text(slab, &item.label, surface.font_for(&item.label, slab.w), Align::Left, ink);
}

/// `arrow` is the width that each of the two takes.
fn present_value(surface: &mut Surface, value: &str, mut field: Rect, arrow: i32, is_lit: bool) {
    let (face, arrows, ink) = if is_lit { (SHADOW, LAMP, LAMP) } else { (RAISED, SOFT, TEXT) };
    let rim = 1 + gap(surface);
    surface.lozenge(field.inset(rim, rim), face);
    surface.icon("left", field.take_left(arrow), 1, arrows);
    surface.icon("right", field.take_right(arrow), 1, arrows);
    surface.text(field, value, surface.font_for(value, field.w), Align::Centre, ink);
}

/// Takes the columns off the right of `slab`. The last is the date, in quiet small print.
fn present_cells(
    surface: &mut Surface,
    cells: &[String],
    slab: &mut Rect,
    [ink, quiet]: [Pen; 2],
    page: &[Item],
) {
    let (fonts, gap) = (surface.fonts, gap(surface));
    for (column, cell) in cells.iter().enumerate().rev() {
        let is_date = column + 1 == cells.len();
        let (font, ink) = if is_date { (fonts.small, quiet) } else { (fonts.body, ink) };
        let width = |item: &Item| match &item.look {
            Look::Line(cells) => font.width(&cells[column]),
            _ => 0,
        };
        let widest = page.iter().map(width).max().unwrap_or(0);
        surface.text(slab.take_right(widest), cell, font, Align::Right, ink);
        slab.take_right(GUTTER / 2 + (GUTTER + slab.w / SPREAD) * gap);
    }
}
