//! Named sprites, drawn as text in `assets/`.
//!
//! `;` starts a comment line. A line `= NAME NAME ...` names the pictures that follow side by side,
//! with spaces between them. `.` is clear, `#` is the ink given when drawing, and `0`-`9` and
//! `a`-`z` are pens 0 to 35.

use std::collections::BTreeMap;

use super::Sprite;
use super::sprite::INK;

/// Sheets are compiled in, so a mistake in one is a panic that any test which draws it finds.
pub struct Sheet(BTreeMap<&'static str, Sprite>);

impl Sheet {
    pub fn parse(text: &'static str) -> Self {
        let lines = text.lines().map(str::trim);
        let lines: Vec<&str> =
            lines.filter(|line| !line.is_empty() && !line.starts_with(';')).collect();
        let mut sprites = BTreeMap::new();
        for block in lines.chunk_by(|_, next| !next.starts_with('=')) {
            let rows: Vec<Vec<&str>> =
                block[1..].iter().map(|row| row.split_whitespace().collect()).collect();
            for (place, name) in block[0].split_whitespace().skip(1).enumerate() {
                let picture: Vec<&str> =
                    rows.iter().filter_map(|row| row.get(place).copied()).collect();
                sprites.insert(name, sprite(name, &picture));
            }
        }
        Self(sprites)
    }

    pub fn get(&self, name: &str) -> &Sprite {
        self.0.get(name).unwrap_or_else(|| panic!("the sheet has no picture `{name}`"))
    }

    pub(super) fn into_sprites(self) -> impl Iterator<Item = (&'static str, Sprite)> {
        self.0.into_iter()
    }
}

fn sprite(name: &str, rows: &[&str]) -> Sprite {
    let width = rows.first().map_or(0, |row| row.len());
    assert!(width > 0 && rows.iter().all(|row| row.len() == width), "`{name}` is not a rectangle");
    Sprite::from_fn(width as i32, rows.len() as i32, |at| {
        match char::from(rows[at.y as usize].as_bytes()[at.x as usize]) {
            '.' => None,
            '#' => Some(INK),
            pen => Some(pen.to_digit(36).unwrap_or_else(|| panic!("`{name}` has a `{pen}`")) as u8),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Format, Frame, Point};

    #[test]
    fn pictures_stand_side_by_side_and_may_be_named_by_any_character() {
        let sheet = Sheet::parse("; two\n= = ;\n1. #a#\n.2 ...\n\n= third\n3\n");
        let mut frame = Frame::new(Format { width: 4, height: 2, pixel_height: 1 });
        frame.blit(sheet.get("="), Point::new(-1, 0));
        frame.stamp(sheet.get(";"), Point::new(1, 0), 7);
        frame.blit(sheet.get("third"), Point::new(3, 1));
        assert_eq!(frame.pens(), [0, 7, 10, 7, 2, 0, 0, 3]);
    }
}
