//! The IBM VGA ROM's 8x16 font.

use std::convert::Infallible;
use std::sync::LazyLock;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{
    self as graphics, DrawTarget, OriginDimensions, Pixel, Size,
};
use u8g2_fonts::FontRenderer;
use u8g2_fonts::fonts::u8g2_font_pxplusibmvga8_mf;
use u8g2_fonts::types::{FontColor, VerticalPosition};

use crate::gfx::{Font, Point};

pub const WIDTH: i32 = 8;
pub const HEIGHT: i32 = 16;
/// The first row of a cell below its capitals.
pub const BASELINE: i32 = 12;
/// Capitals and digits fill rows 2 to 11.
const MIDDLE_OF_CAPITALS: i32 = 7;

pub static ROM: LazyLock<Font> = LazyLock::new(|| {
    Font::from_bitmaps(WIDTH, HEIGHT, ' '..='~', |letter| {
        let cell = Cell::of(letter);
        move |at| cell.0[at.y as usize][at.x as usize]
    })
});

/// Where a line starts if its capitals are to be centred on `middle`.
pub fn centred(middle: Point, text: &str) -> Point {
    middle.shifted(-ROM.width(text) / 2, -MIDDLE_OF_CAPITALS)
}

/// One unpacked glyph.
#[derive(Default)]
struct Cell([[bool; WIDTH as usize]; HEIGHT as usize]);

impl Cell {
    fn of(letter: char) -> Self {
        let mut cell = Self::default();
        let (at, ink) =
            (graphics::Point::new(0, BASELINE), FontColor::Transparent(BinaryColor::On));
        FontRenderer::new::<u8g2_font_pxplusibmvga8_mf>()
            .render(letter, at, VerticalPosition::Baseline, ink, &mut cell)
            .expect("the font has all of ASCII");
        cell
    }
}

impl OriginDimensions for Cell {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Cell {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, colour) in pixels {
            self.0[at.y as usize][at.x as usize] = colour.is_on();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_sits_in_its_cell_as_in_the_rom() {
        let bits = |row: [bool; 8]| row.iter().fold(0, |byte, &on| byte << 1 | u8::from(on));
        let rom = [0, 0, 0x10, 0x38, 0x6C, 0xC6, 0xC6, 0xFE, 0xC6, 0xC6, 0xC6, 0xC6, 0, 0, 0, 0];
        assert_eq!(Cell::of('A').0.map(bits), rom);
    }
}
