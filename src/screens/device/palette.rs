//! The firmware's colours, as its RGB565 panel shows them.

use crate::gfx::{Frame, Pen, Rgb, rgb};

pub const NIGHT: Pen = 0;
pub const BAR: Pen = 1;
/// An uncovered square, a card, a pit.
pub const WELL: Pen = 2;
pub const WELL_EDGE: Pen = 3;
/// A covered square, with [`LIGHT`] and [`SHADE`] for its bevel.
pub const SLATE: Pen = 4;
pub const LIGHT: Pen = 5;
pub const SHADE: Pen = 6;
pub const GREY: Pen = 7;
pub const WHITE: Pen = 8;
pub const GOLD: Pen = 9;
pub const RED: Pen = 10;
pub const ORANGE: Pen = 11;
pub const SOOT: Pen = 12;
pub const GLINT: Pen = 13;
pub const SHADOW: Pen = 14;
pub const RULE: Pen = 15;
/// The numbers 1 to 8.
pub const NUMBERS: [Pen; 8] = [16, 17, 18, 19, 20, 21, 22, 23];
pub const BLACK: Pen = 24;
pub const CYAN: Pen = 25;
pub const SILVER: Pen = 26;
pub const YELLOW: Pen = 27;
pub const SNOW: Pen = 28;
pub const BRASS: Pen = 29;

#[rustfmt::skip]
const COLOURS: [Rgb; 30] = [
    rgb(0x000808), rgb(0x102438), rgb(0x081420), rgb(0x202c38),
    rgb(0x485868), rgb(0x708898), rgb(0x283440), rgb(0xa8b4c0),
    rgb(0xf0f0e8), rgb(0xe8c468), rgb(0xf85c68), rgb(0xf89c38),
    rgb(0x101818), rgb(0xf8e490), rgb(0x081018), rgb(0x284858),
    rgb(0x50a8f8), rgb(0x40d090), rgb(0xf86868), rgb(0xb06cf8),
    rgb(0xf8b448), rgb(0x48d4d0), rgb(0xf0f0f0), rgb(0x98a4b0),
    rgb(0x000000), rgb(0x00fcf8), rgb(0xd0d0d0), rgb(0xf8fc00),
    rgb(0xf8fcf8), rgb(0x988048),
];

/// Starts a picture: sets the palette, and fills the frame.
pub fn clear(frame: &mut Frame, pen: Pen) {
    frame.set_palette(0, &COLOURS);
    frame.fill(frame.bounds(), pen);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_panel_can_show_every_colour() {
        for [red, green, blue] in COLOURS {
            assert_eq!([red % 8, green % 4, blue % 8], [0; 3]);
        }
    }
}
