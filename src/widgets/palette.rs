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
/// `DANGER` and `PROOF` for a square on which they would not stand out. `ALARM` is the pale red.
pub const DARK_DANGER: Pen = RISK + RISKS;
pub const DARK_PROOF: Pen = DARK_DANGER + 1;
pub const PALE_PROOF: Pen = DARK_DANGER + 2;

/// The least [`contrast`] between a mark and what it is drawn on. Text has 4.5.
pub const MARK_CONTRAST: f32 = 3.0;

/// Timber, from its darkest to its lightest. These are the scenery's, and on no screen's frame.
pub const TIMBER: [Pen; 5] = [5, 6, 7, 8, 9];
pub const NIGHT: Pen = 13;
/// The shaded side of gold. It is too dark for text.
pub const BRONZE: Pen = 30;

/// Where the cabinet's own picture lets the game through: as it is, or dimmed.
pub const CLEAR: Pen = 255;
pub const SHADE: Pen = 254;
/// How far on from a pen its dimmed copy is.
const DIMMED: Pen = 32;

/// Coal and a miner's lamp. The tints darken as the risk grows, so they read without colour too.
const NAMED: [u32; 17 + RISKS as usize] = [
    0x08090d, 0x171a23, 0x282d3b, 0x454d62, 0x939cb2, 0xbcc3d4, 0xf4f1e8, 0xffc145, 0xe8982f,
    0x3ddc84, 0xe0263c, 0xd94fff, 0xff8a80, 0xffe6a0, 0xe6f7c4, 0xfbef9a, 0xfdd868, 0xfbb54d,
    0xf58e45, 0xee6848, 0x7d0014, 0x5c0a80, 0xe999ff,
];

/// The pens of `scenery.txt`: black and stone, timber, iron, the sky, lights and feathers; then bronze.
const SCENERY: [u32; 31] = [
    0x08090d, 0x0f0f17, 0x14131c, 0x171621, 0x1c1b27, 0x1c0f0c, 0x341c14, 0x46281a, 0x5a3520,
    0x74482a, 0x2a2d38, 0x4a4f5e, 0x8990a3, 0x12122e, 0x1d1a45, 0x2e2357, 0x4a2f6b, 0x74406f,
    0xa8556b, 0xd9775f, 0xf2a65e, 0x2a1f4a, 0xc9cdea, 0xffa030, 0x123c2c, 0x1f6b4a, 0x49a673,
    0xfff3c4, 0xf7cf3c, 0xc98f1c, 0xb5741a,
];

/// The contrast ratio of the Web Content Accessibility Guidelines (WCAG), from 1 to 21.
pub fn contrast(one: Rgb, other: Rgb) -> f32 {
    const FLARE: f32 = 0.05;
    let [one, other] = [one, other].map(|colour| luminance(colour) + FLARE);
    one.max(other) / one.min(other)
}

/// By the figures of sRGB.
fn luminance(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(|part| match f32::from(part) / 255.0 {
        part @ ..=0.04045 => part / 12.92,
        part => ((part + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Format;

    const TEXT_CONTRAST: f32 = 4.5;
    const WALL: [Pen; 4] = [1, 2, 3, 4];
    /// Down to the lowest row that a title reaches.
    const SKY: [Pen; 5] = [13, 14, 15, 16, 17];
    /// The inks that a block of text or a chart may be given.
    const INKS: [Pen; 7] = [FAINT, SOFT, TEXT, LAMP, EMBER, SAFE, ALARM];

    fn assert_contrast(least: f32, inks: &[Pen], faces: &[Pen]) {
        let mut frame = Frame::new(Format::HANDHELD);
        load_all(&mut frame);
        let colour = |pen: Pen| frame.palette()[usize::from(pen)];
        for (&ink, &face) in inks.iter().flat_map(|ink| faces.iter().map(move |face| (ink, face))) {
            let ratio = contrast(colour(ink), colour(face));
            assert!(ratio >= least, "pen {ink} on pen {face} has {ratio}");
        }
    }

    #[test]
    fn contrast_has_its_well_known_values() {
        let on_white = [0x000000, 0x767676, 0xff0000, 0xffffff]
            .map(|colour| format!("{:.2}", contrast(rgb(colour), rgb(0xffffff))));
        assert_eq!(on_white, ["21.00", "4.54", "4.00", "1.00"]);
    }

    #[test]
    fn text_stands_out_on_every_face() {
        let [darkest, dark, _, light, _] = TIMBER;
        assert_contrast(TEXT_CONTRAST, &INKS, &WALL);
        assert_contrast(TEXT_CONTRAST, &INKS, &[SHADOW, SLATE, RAISED, darkest, dark]);
        assert_contrast(TEXT_CONTRAST, &[TEXT, LAMP], &SKY);
        // A button that is pointed at, and then one that is lit or pressed.
        assert_contrast(TEXT_CONTRAST, &[TEXT, GLOW, EMBER], &[light]);
        assert_contrast(TEXT_CONTRAST, &[SHADOW, darkest, light], &[LAMP, GLOW, EMBER]);
        // The figures on squares and pits.
        assert_contrast(TEXT_CONTRAST, &[SHADOW], &Vec::from_iter(RISK..RISK + RISKS));
        assert_contrast(TEXT_CONTRAST, &[SHADOW], &[SAFE]);
    }

    #[test]
    fn charts_diagrams_and_rings_stand_out() {
        // A chart's cursor, a covered square of a diagram, and an unlit bead.
        assert_contrast(MARK_CONTRAST, &INKS, &[EDGE]);
        // A ring round a pit has a dark line on each side.
        assert_contrast(MARK_CONTRAST, &[SAFE, SOFT, DANGER, PROOF], &[SHADOW]);
        // The fatal square's two frames.
        assert_contrast(MARK_CONTRAST, &[GLOW], &[DANGER]);
    }
}
