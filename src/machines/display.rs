//! The figures of each machine's display. `render/tube/` turns any of them into pixels.
//!
//! Shares of light are linear, and lengths are in the screen's own pixels and lines.

use super::Machine;
use crate::gfx::Rgb;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Model {
    /// What it shows for white and for black, in sRGB.
    pub white: Rgb,
    pub black: Rgb,
    /// It takes 16 bits of each colour, and the highest of those is its full white.
    pub is_rgb565: bool,
    /// How wide a point is smeared along the line, at half its height.
    pub softness: f32,
    pub beam: Option<Beam>,
    /// The share of a pixel's light that the glass scatters around it.
    pub glow: f32,
    pub mask: Option<Mask>,
    /// How much of the mask is gone at full brightness, where no light is left to make up for it.
    pub flattening: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Beam {
    /// How far it is smeared into the next line, at half its height, when dimmest and brightest.
    pub dim: f32,
    pub bright: f32,
    /// How much darker than its mean a dim colour is between two lines.
    pub gap: f32,
}

/// What lies in front of the light. A depth is how far a dim colour strays from its mean.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mask {
    /// Upright stripes of red, green and blue, cut into slots that are staggered like bricks.
    Slots { stripes: f32, bridges: f32 },
    /// Triads of dots, with each row set half a triad along from the last.
    Dots { depth: f32 },
    /// A dark line of this width between an LCD's pixels.
    Grid { width: f32, depth: f32 },
}

/// A Commodore 1084 on PAL. Its white is about 243, 255, 235, as seen by an eye that is half used to it.
pub const C1084: Model = Model {
    white: [247, 254, 242],
    black: [14, 15, 14],
    is_rgb565: false,
    softness: 1.2,
    beam: Some(Beam { dim: 0.56, bright: 0.67, gap: 0.3 }),
    glow: 0.031,
    mask: Some(Mask::Slots { stripes: 0.4, bridges: 0.2 }),
    flattening: 0.76,
};

/// A 14-inch VGA monitor. Its white is 7800 K, as seen by an eye that is half used to it.
pub const VGA: Model = Model {
    white: [247, 252, 255],
    black: [5, 5, 6],
    is_rgb565: false,
    softness: 1.15,
    beam: Some(Beam { dim: 0.46, bright: 0.65, gap: 0.25 }),
    glow: 0.0,
    mask: Some(Mask::Dots { depth: 0.12 }),
    flattening: 1.0,
};

/// The handheld's panel, whose backlight shows through black.
pub const IPS: Model = Model {
    white: [255, 255, 255],
    black: [10, 12, 19],
    is_rgb565: true,
    softness: 0.0,
    beam: None,
    glow: 0.0,
    mask: Some(Mask::Grid { width: 0.14, depth: 0.45 }),
    flattening: 0.55,
};

/// A display that adds nothing. At a scale that is not whole it gives every pixel the same area, and
/// blends only the seams.
pub const SHARP: Model = Model {
    white: [255; 3],
    black: [0; 3],
    is_rgb565: false,
    softness: 0.0,
    beam: None,
    glow: 0.0,
    mask: None,
    flattening: 0.0,
};

impl Machine {
    pub fn display(self) -> &'static Model {
        match self {
            Self::Amiga => &C1084,
            Self::Pc => &VGA,
            Self::Handheld => &IPS,
        }
    }
}
