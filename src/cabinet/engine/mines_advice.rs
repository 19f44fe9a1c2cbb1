//! The Minesweeper solver's advice, in words and on the field.

use super::{Advisor, percent};
use crate::cabinet::widgets::{DANGER, LAMP, PROOF, RISK, RISKS, SAFE, SHADOW, TEXT, marks};
use crate::gfx::{Frame, Point, Rect};
use crate::mines::{Advice, Face, Field, Mark, Reason, Square};
use crate::screens::{Spot, Target};

pub struct Advised<'a> {
    pub advice: &'a Advice,
    pub field: &'a Field,
}

impl Advised<'_> {
    fn is_flagged(&self, square: Square) -> bool {
        self.field.face(square) == Face::Covered(Mark::Flag)
    }

    /// A flag that the numbers disprove. The real mines are not consulted.
    fn is_wrong_flag(&self, square: Square) -> bool {
        self.is_flagged(square) && self.advice.odds.chance(square) == Some(0.0)
    }

    fn proof(&self) -> &[Square] {
        match &self.advice.reason {
            Reason::OneNumber(number) => std::slice::from_ref(number),
            Reason::SeveralNumbers(numbers) | Reason::MineCount(numbers) => numbers,
            Reason::Guess => &[],
        }
    }

    /// The mines that satisfy the one number of a proof.
    fn is_proving_mine(&self, square: Square) -> bool {
        let Reason::OneNumber(number) = self.advice.reason else { return false };
        self.advice.odds.chance(square) == Some(1.0)
            && self.field.size().neighbours(number).any(|near| near == square)
    }
}

fn squares(spots: &[Spot]) -> impl Iterator<Item = (Square, Rect)> {
    spots.iter().filter_map(|spot| match spot.target {
        Target::Square(square) => Some((square, spot.rect)),
        _ => None,
    })
}

impl Advisor for Advised<'_> {
    fn choice(&self) -> Target {
        Target::Square(self.advice.dig)
    }

    fn hint(&self) -> String {
        let reason = match self.advice.reason {
            Reason::OneNumber(number) => match self.field.face(number) {
                Face::Open(0) => "Safe: the blank beside it has no mine.".to_owned(),
                Face::Open(1) => "Safe: the 1 already has its mine.".to_owned(),
                Face::Open(mines) => format!("Safe: the {mines} already has its mines."),
                _ => "Safe: one number proves it.".to_owned(),
            },
            Reason::SeveralNumbers(ref numbers) => {
                format!("Safe: these {} numbers together say so.", numbers.len())
            }
            Reason::MineCount(_) => "Safe: the mines left are elsewhere.".to_owned(),
            Reason::Guess => {
                let risk = self.advice.odds.chance(self.advice.dig).map_or(0, percent);
                format!("Nothing is safe. Best guess: {risk}% risk.")
            }
        };
        match self.field.size().squares().filter(|&square| self.is_wrong_flag(square)).count() {
            0 => reason,
            1 => reason + "\nThe crossed flag is wrong.",
            _ => reason + "\nCrossed flags are wrong.",
        }
    }

    fn odds(&self, pointed: Option<Target>) -> String {
        let chance = match pointed {
            Some(Target::Square(square)) => self.advice.odds.chance(square),
            _ => None,
        };
        match chance {
            None => "The chance of a mine, in %".to_owned(),
            Some(0.0) => "This square is safe.".to_owned(),
            Some(1.0) => "This square is a mine.".to_owned(),
            Some(chance) => {
                format!("This square: {:.1}% chance of a mine", (chance * 100.0).clamp(0.1, 99.9))
            }
        }
    }

    fn draw_hint(&self, frame: &mut Frame, spots: &[Spot], dot: Point) {
        for (square, rect) in squares(spots) {
            if self.proof().contains(&square) {
                marks::ring(frame, rect, dot, PROOF, false);
            } else if self.is_proving_mine(square) {
                marks::ring(frame, rect, dot, DANGER, false);
            } else if self.is_wrong_flag(square) {
                cross(frame, rect, dot);
            }
        }
        let pen = if self.advice.reason == Reason::Guess { LAMP } else { SAFE };
        for (_, rect) in squares(spots).filter(|&(square, _)| square == self.advice.dig) {
            marks::ring(frame, rect, dot, pen, true);
        }
    }

    /// A flag on a certain mine is left to be seen, and so is the rim of each square with its cursor.
    fn draw_odds(&self, frame: &mut Frame, spots: &[Spot], dot: Point) {
        for (square, rect) in squares(spots) {
            let Some(chance) = self.advice.odds.chance(square) else { continue };
            let (tint, ink, figure) = match percent(chance) {
                100 if self.is_flagged(square) => continue,
                100 => (DANGER, TEXT, "*".to_owned()),
                0 => (SAFE, SHADOW, "0".to_owned()),
                // Most chances are low, so the tints are closest together there.
                risk => (
                    RISK + (chance.sqrt() * f64::from(RISKS + 2) - 2.0)
                        .clamp(0.0, f64::from(RISKS - 1)) as u8,
                    SHADOW,
                    risk.to_string(),
                ),
            };
            let face = rect.inset(dot.x, dot.y);
            frame.fill(face, tint);
            marks::figure(frame, face, dot, &figure, ink);
        }
    }
}

fn cross(frame: &mut Frame, rect: Rect, dot: Point) {
    for along in 0..(rect.h / dot.y - 1) {
        for across in [along, rect.w / dot.x - 2 - along] {
            frame.fill(
                Rect::new(rect.x + across * dot.x, rect.y + along * dot.y, 2 * dot.x, dot.y),
                DANGER,
            );
        }
    }
}
