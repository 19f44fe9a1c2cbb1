//! The two themes: Workbench 3 and Workbench 1.3.

use std::sync::LazyLock;

use crate::gfx::{Font, Pen, Point, Pointer, Rgb, Sheet};
use crate::settings::Workbench;

/// Grey in Workbench 3, blue in 1.3.
pub const BACKGROUND: Pen = 0;
/// Black in Workbench 3, white in 1.3.
pub const TEXT: Pen = 1;
/// Blue in Workbench 3, orange in 1.3.
pub const FILL: Pen = 3;

/// The side of Topaz 8's cell.
pub const GLYPH: i32 = 8;

pub struct Look {
    pub release: Workbench,
    /// The four pens, the four that only eight colours use, and the pointer's three colours.
    pub palette: [Rgb; 11],
    /// The two releases have white and black in each other's pens.
    pub white: Pen,
    pub black: Pen,
    pub pointer: Pointer,
    pub(super) font: Font,
    pub(super) pictures: Sheet,
}

static THREE: LazyLock<Look> = LazyLock::new(|| {
    let pictures = Sheet::parse(include_str!("../../../../assets/minefield/workbench-3.txt"));
    Look {
        release: Workbench::Three,
        palette: [0xAAA, 0x000, 0xFFF, 0x68B, 0xE11, 0x090, 0x03E, 0x819, 0xE44, 0x000, 0xEEC]
            .map(twelve_bit),
        white: 2,
        black: 1,
        pointer: Pointer { sprite: pictures.get("pointer").clone(), tip: Point::new(0, 0) },
        font: Font::from_sheet(include_str!("../../../../assets/minefield/topaz.txt"), GLYPH),
        pictures,
    }
});

static ONE_THREE: LazyLock<Look> = LazyLock::new(|| {
    let pictures = Sheet::parse(include_str!("../../../../assets/minefield/workbench-1.3.txt"));
    Look {
        release: Workbench::OneThree,
        palette: [0x05A, 0xFFF, 0x002, 0xF80, 0xE11, 0x090, 0x0AB, 0x819, 0xD22, 0x000, 0xFCA]
            .map(twelve_bit),
        white: 1,
        black: 2,
        pointer: Pointer { sprite: pictures.get("pointer").clone(), tip: Point::new(2, 1) },
        font: Font::from_sheet(include_str!("../../../../assets/minefield/topaz-1.3.txt"), GLYPH),
        pictures,
    }
});

impl Look {
    pub fn of(release: Workbench) -> &'static Self {
        match release {
            Workbench::Three => &THREE,
            Workbench::OneThree => &ONE_THREE,
        }
    }
}

/// A colour register holds four bits a gun.
fn twelve_bit(colour: u16) -> Rgb {
    [8, 4, 0].map(|shift| ((colour >> shift) & 0xF) as u8 * 0x11)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::gfx::{Format, Frame};

    #[test]
    fn every_printable_character_has_a_glyph_of_its_own() {
        for &release in Workbench::ALL {
            let mut seen = HashSet::new();
            for letter in (' '..='~').chain(['©']) {
                let mut cell = Frame::new(Format { width: GLYPH, height: GLYPH, pixel_height: 2 });
                Look::of(release).font.draw(&mut cell, Point::default(), &letter.to_string(), TEXT);
                assert!(seen.insert(cell.pens().to_vec()), "`{letter}` in Workbench {release}");
            }
        }
    }
}
