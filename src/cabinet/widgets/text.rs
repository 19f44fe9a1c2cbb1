//! Pages of text, with terms and small boards.

use super::ICONS;
use super::canvas::{Canvas, FAINT, LAMP, LETTER, LINE, RAISED, SAFE, SHADOW, SOFT, TEXT};
use crate::gfx::{Point, Rect};

pub struct Page {
    pub title: String,
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line {
    Text(String),
    Faint(String),
    /// A term that stands out, and what it means from a column on.
    Term(String, String),
    /// A row of a small board. A box whose text starts with `*` is marked.
    Boxes(Vec<String>),
}

/// In characters: where the meaning of a term starts.
pub const TERM_WIDTH: usize = 13;
const BOX: Point = Point::new(13, 12);
/// A blank line is a gap between paragraphs.
const GAP: i32 = 4;

impl Line {
    pub fn height(&self) -> i32 {
        match self {
            Self::Text(text) if text.is_empty() => GAP,
            Self::Text(_) | Self::Faint(_) | Self::Term(..) => LINE,
            Self::Boxes(_) => BOX.y,
        }
    }
}

pub fn draw_lines(canvas: &mut Canvas, body: Rect, lines: &[Line]) {
    let mut at = body.origin().shifted(1, 1);
    for line in lines {
        match line {
            Line::Text(text) => canvas.text(at, text, TEXT),
            Line::Faint(text) => canvas.text(at, text, SOFT),
            Line::Term(term, meaning) => {
                canvas.text(at, term, LAMP);
                canvas.text(at.shifted(TERM_WIDTH as i32 * LETTER, 0), meaning, TEXT);
            }
            Line::Boxes(boxes) => {
                let row =
                    Rect { y: at.y, h: BOX.y, ..body }.centred(boxes.len() as i32 * BOX.x, BOX.y);
                for (place, text) in (0..).zip(boxes) {
                    draw_box(
                        canvas,
                        Rect::new(row.x + place * BOX.x, row.y, BOX.x - 1, BOX.y - 1),
                        text,
                    );
                }
            }
        }
        at.y += line.height();
    }
}

/// `#` is a covered square, `F` a flag, `_` a blank and `.` no box at all.
fn draw_box(canvas: &mut Canvas, rect: Rect, text: &str) {
    let (text, marked) = text.strip_prefix('*').map_or((text, false), |text| (text, true));
    let face = match text {
        "." => return,
        _ if marked => SAFE,
        "#" | "F" => FAINT,
        _ => RAISED,
    };
    canvas.lozenge(rect, face);
    match text {
        "F" => canvas.stamp_centred(ICONS.get("flag"), rect.shifted(0, 1), LAMP),
        "#" | "_" => {}
        _ => canvas.text_centred(rect.shifted(1, 0), text, if marked { SHADOW } else { TEXT }),
    }
}
