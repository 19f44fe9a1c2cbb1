//! Lines of text over a game, which take no input.

use super::Cabinet;
use super::canvas::{Canvas, EDGE, Grid, LAMP, LETTER, LINE, PANEL, TEXT, text_width, wrap};
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::screens::Target;
use crate::time::Ticks;

const SHORTEST: Ticks = Ticks::from_ms(2000);
const READING_A_LETTER: Ticks = Ticks::from_ms(40);
const PADDING: Point = Point::new(5, 2);
const TIGHT_PADDING: Point = Point::new(2, 1);
/// A single line hides the whole of the handheld's line behind it, and leaves no scraps.
const SHALLOWEST: i32 = 13;

pub struct Notice {
    pub text: String,
    pub until: Ticks,
    /// It answers something that the player did, so it belongs in a screenshot.
    pub asked: bool,
}

impl Cabinet {
    /// Answers the player.
    pub(super) fn tell(&mut self, text: &str) {
        self.post(text, true);
    }

    /// Shows a passing notice that nobody asked for.
    pub fn announce(&mut self, text: &str) {
        self.post(text, false);
    }

    fn post(&mut self, text: &str, asked: bool) {
        let until = self.now + SHORTEST + READING_A_LETTER * text.len() as u64;
        self.notice = Some(Notice { text: text.to_owned(), until, asked });
    }

    /// Drops whatever was said about the game that was in front.
    pub(super) fn clear_remarks(&mut self) {
        self.aid = None;
        self.verdict = None;
        self.notice.take_if(|notice| notice.asked || self.stage.game().is_some());
    }

    /// The one thing to say just now.
    pub(super) fn remark(&self, unasked_too: bool) -> Option<String> {
        let notice = self.notice.as_ref().filter(|notice| notice.asked || unasked_too);
        self.kiosk_remark()
            .or_else(|| notice.map(|notice| notice.text.clone()))
            .or_else(|| self.aid_remark())
    }

    /// Draws a remark where it is least in the way. Its first line of text stands out.
    pub(super) fn draw_remark(&self, frame: &mut Frame, grid: Grid, text: &str) {
        let style = Style::on(grid);
        let width = ((grid.bounds.w - 2 * style.padding.x) / LETTER) as usize;
        let (first, rest) = text.split_once('\n').unwrap_or(("", text));
        let coloured = |text, ink| wrap(text, width).into_iter().map(move |line| (line, ink));
        let lines: Vec<_> = coloured(first, LAMP).chain(coloured(rest, TEXT)).collect();
        let spots = self.targets();
        let hidden = |plate: Rect| {
            let covered =
                spots.iter().filter(move |spot| !spot.rect.overlap(grid.pixels(plate)).is_empty());
            covered.map(|spot| spot.target)
        };
        let has_pits = spots.iter().any(|spot| matches!(spot.target, Target::Pit(..)));
        // In attract mode nobody needs the controls, and the title is what draws people in.
        let is_needed = |target| {
            Target::is_board(target) || matches!(target, Target::Label(_) if !self.is_attracting())
        };
        let on_top = if !style.is_tight && !hidden(style.plate(&lines, Edge::Bottom)).any(is_needed)
        {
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
