//! A machine's brass plate, and the name that is cut into it.

use std::sync::LazyLock;

use super::art::Light;
use super::layer::{Layer, asset};
use super::palette::PALETTE;
use crate::gfx::{Frame, Painting, Point, rgb};

/// From the plate's top edge to that of its letters.
const LETTERS_DROP: i32 = 4;
const TRACKING: i32 = 1;
const SPACE: i32 = 6;
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const INKED: u8 = 1;

static PLATES: LazyLock<[Layer; Light::COUNT]> = asset!(Layer::decode_strip, "plate.png");
/// The cabinet's title font has the same letters, but takes too long to read for the first frame.
static LETTERS: LazyLock<[Painting; ALPHABET.len()]> = asset!(letters, "lettering.png");

/// `top` is the middle of its top edge.
pub fn draw(frame: &mut Frame, top: Point, name: &str, light: Light) {
    PLATES[light as usize].draw(frame, top);
    // The colours of the letters, and of the edge below them.
    let [ink, edge] = match light {
        Light::Off => [0x87888e, 0x07070c],
        Light::Resting => [0xffc145, 0x07070c],
        Light::Lit => [0x180f11, 0xfffae6],
        Light::Pressed => [0x180f11, 0xffc145],
    }
    .map(|colour| PALETTE.paint(rgb(colour)));
    let width: i32 = name.chars().map(advance).sum();
    let mut at = top.shifted(-width / 2, LETTERS_DROP + i32::from(light == Light::Pressed));
    for letter in name.chars() {
        if let Some(glyph) = glyph(letter) {
            for (at, pen) in [(at.shifted(0, 1), edge), (at, ink)] {
                glyph.blend(frame, at, |_, under, pixel| if pixel == INKED { pen } else { under });
            }
        }
        at.x += advance(letter);
    }
}

fn letters(png: &[u8]) -> [Painting; ALPHABET.len()] {
    Painting::decode(png, |[.., opacity]| if opacity > 0 { INKED } else { 0 }).split()
}

/// Any other character is a space.
fn glyph(letter: char) -> Option<&'static Painting> {
    Some(&LETTERS[ALPHABET.find(letter)?])
}

fn advance(letter: char) -> i32 {
    let strokes = glyph(letter).and_then(|glyph| glyph.bounds_of(INKED));
    strokes.map_or(SPACE, |strokes| strokes.right() + TRACKING)
}
