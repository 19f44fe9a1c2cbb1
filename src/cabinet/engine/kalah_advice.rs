//! The Kalah solver's values, in words and on the pits.

use super::Advisor;
use crate::cabinet::widgets::{Canvas, EDGE, Grid, PANEL, SAFE, SHADOW, TEXT, marks, text_width};
use crate::gfx::{Frame, Point, Rect};
use crate::kalah::{Appraisal, Side};
use crate::screens::{Spot, Target};

const BADGE_HEIGHT: i32 = 11;

pub struct Appraised<'a> {
    pub appraisal: &'a Appraisal,
    /// The side to move.
    pub side: Side,
}

impl Appraised<'_> {
    fn best_value(&self) -> Option<i32> {
        self.appraisal.values[self.appraisal.best.index()]
    }
}

impl Advisor for Appraised<'_> {
    fn choice(&self) -> Target {
        Target::Pit(self.side, self.appraisal.best)
    }

    fn hint(&self) -> String {
        match self.best_value().filter(|_| self.appraisal.exact) {
            None => "This pit looks best; the end is far.".to_owned(),
            Some(0) => "Best pit: with perfect play, a draw.".to_owned(),
            Some(lead @ 1..) => format!("Best pit: perfect play wins by {lead}."),
            Some(lead) => format!("Best pit: perfect play loses by {}.", -lead),
        }
    }

    fn odds(&self, _: Option<Target>) -> String {
        let words = if self.appraisal.exact {
            "Your final lead, with perfect play"
        } else {
            "Your final lead, estimated"
        };
        words.to_owned()
    }

    fn draw_hint(&self, frame: &mut Frame, spots: &[Spot], dot: Point) {
        for spot in spots.iter().filter(|spot| spot.target == self.choice()) {
            marks::ring(frame, spot.rect.inset(dot.x, dot.y), dot, SAFE, true);
        }
    }

    fn draw_odds(&self, frame: &mut Frame, spots: &[Spot], dot: Point) {
        for spot in spots {
            let Target::Pit(side, pit) = spot.target else { continue };
            let Some(value) = self.appraisal.values[pit.index()].filter(|_| side == self.side)
            else {
                continue;
            };
            let text = if value == 0 { "0".to_owned() } else { format!("{value:+}") };
            let mut canvas = Canvas::new(frame, Grid::over(spot.rect, dot));
            // At the pit's inner edge, where it hides neither the stones nor their count.
            let y = if side == Side::Bottom {
                -BADGE_HEIGHT / 2
            } else {
                canvas.bounds().h - BADGE_HEIGHT / 2
            };
            let badge = Rect { y, ..canvas.bounds().centred(text_width(&text) + 6, BADGE_HEIGHT) };
            let (rim, face, ink) = if Some(value) == self.best_value() {
                (SHADOW, SAFE, SHADOW)
            } else {
                (EDGE, PANEL, TEXT)
            };
            canvas.plate(badge, rim, face);
            canvas.text_centred(badge, &text, ink);
        }
    }
}
