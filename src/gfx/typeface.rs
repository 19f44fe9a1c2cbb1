//! Proportional bitmap fonts, and breaking text into lines.
//!
//! A font is a picture of its glyphs in the order of [`LETTERS`], black on white, in bands of one
//! height. Magenta parts each glyph from the next, and lies below each band.

use std::ops::RangeInclusive;

use super::{Frame, Painting, Pen, Point, Rect};

/// Latin with its accents, Greek, Cyrillic and a few signs. Printable ASCII comes first.
const LETTERS: &[RangeInclusive<char>] = &[
    ' '..='~',
    '¡'..='¬',
    '®'..='ž',
    'Ș'..='ț',
    'Ά'..='Ί',
    'Ό'..='Ό',
    'Ύ'..='Ρ',
    'Σ'..='ώ',
    'Ѐ'..='џ',
    'Ґ'..='ґ',
    'ẞ'..='ẞ',
    '–'..='—',
    '‘'..='‚',
    '“'..='„',
    '•'..='•',
    '…'..='…',
    '€'..='€',
    '№'..='№',
    '−'..='−',
    '≈'..='≈',
];

/// The blank column after each glyph.
const TRACKING: i32 = 1;

const PAPER: u8 = 0;
const INK: u8 = 1;
const BORDER: u8 = 2;

pub struct Typeface {
    picture: Painting,
    glyphs: Vec<(char, Rect)>,
}

impl Typeface {
    pub fn from_png(png: &[u8]) -> Self {
        let picture = Painting::decode(png, |[red, green, ..]| match (red > 127, green > 127) {
            (_, true) => PAPER,
            (false, false) => INK,
            (true, false) => BORDER,
        });
        let rows = 0..picture.bounds().h;
        let height = rows.clone().take_while(|&y| picture.row(y)[0] != BORDER).count();
        let mut places = Vec::new();
        for y in rows.step_by(height + 1) {
            let mut x = 0;
            for glyph in picture.row(y).split(|&pixel| pixel == BORDER) {
                places.extend(
                    (!glyph.is_empty()).then(|| Rect::new(x, y, glyph.len() as i32, height as i32)),
                );
                x += glyph.len() as i32 + 1;
            }
        }
        let letters = || LETTERS.iter().cloned().flatten();
        assert_eq!(places.len(), letters().count(), "a font has a glyph for each letter");
        Self { picture, glyphs: letters().zip(places).collect() }
    }

    fn find(&self, letter: char) -> Option<Rect> {
        let place = match letter {
            ' '..='~' => letter as usize - ' ' as usize,
            _ if letter.is_whitespace() => 0,
            _ => self.glyphs.binary_search_by_key(&letter, |&(letter, _)| letter).ok()?,
        };
        Some(self.glyphs[place].1)
    }

    /// A missing one is a question mark.
    fn glyph(&self, letter: char) -> Rect {
        self.find(letter).unwrap_or_else(|| self.glyph('?'))
    }

    pub fn has(&self, letter: char) -> bool {
        self.find(letter).is_some()
    }

    /// From one line to the next.
    pub fn height(&self) -> i32 {
        self.glyph(' ').h
    }

    /// From the first stroke to the last.
    pub fn width(&self, text: &str) -> i32 {
        let advances = text.chars().map(|letter| self.glyph(letter).w + TRACKING);
        (advances.sum::<i32>() - TRACKING).max(0)
    }

    pub fn draw(&self, frame: &mut Frame, mut at: Point, text: &str, ink: Pen) {
        for glyph in text.chars().map(|letter| self.glyph(letter)) {
            let offset = glyph.origin() - at;
            frame.repaint(Rect::at(at, glyph.w, glyph.h), |point, under| {
                if self.picture.pixel(point + offset) == INK { ink } else { under }
            });
            at.x += glyph.w + TRACKING;
        }
    }

    /// Breaks text at its line ends and at spaces. Only a word that is wider than a line is cut.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim) {
            while let Some(end) = self.break_at(rest, width) {
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Where the first line ends, if there has to be a second.
    fn break_at(&self, text: &str, width: i32) -> Option<usize> {
        let (mut used, mut last_space) = (0, None);
        for (place, letter) in text.char_indices() {
            used += self.glyph(letter).w + TRACKING;
            if letter == ' ' {
                last_space = Some(place);
            } else if used - TRACKING > width && place > 0 {
                return Some(last_space.unwrap_or(place));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body() -> Typeface {
        Typeface::from_png(include_bytes!("../../assets/fonts/cabinet-body.png"))
    }

    #[test]
    fn wrapping_breaks_at_spaces_and_cuts_only_words_that_cannot_fit() {
        let font = body();
        let lines = font.wrap("1 22 333\n\n555555555555 6", font.width("55555"));
        assert_eq!(lines, ["1 22", "333", "", "55555", "55555", "55 6"]);
        assert_eq!(font.wrap("éé", 0), ["é", "é"]);
    }

    #[test]
    fn it_has_accented_latin_greek_and_cyrillic_letters() {
        let font = body();
        assert!("Größe Łódź Ωμέγα Привіт".chars().all(|letter| font.has(letter)));
        assert!(!font.has('雷'));
        assert_eq!(font.width("雷"), font.width("?"));
    }
}
