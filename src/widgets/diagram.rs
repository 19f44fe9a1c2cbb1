//! A small board in the text of Help, as rows of boxes.
//!
//! `#` is a covered square, `F` a flag, `_` a blank and `.` no box at all. Anything else is
//! written in its box. `*` before one marks it.

use super::palette::{EDGE, FAINT, LAMP, RAISED, SAFE, SHADOW, TEXT};
use super::surface::{Align, Surface};
use crate::gfx::{Rect, Typeface};

fn box_side(font: &Typeface) -> i32 {
    font.height() + font.height() / 4
}

pub fn height(rows: &[Vec<String>], font: &Typeface) -> i32 {
    rows.len() as i32 * box_side(font)
}

pub fn present(surface: &mut Surface, strip: Rect, rows: &[Vec<String>], font: &Typeface) {
    let side = box_side(font);
    for (down, row) in (0..).zip(rows) {
        let left = strip.centred(row.len() as i32 * side, 0).x;
        for (across, text) in (0..).zip(row) {
            let (x, y) = (left + across * side, strip.y + down * side);
            draw_box(surface, Rect::new(x, y, side - 1, side - 1), text, font);
        }
    }
}

fn draw_box(surface: &mut Surface, rect: Rect, text: &str, font: &Typeface) {
    let (text, marked) = text.strip_prefix('*').map_or((text, false), |text| (text, true));
    let face = match text {
        "." => return,
        _ if marked => SAFE,
        "#" | "F" => EDGE,
        _ => RAISED,
    };
    // A covered square has a rim, since its face alone is too like an open one's.
    surface.plate(rect, if face == EDGE { FAINT } else { face }, face);
    match text {
        "F" => surface.icon("flag", rect.shifted(0, 1), 1, LAMP),
        "#" if marked => surface.icon("tick", rect, 1, SHADOW),
        "#" | "_" => {}
        _ => surface.text(rect, text, font, Align::Centre, if marked { SHADOW } else { TEXT }),
    }
}
