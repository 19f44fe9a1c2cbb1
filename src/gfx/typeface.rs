//! Proportional bitmap fonts, and breaking text into lines.

use super::{Frame, Pen, Point, Sheet, Sprite};

/// The blank column after each glyph.
const TRACKING: i32 = 1;

pub struct Typeface {
    /// In order, so that printable ASCII comes first.
    glyphs: Vec<(char, Sprite)>,
}

impl Typeface {
    /// Reads a [`Sheet`] whose pictures are named by their characters, and `space`.
    pub fn from_sheet(text: &'static str) -> Self {
        let glyphs = Sheet::parse(text).into_sprites();
        let mut glyphs: Vec<_> =
            glyphs.map(|(name, glyph)| (name.parse().unwrap_or(' '), glyph)).collect();
        glyphs.sort_by_key(|&(letter, _)| letter);
        Self { glyphs }
    }

    fn find(&self, letter: char) -> Option<&Sprite> {
        let place = match letter {
            ' '..='~' => letter as usize - ' ' as usize,
            _ if letter.is_whitespace() => 0,
            _ => self.glyphs.binary_search_by_key(&letter, |&(letter, _)| letter).ok()?,
        };
        Some(&self.glyphs[place].1)
    }

    /// A missing one is a question mark.
    fn glyph(&self, letter: char) -> &Sprite {
        self.find(letter).unwrap_or_else(|| self.glyph('?'))
    }

    #[cfg(test)]
    pub fn has(&self, letter: char) -> bool {
        self.find(letter).is_some()
    }

    /// From one line to the next.
    pub fn height(&self) -> i32 {
        self.glyph(' ').height()
    }

    /// From the first stroke to the last.
    pub fn width(&self, text: &str) -> i32 {
        let advances = text.chars().map(|letter| self.glyph(letter).width() + TRACKING);
        (advances.sum::<i32>() - TRACKING).max(0)
    }

    pub fn draw(&self, frame: &mut Frame, mut at: Point, text: &str, ink: Pen) {
        for glyph in text.chars().map(|letter| self.glyph(letter)) {
            frame.stamp(glyph, at, ink);
            at.x += glyph.width() + TRACKING;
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
            used += self.glyph(letter).width() + TRACKING;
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
        Typeface::from_sheet(include_str!("../../assets/fonts/cabinet-body.txt"))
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
