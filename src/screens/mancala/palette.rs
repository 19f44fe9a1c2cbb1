//! The 16 colours of mode 12h, reprogrammed for wood and glass.
//!
//! The sky borrows the stones' reds and blues, the title the wood's browns, and the controls the
//! clear stone's greys. `assets/mancala/` numbers its pens in this order.

use crate::gfx::{Pen, Rgb};

pub const BLACK: Pen = 0;
pub const EBONY: Pen = 1;
pub const WALNUT: Pen = 2;
pub const TEAK: Pen = 3;
pub const OAK: Pen = 4;
pub const SAND: Pen = 5;
pub const GOLD: Pen = 6;
pub const WINE: Pen = 7;
pub const RED: Pen = 8;
pub const NAVY: Pen = 9;
pub const BLUE: Pen = 10;
pub const PINE: Pen = 11;
pub const GREEN: Pen = 12;
pub const SLATE: Pen = 13;
pub const GREY: Pen = 14;
pub const WHITE: Pen = 15;

pub const COLOURS: [Rgb; 16] = [
    dac(0, 0, 0),
    dac(13, 6, 4),
    dac(23, 11, 6),
    dac(34, 18, 9),
    dac(45, 28, 13),
    dac(56, 41, 22),
    dac(63, 56, 24),
    dac(31, 3, 11),
    dac(57, 13, 10),
    dac(5, 7, 21),
    dac(11, 26, 56),
    dac(2, 22, 14),
    dac(12, 48, 22),
    dac(23, 23, 28),
    dac(45, 45, 46),
    dac(63, 63, 63),
];

/// Widens the DAC's six bits a channel by repeating the top two, so that 63 is full brightness.
const fn dac(red: u8, green: u8, blue: u8) -> Rgb {
    [red << 2 | red >> 4, green << 2 | green >> 4, blue << 2 | blue >> 4]
}

/// What a pen looks like in shadow.
pub const fn shaded(pen: Pen) -> Pen {
    match pen {
        WALNUT | WINE => EBONY,
        TEAK => WALNUT,
        OAK => TEAK,
        SAND => OAK,
        GOLD => SAND,
        RED => WINE,
        BLUE | SLATE => NAVY,
        GREEN => PINE,
        GREY => SLATE,
        WHITE => GREY,
        _ => BLACK,
    }
}
