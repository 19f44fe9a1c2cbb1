//! Lines of text over a game, which take no input.

use super::Cabinet;
use super::canvas::{Canvas, EDGE, LAMP, LETTER, LINE, PANEL, TEXT, text_width, wrap};
use crate::gfx::{Point, Rect};
use crate::time::Ticks;

const SHORTEST: Ticks = Ticks::from_ms(2000);
const READING_A_LETTER: Ticks = Ticks::from_ms(40);
const PADDING: Point = Point::new(4, 3);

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
}

/// Draws a remark along the bottom or the top of the canvas. Its first line of text stands out.
pub fn draw(canvas: &mut Canvas, text: &str, on_top: bool) {
    let bounds = canvas.bounds();
    let width = ((bounds.w - 2 * PADDING.x) / LETTER) as usize;
    let (first, rest) = text.split_once('\n').unwrap_or(("", text));
    let coloured = |text, ink| wrap(text, width).into_iter().map(move |line| (line, ink));
    let lines: Vec<_> = coloured(first, LAMP).chain(coloured(rest, TEXT)).collect();
    let widest = lines.iter().map(|(line, _)| text_width(line)).max().unwrap_or(0);
    let mut plate =
        bounds.centred(widest + 2 * PADDING.x, lines.len() as i32 * LINE - 1 + 2 * PADDING.y);
    plate.y = if on_top { 0 } else { bounds.h - plate.h };
    canvas.plate(plate, EDGE, PANEL);
    for (place, (line, ink)) in (0..).zip(&lines) {
        canvas.text_centred(
            Rect { y: plate.y + PADDING.y + place * LINE, h: 7, ..plate },
            line,
            *ink,
        );
    }
}
