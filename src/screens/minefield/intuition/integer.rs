//! The integer gadget: a number that is typed.

use super::look::{BACKGROUND, FILL, GLYPH, TEXT};
use super::{BEVEL, Painter, Relief, text_width};
use crate::gfx::{Point, Rect};
use crate::settings::Workbench;
use crate::widgets::Spot;

const MAX_DIGITS: usize = 3;
const TEXT_AT: Point = Point::new(6, 3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Integer {
    /// `None` once every digit is erased.
    value: Option<u16>,
    /// The whole number is selected, so that the next digit replaces it.
    selected: bool,
}

impl Integer {
    /// Room for the digits and the cursor after them.
    pub const WIDTH: i32 = 2 * TEXT_AT.x + text_width(MAX_DIGITS + 1);

    pub const fn new(value: u16) -> Self {
        Self { value: Some(value), selected: true }
    }

    pub const fn value(self) -> Option<u16> {
        self.value
    }

    pub const fn select(&mut self) {
        self.selected = true;
    }

    pub fn type_digit(&mut self, digit: u8) {
        let kept = self.value.filter(|_| !self.selected).unwrap_or(0);
        let longer = kept * 10 + u16::from(digit);
        if longer < 10_u16.pow(MAX_DIGITS as u32) {
            *self = Self { value: Some(longer), selected: false };
        }
    }

    pub fn erase_digit(&mut self) {
        let value = self.value.map(|value| value / 10).filter(|&rest| rest > 0 && !self.selected);
        *self = Self { value, selected: false };
    }

    pub fn draw(self, painter: &mut Painter, Spot { target, rect }: Spot) {
        painter.frame.fill(rect, BACKGROUND);
        painter.bevel(rect, Relief::Raised);
        if painter.look.release == Workbench::Three {
            painter.bevel(rect.inset(BEVEL.x, BEVEL.y), Relief::Recessed);
        }
        let digits = self.value.map(|value| value.to_string()).unwrap_or_default();
        let line = Rect::at(rect.origin() + TEXT_AT, text_width(digits.len()), GLYPH);
        painter.text(line.origin(), &digits, TEXT);
        if painter.focused != Some(target) {
            return;
        }
        if self.selected && !line.is_empty() {
            painter.complement(line);
        } else {
            painter.frame.fill(Rect { x: line.right(), w: GLYPH, ..line }, FILL);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_digit_replaces_the_number_and_a_fourth_is_ignored() {
        let mut integer = Integer::new(40);
        [1, 2, 3, 4].into_iter().for_each(|digit| integer.type_digit(digit));
        assert_eq!(integer.value(), Some(123));
    }

    #[test]
    fn erasing_takes_the_selection_or_else_the_last_digit() {
        let mut integer = Integer::new(40);
        integer.erase_digit();
        assert_eq!(integer.value(), None);
        [2, 5].into_iter().for_each(|digit| integer.type_digit(digit));
        integer.erase_digit();
        assert_eq!(integer.value(), Some(2));
    }
}
