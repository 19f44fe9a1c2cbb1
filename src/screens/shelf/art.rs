//! Puts the shelf together: the surface, the bare bays, their posts, and in each a lamp and a machine.
//!
//! Every part is painted as it looks at rest, and the other lights are worked out from that.

use std::sync::LazyLock;

use super::layer::{Layer, asset};
use super::machines::Machine;
use super::nameplate;
use super::palette::{BRIGHT, FAINT, PALETTE, SHADOW, SOFT};
use crate::gfx::{Frame, Painting, Pen, Point, Pointer, Rect, SMALL, Sheet, TONES_PER_PEN, dither};

/// How many machines are in sight at once.
pub const BAYS: usize = 3;
/// From the middle of one post to the middle of the next, and from the beam to the shelf's lower edge.
const FIRST_BAY: Rect = Rect::new(5, 144, 210, 304);
// Rows of the screen.
const POST_TOP: i32 = 131;
const PLATE_TOP: i32 = 408;
const CAPTION_TOP: i32 = 436;

/// How many pens lighter the white of `lamplight.png` makes what it falls on.
const FULL_LAMPLIGHT: i32 = 8;
const LETTER_HEIGHT: i32 = 7;
const KEYCAP_HEIGHT: i32 = 13;
const KEYCAP_MARGIN: i32 = 4;

static SURFACE: LazyLock<Painting> = asset!(opaque, "surface.png");
static BARE_BAY: LazyLock<Painting> = asset!(opaque, "bay.png");
static FLOOR: LazyLock<Painting> = asset!(opaque, "floor.png");
static LAMPLIGHT: LazyLock<Painting> = asset!(tones, "lamplight.png");
static POST: LazyLock<Layer> = asset!(Layer::decode, "post.png");
static LAMPS: LazyLock<[Layer; Light::COUNT]> = asset!(Layer::decode_strip, "lamp.png");

pub static POINTER: LazyLock<Pointer> = LazyLock::new(|| {
    let sheet = Sheet::parse(include_str!("../../../assets/shelf/pointer.txt"));
    Pointer { sprite: sheet.get("arrow").clone(), tip: Point::new(0, 0) }
});

fn opaque(png: &[u8]) -> Painting {
    Painting::decode(png, |[red, green, blue, _]| PALETTE.paint([red, green, blue]))
}

fn tones(png: &[u8]) -> Painting {
    Painting::decode(png, |[grey, ..]| {
        (i32::from(grey) * FULL_LAMPLIGHT * TONES_PER_PEN / 256) as u8
    })
}

/// The light that a control stands in. A strip of pictures has one for each, in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Off,
    Resting,
    Lit,
    Pressed,
}

impl Light {
    pub const COUNT: usize = 4;

    const fn ink(self) -> Pen {
        match self {
            Self::Off => FAINT,
            Self::Resting => SOFT,
            Self::Lit | Self::Pressed => BRIGHT,
        }
    }

    /// How much of `lamplight.png` is added to the bay, in sixteenths.
    const fn on_wall(self) -> i32 {
        match self {
            Self::Off => -5,
            Self::Resting => 0,
            Self::Lit => 9,
            Self::Pressed => 12,
        }
    }

    /// How much lighter than its picture a machine is, in percent of each ramp.
    const fn on_machine(self) -> i32 {
        match self {
            Self::Off => -30,
            Self::Resting => 0,
            Self::Lit | Self::Pressed => 8,
        }
    }
}

/// Counted from 0 at the left.
pub const fn bay(slot: usize) -> Rect {
    FIRST_BAY.shifted(slot as i32 * FIRST_BAY.w, 0)
}

/// Draws the whole screen, with these machines in its bays from the left.
pub fn draw_room<'a>(frame: &mut Frame, mut machines: impl Iterator<Item = (&'a Machine, Light)>) {
    frame.set_palette(0, PALETTE.colours());
    SURFACE.draw(frame, Point::default());
    // A sliver of a further bay shows at each edge of the screen.
    for slot in -1..=BAYS as i32 {
        BARE_BAY.draw(frame, FIRST_BAY.origin().shifted(slot * FIRST_BAY.w, 0));
    }
    FLOOR.draw(frame, Point::new(0, FIRST_BAY.bottom()));
    (0..=BAYS).for_each(|slot| POST.draw(frame, Point::new(bay(slot).x, POST_TOP)));
    let mut free_pen = PALETTE.colours().len();
    for bay in (0..BAYS).map(bay) {
        let standing = machines.next();
        draw_lamp(frame, bay, standing.map_or(Light::Off, |(_, light)| light));
        if let Some((machine, light)) = standing {
            draw_machine(frame, bay, machine, light, free_pen as Pen);
            free_pen += machine.display.pens();
        }
    }
}

fn draw_lamp(frame: &mut Frame, bay: Rect, light: Light) {
    let (palette, strength) = (&*PALETTE, light.on_wall());
    if strength != 0 {
        LAMPLIGHT.blend(frame, bay.origin(), |at, pen, tone| {
            palette.stepped(pen, dither(i32::from(tone) * strength / 16, at - bay.origin()))
        });
    }
    LAMPS[light as usize].draw(frame, Point::new(bay.centre().x, bay.y));
}

fn draw_machine(frame: &mut Frame, bay: Rect, machine: &Machine, light: Light, free_pen: Pen) {
    let top = Point::new(bay.centre().x, bay.y);
    let glass = machine.picture.glass(top).expect("a machine has a display");
    let (caption, extra) = match light {
        Light::Off => ("Switched off", &machine.when_off),
        Light::Resting => (machine.caption, &None),
        Light::Lit | Light::Pressed => (machine.caption, &machine.when_lit),
    };
    frame.fill(glass, SHADOW);
    if light != Light::Off {
        machine.display.draw(frame, glass, free_pen);
    }
    machine.picture.draw_lit(frame, top, light.on_machine());
    extra.iter().for_each(|layer| layer.draw(frame, top));
    nameplate::draw(frame, Point { y: PLATE_TOP, ..top }, machine.name, light);
    write(frame, Point::new(top.x - SMALL.width(caption) / 2, CAPTION_TOP), caption, light.ink());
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
    use crate::gfx::SCREEN_PENS;
    use crate::screens::shelf::machines::MACHINES;
    use crate::widgets::contrast;

    #[test]
    fn a_caption_can_be_read_in_every_light() {
        for light in [Light::Off, Light::Resting, Light::Lit, Light::Pressed] {
            let mut frame = Frame::new(crate::gfx::Format::VGA);
            draw_room(&mut frame, MACHINES.iter().map(|machine| (machine, light)));
            let palette = *frame.palette();
            let line = Rect { y: CAPTION_TOP, h: LETTER_HEIGHT, ..bay(0).centred(bay(0).w / 2, 0) };
            let pens = frame.rows_mut(line).flat_map(|(_, row)| row.to_vec());
            for face in pens.filter(|&pen| pen != light.ink()) {
                let [ink, face] = [light.ink(), face].map(|pen| palette[usize::from(pen)]);
                assert!(contrast(ink, face) >= 4.5, "{light:?} on {face:?}");
            }
        }
    }

    #[test]
    fn the_displays_that_are_seen_together_have_pens_enough() {
        for machines in MACHINES.chunks(BAYS) {
            let displays: usize = machines.iter().map(|machine| machine.display.pens()).sum();
            assert!(PALETTE.colours().len() + displays <= SCREEN_PENS, "{}", machines[0].name);
        }
    }
}
