//! Lines of text over a game, which take no input.

use super::Cabinet;
use super::canvas::{Canvas, EDGE, Grid, LAMP, LETTER, LINE, PANEL, TEXT, text_width, wrap};
use crate::gfx::{Frame, Point, Rect};
use crate::screens::Target;
use crate::time::Ticks;

const SHORTEST: Ticks = Ticks::from_ms(2000);
const READING_A_LETTER: Ticks = Ticks::from_ms(40);
const PADDING: Point = Point::new(5, 2);
const TIGHT_PADDING: Point = Point::new(2, 1);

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

    /// Draws a remark along the bottom or, if something to point at is there, along the top. Its
    /// first line of text stands out.
    pub(super) fn draw_remark(&self, frame: &mut Frame, grid: Grid, text: &str) {
        // Two tight lines fit over the handheld's top bar, and hide no square.
        let is_tight = grid.dot == Point::new(1, 1);
        let (pitch, padding) = if is_tight { (LINE - 1, TIGHT_PADDING) } else { (LINE, PADDING) };
        let width = ((grid.bounds.w - 2 * padding.x) / LETTER) as usize;
        let (first, rest) = text.split_once('\n').unwrap_or(("", text));
        let coloured = |text, ink| wrap(text, width).into_iter().map(move |line| (line, ink));
        let lines: Vec<_> = coloured(first, LAMP).chain(coloured(rest, TEXT)).collect();
        let widest = lines.iter().map(|(line, _)| text_width(line)).max().unwrap_or(0);
        let width = if is_tight { grid.bounds.w } else { widest + 2 * padding.x };
        let mut plate = grid.bounds.centred(width, lines.len() as i32 * pitch + 2 * padding.y);
        plate.y = grid.bounds.h - plate.h;
        if is_tight || self.would_hide_a_target(grid.pixels(plate)) {
            plate.y = 0;
        }
        let mut canvas = Canvas::new(frame, grid);
        canvas.fill(plate, PANEL);
        if !is_tight {
            canvas.plate(plate, EDGE, PANEL);
        }
        for (place, (line, ink)) in (0..).zip(&lines) {
            let y = plate.y + padding.y + 1 + place * pitch;
            canvas.text_centred(Rect { y, h: 7, ..plate }, line, *ink);
        }
    }

    /// In attract mode nobody needs the controls, and the title is what draws people in.
    fn would_hide_a_target(&self, plate: Rect) -> bool {
        self.targets().iter().filter(|spot| !spot.rect.overlap(plate).is_empty()).any(|spot| {
            match spot.target {
                Target::Square(_) | Target::Pit(..) => true,
                Target::Label(_) => !self.is_attracting(),
                Target::Cover | Target::Backdrop => false,
            }
        })
    }
}
