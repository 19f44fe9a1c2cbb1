//! The firmware's drawing kit: text in two sizes, rounded boxes and sprites.

use std::sync::LazyLock;

use crate::gfx::{Format, Frame, Pen, Point, Rect, SMALL, Sheet};

pub static SPRITES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/device/sprites.txt")));

pub const SCREEN: Rect = Format::HANDHELD.bounds();

/// The font as it is, or doubled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Text {
    Small = 1,
    Large = 2,
}

impl Text {
    const CELL_HEIGHT: i32 = 8;

    pub fn width(self, line: &str) -> i32 {
        SMALL.width(line) * self as i32
    }

    pub const fn height(self) -> i32 {
        Self::CELL_HEIGHT * self as i32
    }

    /// The cells that `line` fills.
    pub fn bounds(self, at: Point, line: &str) -> Rect {
        Rect::at(at, self.width(line), self.height())
    }

    pub fn draw(self, frame: &mut Frame, at: Point, line: &str, ink: Pen) {
        SMALL.draw_blocks(frame, at, line, Point::new(self as i32, self as i32), ink);
    }

    /// Where `line` starts when it is centred on the screen, rounded to the left.
    pub fn centred(self, y: i32, line: &str) -> Point {
        Point::new(SCREEN.centred(self.width(line), 0).x, y)
    }

    /// Where `line` starts when its last cell ends at `right`.
    pub fn ending(self, right: i32, y: i32, line: &str) -> Point {
        Point::new(right - self.width(line), y)
    }
}

/// The shape of a box's corners: how many pixels each row lacks, from the top row inward.
#[derive(Debug, Clone, Copy)]
pub struct Corners(pub &'static [i32]);

impl Corners {
    pub const BADGE: Self = Self(&[1]);
    pub const TILE: Self = Self(&[2, 1]);
    pub const CARD: Self = Self(&[3, 1, 1]);
    pub const BANNER: Self = Self(&[4, 3, 2, 1]);

    pub fn fill(self, frame: &mut Frame, rect: Rect, pen: Pen) {
        for (_, row) in self.rows(rect) {
            frame.fill(row, pen);
        }
    }

    pub fn outline(self, frame: &mut Frame, rect: Rect, pen: Pen) {
        for (depth, row) in self.rows(rect) {
            // Each end of a row reaches in as far as the row outside it, so the line has no gaps.
            let w = depth.checked_sub(1).map_or(row.w, |outer| self.lack(outer) - self.lack(depth));
            let w = w.max(1);
            frame.fill(Rect { w, ..row }, pen);
            frame.fill(Rect { x: row.right() - w, w, ..row }, pen);
        }
    }

    fn lack(self, depth: usize) -> i32 {
        self.0.get(depth).copied().unwrap_or(0)
    }

    /// Each row of the box, with its distance from the nearer of the top and the bottom.
    fn rows(self, rect: Rect) -> impl Iterator<Item = (usize, Rect)> {
        (rect.y..rect.bottom()).map(move |y| {
            let depth = (y - rect.y).min(rect.bottom() - 1 - y) as usize;
            (depth, Rect { y, h: 1, ..rect }.inset(self.lack(depth), 0))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_follows_the_corners_without_a_gap() {
        let mut frame = Frame::new(Format { width: 9, height: 7, pixel_height: 1 });
        let bounds = frame.bounds();
        Corners::CARD.fill(&mut frame, bounds, 1);
        Corners::CARD.outline(&mut frame, bounds, 2);
        let signs: Vec<u8> = frame.pens().iter().map(|&pen| b" .#"[usize::from(pen)]).collect();
        let rows: Vec<_> = signs.chunks(9).map(String::from_utf8_lossy).collect();
        #[rustfmt::skip]
        assert_eq!(rows, [
            "   ###   ",
            " ##...## ",
            " #.....# ",
            "#.......#",
            " #.....# ",
            " ##...## ",
            "   ###   ",
        ]);
    }
}
