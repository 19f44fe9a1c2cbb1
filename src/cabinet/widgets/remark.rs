//! Lines of text over a game, where they are least in the way.

use super::canvas::{Canvas, EDGE, Grid, LAMP, LETTER, LINE, PANEL, TEXT, text_width, wrap};
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::screens::{Spot, Target};

const PADDING: Point = Point::new(5, 2);
const TIGHT_PADDING: Point = Point::new(2, 1);
/// A single line hides the whole of the handheld's line behind it, and leaves no scraps.
const SHALLOWEST: i32 = 13;

/// Its first line of text stands out. It keeps off the board, and off the controls if they are needed.
pub fn draw(frame: &mut Frame, grid: Grid, text: &str, spots: &[Spot], controls_needed: bool) {
    let style = Style::on(grid);
    let width = ((grid.bounds.w - 2 * style.padding.x) / LETTER) as usize;
    let (first, rest) = text.split_once('\n').unwrap_or(("", text));
    let coloured = |text, ink| wrap(text, width).into_iter().map(move |line| (line, ink));
    let lines: Vec<_> = coloured(first, LAMP).chain(coloured(rest, TEXT)).collect();
    let below = grid.pixels(style.plate(&lines, Edge::Bottom));
    let is_needed =
        |target: Target| target.is_board() || matches!(target, Target::Label(_) if controls_needed);
    let is_in_the_way =
        spots.iter().any(|spot| is_needed(spot.target) && !spot.rect.overlap(below).is_empty());
    let has_pits = spots.iter().any(|spot| matches!(spot.target, Target::Pit(..)));
    let on_top = if !style.is_tight && !is_in_the_way {
        0
    } else if style.is_tight && lines.len() == 2 && has_pits {
        // The handheld's Mancala has one line to spare at each edge.
        1
    } else {
        lines.len()
    };
    let (top, bottom) = lines.split_at(on_top);
    style.draw(frame, top, Edge::Top);
    style.draw(frame, bottom, Edge::Bottom);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Top,
    Bottom,
}

struct Style {
    grid: Grid,
    /// From side to side and without a rim, so that two lines fit over the handheld's top bar.
    is_tight: bool,
    pitch: i32,
    padding: Point,
}

impl Style {
    fn on(grid: Grid) -> Self {
        let is_tight = grid.dot == Point::new(1, 1);
        let (pitch, padding) = if is_tight { (LINE - 1, TIGHT_PADDING) } else { (LINE, PADDING) };
        Self { grid, is_tight, pitch, padding }
    }

    fn plate(&self, lines: &[(String, Pen)], edge: Edge) -> Rect {
        let bounds = self.grid.bounds;
        let widest = lines.iter().map(|(line, _)| text_width(line)).max().unwrap_or(0);
        let width = if self.is_tight { bounds.w } else { widest + 2 * self.padding.x };
        let plate = bounds
            .centred(width, (lines.len() as i32 * self.pitch + 2 * self.padding.y).max(SHALLOWEST));
        Rect { y: if edge == Edge::Top { 0 } else { bounds.h - plate.h }, ..plate }
    }

    fn draw(&self, frame: &mut Frame, lines: &[(String, Pen)], edge: Edge) {
        if lines.is_empty() {
            return;
        }
        let (mut canvas, plate) = (Canvas::new(frame, self.grid), self.plate(lines, edge));
        if self.is_tight {
            canvas.fill(plate, PANEL);
        } else {
            canvas.plate(plate, EDGE, PANEL);
        }
        for (place, (line, ink)) in (0..).zip(lines) {
            let y = plate.centred(0, lines.len() as i32 * self.pitch).y + 1 + place * self.pitch;
            canvas.text_centred(Rect { y, h: 7, ..plate }, line, *ink);
        }
    }
}
