//! The shelf's pictures and lettering. Each picture is decoded when it is first shown.
//!
//! `room.png` is the whole screen at rest. `lit.png`, `pressed.png` and `off.png` repeat its three
//! bays under another light, in the same palette. The games' pictures are made from the real
//! screens by `tests/shelf.rs`.

use std::ops::Range;
use std::sync::LazyLock;

use crate::gfx::{Frame, Painting, Pen, Point, Pointer, Rect, Rgb, SCREEN_PENS, SMALL, Sheet};

const SHADOW: Pen = 0;
const FAINT: Pen = 1;
const SOFT: Pen = 2;
const BRIGHT: Pen = 3;
const INKS: [Rgb; 4] =
    [[0x07, 0x07, 0x0c], [0x6c, 0x62, 0x5e], [0xc4, 0xa9, 0x80], [0xff, 0xf0, 0xb4]];
const ROOM_PENS: Range<Pen> = 4..104;
const MINEFIELD_PENS: Range<Pen> = 104..124;
const MANCALA_PENS: Range<Pen> = 124..172;
const HANDHELD_PENS: Range<Pen> = 172..SCREEN_PENS as Pen;

/// From the middle of one post to the middle of the next, and from the beam to the shelf's lower edge.
pub const FIRST_BAY: Rect = Rect::new(5, 144, 210, 304);
const BAYS: Point = Point::new(0, FIRST_BAY.y);
const CAPTION_TOP: i32 = 436;
const LETTER_HEIGHT: i32 = 7;
const KEYCAP_HEIGHT: i32 = 13;
const KEYCAP_MARGIN: i32 = 4;

macro_rules! painting {
    ($file:literal, $at:expr, $pens:expr) => {
        LazyLock::new(|| {
            Painting::with_own_palette(
                include_bytes!(concat!("../../../assets/shelf/", $file)),
                $at,
                $pens,
            )
        })
    };
}

static ROOM: LazyLock<Painting> = painting!("room.png", Point::new(0, 0), ROOM_PENS);
static LIT: LazyLock<Painting> = painting!("lit.png", BAYS, ROOM_PENS);
static PRESSED: LazyLock<Painting> = painting!("pressed.png", BAYS, ROOM_PENS);
static OFF: LazyLock<Painting> = painting!("off.png", BAYS, ROOM_PENS);
pub static MINEFIELD: LazyLock<Painting> =
    painting!("minefield.png", Point::new(42, 208), MINEFIELD_PENS);
pub static MANCALA: LazyLock<Painting> =
    painting!("mancala.png", Point::new(252, 204), MANCALA_PENS);
pub static HANDHELD: LazyLock<Painting> =
    painting!("handheld.png", Point::new(451, 230), HANDHELD_PENS);

pub static POINTER: LazyLock<Pointer> = LazyLock::new(|| {
    let sheet = Sheet::parse(include_str!("../../../assets/shelf/pointer.txt"));
    Pointer { sprite: sheet.get("arrow").clone(), tip: Point::new(0, 0) }
});

/// The light that a control stands in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Off,
    Resting,
    Lit,
    Pressed,
}

impl Light {
    const fn ink(self) -> Pen {
        match self {
            Self::Off => FAINT,
            Self::Resting => SOFT,
            Self::Lit | Self::Pressed => BRIGHT,
        }
    }
}

pub fn draw_room(frame: &mut Frame) {
    frame.set_palette(0, &INKS);
    ROOM.draw(frame);
}

pub fn draw_bay(frame: &mut Frame, bay: Rect, caption: &str, light: Light) {
    match light {
        Light::Off => OFF.draw_part(frame, bay),
        Light::Resting => {}
        Light::Lit => LIT.draw_part(frame, bay),
        Light::Pressed => PRESSED.draw_part(frame, bay),
    }
    let at = Point::new(bay.centre().x - SMALL.width(caption) / 2, CAPTION_TOP);
    write(frame, at, caption, light.ink());
}

/// A key on its cap and what it does, in the middle of `rect`.
pub fn draw_tip(frame: &mut Frame, rect: Rect, key: &str, meaning: &str, light: Light) {
    let cap_width = SMALL.width(key) - 1 + 2 * KEYCAP_MARGIN;
    let tip = rect.centred(cap_width + KEYCAP_MARGIN + SMALL.width(meaning), KEYCAP_HEIGHT);
    let cap = Rect { w: cap_width, ..tip }.shifted(0, (light == Light::Pressed).into());
    let rim = if light == Light::Resting { FAINT } else { SOFT };
    frame.fill(cap.inset(1, 0), rim);
    frame.fill(cap.inset(0, 1), rim);
    frame.fill(cap.inset(1, 1), SHADOW);
    let drop = (KEYCAP_HEIGHT - LETTER_HEIGHT) / 2;
    write(frame, cap.origin().shifted(KEYCAP_MARGIN, drop), key, light.ink());
    write(frame, tip.origin().shifted(cap_width + KEYCAP_MARGIN, drop), meaning, light.ink());
}

fn write(frame: &mut Frame, at: Point, text: &str, ink: Pen) {
    SMALL.draw(frame, at.shifted(1, 1), text, SHADOW);
    SMALL.draw(frame, at, text, ink);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Format;

    #[test]
    fn every_light_shares_the_palette_of_the_room() {
        let palette = |painting: &Painting| {
            let mut frame = Frame::new(Format::VGA);
            painting.draw(&mut frame);
            *frame.palette()
        };
        assert!([&LIT, &PRESSED, &OFF].iter().all(|light| palette(light) == palette(&ROOM)));
    }
}
