//! Fixed-width bitmap fonts.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::sprite::INK;
use super::{Frame, Pen, Point, Sheet, Sprite};

/// The handheld's 5x7 font in its 6x8 cell. The cabinet writes in it too.
pub static SMALL: LazyLock<Font> =
    LazyLock::new(|| Font::from_sheet(include_str!("../../assets/fonts/small.txt"), 6));

pub struct Font {
    advance: i32,
    glyphs: BTreeMap<char, Sprite>,
}

impl Font {
    /// Reads a [`Sheet`] whose pictures are named by their characters, and `space`.
    pub fn from_sheet(text: &'static str, advance: i32) -> Self {
        let glyphs = Sheet::parse(text).into_sprites();
        Self {
            advance,
            glyphs: glyphs.map(|(name, glyph)| (name.parse().unwrap_or(' '), glyph)).collect(),
        }
    }

    /// Builds a font of `width` by `height` cells. `bitmap` says which pixels of a letter are ink.
    pub fn from_bitmaps<B: Fn(Point) -> bool>(
        width: i32,
        height: i32,
        letters: impl Iterator<Item = char>,
        bitmap: impl Fn(char) -> B,
    ) -> Self {
        let glyph = |letter| {
            let inked = bitmap(letter);
            (letter, Sprite::from_fn(width, height, |at| inked(at).then_some(INK)))
        };
        Self { advance: width, glyphs: letters.map(glyph).collect() }
    }

    /// The width of a line's cells.
    pub fn width(&self, text: &str) -> i32 {
        text.chars().count() as i32 * self.advance
    }

    /// Draws a line with no background, the first cell's top left corner `at`.
    pub fn draw(&self, frame: &mut Frame, at: Point, text: &str, ink: Pen) {
        for (offset, glyph) in self.line(text) {
            frame.stamp(glyph, at.shifted(offset, 0), ink);
        }
    }

    /// Like [`Font::draw`], with each pixel a block of `block.x` by `block.y`.
    pub fn draw_blocks(&self, frame: &mut Frame, at: Point, text: &str, block: Point, ink: Pen) {
        for (offset, glyph) in self.line(text) {
            frame.stamp_blocks(glyph, at.shifted(offset * block.x, 0), block, ink);
        }
    }

    /// The pixels that a line would ink, from its first cell's top left corner.
    pub fn inked(&self, text: &str) -> impl Iterator<Item = Point> {
        self.line(text).flat_map(|(offset, glyph)| {
            let row = |y| (0..glyph.width()).map(move |x| Point::new(x, y));
            let inked = (0..glyph.height()).flat_map(row).filter(|&at| glyph.pen(at).is_some());
            inked.map(move |at| at.shifted(offset, 0))
        })
    }

    /// Each glyph with its distance from the line's start. A missing one is a question mark.
    fn line(&self, text: &str) -> impl Iterator<Item = (i32, &Sprite)> {
        let glyph = |letter| self.glyphs.get(&letter).or_else(|| self.glyphs.get(&'?'));
        let placed = (0..).step_by(self.advance as usize).zip(text.chars());
        placed.filter_map(move |(offset, letter)| Some((offset, glyph(letter)?)))
    }
}
