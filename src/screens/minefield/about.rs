//! The About requester.

use super::OK;
use super::intuition::{LINE_PITCH, Painter, Requester, TEXT, text_width};
use crate::gfx::Rect;

const LINES: [&str; 6] = [
    "MineField",
    "",
    "Original game © 1993 Arun Kumar",
    "",
    "This is an independent recreation,",
    "made for Pithead from its manual.",
];

pub fn requester() -> Requester {
    let longest = LINES.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    Requester::new("About", text_width(longest), LINES.len() as i32 * LINE_PITCH, &[OK])
}

pub fn draw(painter: &mut Painter, body: Rect) {
    for (place, line) in (0..).zip(LINES) {
        let row = Rect { y: body.y + place * LINE_PITCH, h: LINE_PITCH, ..body };
        painter.centred_text(row, line, TEXT);
    }
}
