//! What the cabinet draws on a board: the pause cover, a hold's progress, rings and figures.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::canvas::{Canvas, EDGE, Grid, LAMP, LINE, PANEL, RAISED, SHADOW, SOFT, text_width};
use crate::gfx::{Font, Frame, Pen, Point, Rect};

/// Digits of 3x5 dots, which fit two to the smallest square.
static FIGURES: LazyLock<Font> =
    LazyLock::new(|| Font::from_sheet(include_str!("../../../assets/fonts/figures.txt"), 4));
const FIGURE_HEIGHT: i32 = 5;

const STRIPE: i32 = 6;
/// In dots: well outside a fingertip on the squares of any screen.
const HOLD_RADIUS: f32 = 20.0;
const HOLD_BEADS: u8 = 16;
/// A tap is over before this much of a hold, and so shows no ring.
const HOLD_SHOWS_FROM: f32 = 0.25;

/// Hides a board behind diagonal stripes.
pub fn cover(frame: &mut Frame, board: Rect, dot: Point, rimmed: bool) {
    let stripe = |across: i32| if across / dot.x / STRIPE % 2 == 0 { PANEL } else { RAISED };
    let period = 2 * STRIPE * dot.x;
    let stripes: Vec<Pen> = (0..board.w + period).map(stripe).collect();
    for (start, row) in frame.rows_mut(board) {
        let shift = (start.y - board.y) / dot.y * dot.x % period;
        row.copy_from_slice(&stripes[shift as usize..][..row.len()]);
    }
    if rimmed {
        frame.border(board, dot.x, dot.y, EDGE);
    }
}

/// Says why the board is hidden and, in as many words as there is room for, how to go on.
pub fn pause_sign(frame: &mut Frame, board: Rect, dot: Point, title: &str) {
    const MARGIN: i32 = 4;
    let mut canvas = Canvas::new(frame, Grid::over(board, dot));
    let width = |text: &str| text_width(text) + 2 * MARGIN;
    let fits = |&how: &&str| width(how) <= canvas.bounds().w;
    let how = ["Press to play", "Press to go"].into_iter().find(fits).unwrap_or("Press");
    let sign = canvas.bounds().centred(width(how).max(width(title)), 2 * (LINE + MARGIN));
    canvas.plate(sign, EDGE, SHADOW);
    let line = Rect { y: sign.y + MARGIN, h: 7, ..sign };
    canvas.text_centred(line, title, LAMP);
    canvas.text_centred(line.shifted(0, LINE + 1), how, SOFT);
}

/// A ring of beads around a finger, lit clockwise as the hold goes on.
pub fn hold_ring(frame: &mut Frame, centre: Point, dot: Point, part: f32) {
    if part < HOLD_SHOWS_FROM {
        return;
    }
    let mut canvas = Canvas::new(frame, Grid::over(Rect::at(centre, 0, 0), dot));
    for bead in 0..HOLD_BEADS {
        let turn = f32::from(bead) / f32::from(HOLD_BEADS);
        let (x, y) = (turn * TAU).sin_cos();
        let rect = Rect::new(
            (x * HOLD_RADIUS).round() as i32 - 3,
            (-y * HOLD_RADIUS).round() as i32 - 3,
            6,
            6,
        );
        canvas.plate(rect, SHADOW, if turn < part { LAMP } else { EDGE });
    }
}

/// A line two dots thick along the edge of `rect`. A bold one has a dark line around it too.
pub fn ring(frame: &mut Frame, rect: Rect, dot: Point, pen: Pen, bold: bool) {
    if bold {
        frame.border(rect.inset(-2 * dot.x, -2 * dot.y), dot.x, dot.y, SHADOW);
    }
    frame.border(rect.inset(-dot.x, -dot.y), 2 * dot.x, 2 * dot.y, pen);
}

/// A small number in the middle of `rect`.
pub fn figure(frame: &mut Frame, rect: Rect, dot: Point, text: &str, ink: Pen) {
    let place = rect.centred((FIGURES.width(text) - 1) * dot.x, FIGURE_HEIGHT * dot.y);
    FIGURES.draw_blocks(frame, place.origin(), text, dot, ink);
}
