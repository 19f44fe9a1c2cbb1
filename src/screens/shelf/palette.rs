//! The shelf's colours. Light moves a pen along its ramp, so one picture serves for every light.

use std::sync::LazyLock;

use crate::gfx::{Pen, Rgb, nearest_pen, rgb};

// The lettering's and the pointer's.
pub const SHADOW: Pen = 0;
pub const FAINT: Pen = 1;
pub const SOFT: Pen = 2;
pub const BRIGHT: Pen = 3;
const INKS: &[u32] = &[0x07070c, 0x988e86, 0xc4a980, 0xfff0b4];

/// Each from dark to light.
#[rustfmt::skip]
const RAMPS: [&[u32]; 11] = [
    INKS,
    // Stone, from the dark to full lamplight.
    &[0x07070c, 0x0d0e16, 0x14151f, 0x1c1c28, 0x28242f, 0x382d33, 0x4d3936, 0x684938,
      0x875e3b, 0xaa7841, 0xcf9a4f, 0xefc46e],
    // Timber.
    &[0x0c080b, 0x180f11, 0x251615, 0x351f18, 0x482a1b, 0x5e371e, 0x784723, 0x94592a,
      0xb27035, 0xcd8c46, 0xe6ad60],
    // Cream plastic.
    &[0x1a171d, 0x2b262c, 0x3e373b, 0x544b4c, 0x6c625e, 0x867a71, 0xa09383, 0xb9ab95,
      0xd0c2a7, 0xe4d7b9, 0xf4eacd, 0xfffae6],
    // Beige plastic.
    &[0x2b2527, 0x403633, 0x574a40, 0x70604e, 0x8a785d, 0xa4906c, 0xbca77d, 0xd1bc8f,
      0xe3d0a3, 0xf2e2ba],
    // Steel.
    &[0x12131a, 0x1d1f28, 0x2b2d38, 0x3c3f4b, 0x52555f, 0x6b6d76, 0x87888e, 0xa4a4a6,
      0xc0bfbc, 0xdad7cf, 0xf1ede1],
    // The evening sky.
    &[0x080a1a, 0x0c1026, 0x111733, 0x171f42, 0x1f2850, 0x2b315e, 0x3b3a69, 0x514370,
      0x6d4c72, 0x8e5770, 0xb2666a, 0xd37c62, 0xec9c60],
    // Brass.
    &[0x3a200e, 0x5e3510, 0x875014, 0xb5741a, 0xdd9a2a, 0xffc145, 0xffdc78, 0xfff0b4],
    // Red.
    &[0x35131a, 0x591a21, 0x822428, 0xb0342e, 0xe0502f, 0xff8a3c],
    // Green.
    &[0x0c1c1c, 0x12302a, 0x1a4a38, 0x276a48, 0x3a9a5c, 0x6ff08c],
    // Blue.
    &[0x1a2a55, 0x24407c, 0x335ca8, 0x4f86d0, 0x8fc0f0],
];

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub struct Palette {
    colours: Vec<Rgb>,
    /// The first and the last pen of each pen's ramp.
    ends: [(Pen, Pen); 256],
}

impl Palette {
    fn new() -> Self {
        let (mut colours, mut ends) = (Vec::new(), [(0, 0); 256]);
        for ramp in RAMPS {
            let pens = colours.len()..colours.len() + ramp.len();
            ends[pens.clone()].fill((pens.start as Pen, pens.end as Pen - 1));
            colours.extend(ramp.iter().map(|&colour| rgb(colour)));
        }
        Self { colours, ends }
    }

    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    /// The pen of a material's ramp that is most like this colour.
    pub fn paint(&self, colour: Rgb) -> Pen {
        INKS.len() as Pen + nearest_pen(&self.colours[INKS.len()..], colour)
    }

    /// The pen that is `steps` lighter, as far as its ramp goes.
    pub fn stepped(&self, pen: Pen, steps: i32) -> Pen {
        let (first, last) = self.ends[usize::from(pen)];
        (i32::from(pen) + steps).min(last.into()).max(first.into()) as Pen
    }

    /// Every pen, moved by a share of its ramp's length. It is rounded upward, so that a short
    /// ramp too is lit, and does not go black in the dark.
    pub fn shifted(&self, percent: i32) -> [Pen; 256] {
        std::array::from_fn(|pen| {
            let (first, last) = self.ends[pen];
            let hundredths = i32::from(last - first + 1) * percent;
            self.stepped(pen as Pen, (hundredths + 99).div_euclid(100))
        })
    }
}
