//! The cabinet's own colours, and a surface measured in dots, so that one layout suits every screen.

use crate::gfx::{Format, Frame, Pen, Point, Pointer, Rect, Rgb, SCREEN_PENS, SMALL, Sprite};

const FIRST: Pen = SCREEN_PENS as Pen;
pub const SHADOW: Pen = FIRST;
pub const PANEL: Pen = FIRST + 1;
pub const RAISED: Pen = FIRST + 2;
pub const EDGE: Pen = FIRST + 3;
pub const FAINT: Pen = FIRST + 4;
pub const SOFT: Pen = FIRST + 5;
pub const TEXT: Pen = FIRST + 6;
pub const LAMP: Pen = FIRST + 7;
pub const EMBER: Pen = FIRST + 8;
pub const SAFE: Pen = FIRST + 9;
pub const DANGER: Pen = FIRST + 10;
pub const PROOF: Pen = FIRST + 11;
/// The first of `RISKS` tints, from a slight chance of a mine to a strong one.
pub const RISK: Pen = FIRST + 12;
pub const RISKS: u8 = 6;
/// Dimmed copies of the screen's first pens.
const DIMMED: Pen = RISK + RISKS;

/// Coal and a miner's lamp. The tints darken as the risk grows, so they read without colour too.
pub const COLOURS: [Rgb; 12 + RISKS as usize] = [
    [0x08, 0x09, 0x0d],
    [0x17, 0x1a, 0x23],
    [0x28, 0x2d, 0x3b],
    [0x45, 0x4d, 0x62],
    [0x66, 0x6f, 0x85],
    [0xa9, 0xb1, 0xc4],
    [0xf4, 0xf1, 0xe8],
    [0xff, 0xc1, 0x45],
    [0xb5, 0x74, 0x1a],
    [0x3d, 0xdc, 0x84],
    [0xe0, 0x26, 0x3c],
    [0xd9, 0x4f, 0xff],
    [0xe6, 0xf7, 0xc4],
    [0xfb, 0xef, 0x9a],
    [0xfd, 0xd8, 0x68],
    [0xfb, 0xb5, 0x4d],
    [0xf5, 0x8e, 0x45],
    [0xee, 0x68, 0x48],
];

/// The cell of a character, with the gap to the next line.
pub const LETTER: i32 = 6;
pub const LINE: i32 = 9;

pub fn load_palette(frame: &mut Frame) {
    frame.set_palette(FIRST, &COLOURS);
}

/// Darkens the screen, so that the cabinet's colours stand out. The pens that a pointer may use
/// keep their colours, and the pixels drawn with them move to dark copies.
pub fn dim_screen(frame: &mut Frame) {
    let dimmed = frame.palette().map(|rgb| rgb.map(|part| part / 8 * 3));
    let (copied, in_place) = dimmed[..SCREEN_PENS].split_at(Pointer::PENS.into());
    frame.set_palette(DIMMED, copied);
    frame.set_palette(Pointer::PENS, in_place);
    frame.repaint(frame.bounds(), |_, pen| if pen < Pointer::PENS { pen + DIMMED } else { pen });
}

/// Dots laid over a part of a screen.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    origin: Point,
    /// A dot's size in pixels.
    pub dot: Point,
    /// In dots, from 0,0.
    pub bounds: Rect,
}

impl Grid {
    /// The usual dot: square, and as large as lets 240x135 of them fit.
    pub fn dot(format: Format) -> Point {
        let across = format.width / Format::HANDHELD.width;
        Point::new(across, (across / format.pixel_height).max(1))
    }

    pub fn over(area: Rect, dot: Point) -> Self {
        Self { origin: area.origin(), dot, bounds: Rect::new(0, 0, area.w / dot.x, area.h / dot.y) }
    }

    /// 240x135 dots in the middle of the screen.
    pub fn panel(format: Format) -> Self {
        let dot = Self::dot(format);
        Self::over(
            format
                .bounds()
                .centred(Format::HANDHELD.width * dot.x, Format::HANDHELD.height * dot.y),
            dot,
        )
    }

    pub fn pixels(self, dots: Rect) -> Rect {
        let corner = self.origin.shifted(dots.x * self.dot.x, dots.y * self.dot.y);
        Rect::at(corner, dots.w * self.dot.x, dots.h * self.dot.y)
    }
}

/// A frame, drawn on in dots.
pub struct Canvas<'a> {
    frame: &'a mut Frame,
    grid: Grid,
}

impl<'a> Canvas<'a> {
    pub fn new(frame: &'a mut Frame, grid: Grid) -> Self {
        Self { frame, grid }
    }

    pub fn bounds(&self) -> Rect {
        self.grid.bounds
    }

    pub fn fill(&mut self, rect: Rect, pen: Pen) {
        self.frame.fill(self.grid.pixels(rect), pen);
    }

    /// A filled rectangle without its four corner dots.
    pub fn lozenge(&mut self, rect: Rect, pen: Pen) {
        self.fill(rect.inset(1, 0), pen);
        self.fill(rect.inset(0, 1), pen);
    }

    /// A lozenge with a rim.
    pub fn plate(&mut self, rect: Rect, rim: Pen, face: Pen) {
        self.lozenge(rect, rim);
        self.fill(rect.inset(1, 1), face);
    }

    pub fn stamp(&mut self, sprite: &Sprite, at: Point, ink: Pen) {
        self.frame.stamp_blocks(sprite, self.corner(at), self.grid.dot, ink);
    }

    pub fn stamp_centred(&mut self, sprite: &Sprite, rect: Rect, ink: Pen) {
        self.stamp(sprite, rect.centred(sprite.width(), sprite.height()).origin(), ink);
    }

    pub fn text(&mut self, at: Point, text: &str, ink: Pen) {
        let corner = self.corner(at);
        SMALL.draw_blocks(self.frame, corner, text, self.grid.dot, ink);
    }

    pub fn text_centred(&mut self, rect: Rect, text: &str, ink: Pen) {
        self.text(rect.centred(text_width(text), 7).origin(), text, ink);
    }

    fn corner(&self, at: Point) -> Point {
        self.grid.pixels(Rect::at(at, 0, 0)).origin()
    }
}

/// From the first stroke to the last, in dots.
pub fn text_width(text: &str) -> i32 {
    SMALL.width(text) - 1
}

/// Breaks text at its line ends and at spaces into lines of at most `width` characters.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            let letters: Vec<char> = word.chars().collect();
            for piece in letters.chunks(width.max(1)) {
                if !line.is_empty() && line.chars().count() + 1 + piece.len() > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.extend((!line.is_empty()).then_some(' ').iter().chain(piece));
            }
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dot_is_square_on_every_screen() {
        let dots = [Format::PAL_HIRES, Format::VGA, Format::HANDHELD].map(Grid::dot);
        assert_eq!(dots, [Point::new(2, 1), Point::new(2, 2), Point::new(1, 1)]);
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_cuts_only_words_that_cannot_fit() {
        assert_eq!(
            wrap("a bb ccc\n\n/long/path/x y", 5),
            ["a bb", "ccc", "", "/long", "/path", "/x y"]
        );
    }
}
