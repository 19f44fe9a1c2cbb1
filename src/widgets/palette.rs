//! The cabinet's colours. Those with names are the same pens on a screen's frame and on its own.

use crate::gfx::{Frame, Pen, Rgb, SCREEN_PENS, rgb};

const FIRST: Pen = SCREEN_PENS as Pen;
pub const SHADOW: Pen = FIRST;
pub const SLATE: Pen = FIRST + 1;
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
/// Bad news as text, for which `DANGER` is too dark.
pub const ALARM: Pen = FIRST + 12;
pub const GLOW: Pen = FIRST + 13;
/// The first of `RISKS` tints, from a slight chance of a mine to a strong one.
pub const RISK: Pen = FIRST + 14;
pub const RISKS: u8 = 6;

/// Timber, from its darkest to its lightest. These are the scenery's, and on no screen's frame.
pub const TIMBER: [Pen; 5] = [5, 6, 7, 8, 9];
pub const NIGHT: Pen = 13;

/// Where the cabinet's own picture lets the game through: as it is, or dimmed.
pub const CLEAR: Pen = 255;
pub const SHADE: Pen = 254;
/// How far on from a pen its dimmed copy is.
const DIMMED: Pen = 32;

/// Coal and a miner's lamp. The tints darken as the risk grows, so they read without colour too.
const NAMED: [u32; 14 + RISKS as usize] = [
    0x08090d, 0x171a23, 0x282d3b, 0x454d62, 0x737c92, 0xa9b1c4, 0xf4f1e8, 0xffc145, 0xb5741a,
    0x3ddc84, 0xe0263c, 0xd94fff, 0xff7a70, 0xffe6a0, 0xe6f7c4, 0xfbef9a, 0xfdd868, 0xfbb54d,
    0xf58e45, 0xee6848,
];

/// The pens of `scenery.txt`: black and stone, timber, iron, the sky, then lights and feathers.
const SCENERY: [u32; 30] = [
    0x08090d, 0x0f0f17, 0x14131c, 0x171621, 0x1c1b27, 0x1c0f0c, 0x341c14, 0x46281a, 0x5a3520,
    0x74482a, 0x2a2d38, 0x4a4f5e, 0x8990a3, 0x12122e, 0x1d1a45, 0x2e2357, 0x4a2f6b, 0x74406f,
    0xa8556b, 0xd9775f, 0xf2a65e, 0x2a1f4a, 0xc9cdea, 0xffa030, 0x123c2c, 0x1f6b4a, 0x49a673,
    0xfff3c4, 0xf7cf3c, 0xc98f1c,
];

/// A colour behind the menu.
pub fn dimmed(colour: Rgb) -> Rgb {
    colour.map(|part| part / 8 * 3)
}

/// The pen for what has been drawn, once the menu is in front of it.
pub const fn dimmed_pen(pen: Pen) -> Pen {
    if pen >= SHADE { SHADE } else { pen | DIMMED }
}

/// Lets marks be drawn on a screen's frame.
pub fn load_named(frame: &mut Frame) {
    frame.set_palette(FIRST, &NAMED.map(rgb));
}

pub(super) fn load_all(frame: &mut Frame) {
    load_named(frame);
    frame.set_palette(FIRST + DIMMED, &NAMED.map(rgb).map(dimmed));
    frame.set_palette(0, &SCENERY.map(rgb));
    frame.set_palette(DIMMED, &SCENERY.map(rgb).map(dimmed));
}
