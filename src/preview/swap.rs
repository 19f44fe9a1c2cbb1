//! The two commonest mistakes with RGB565, made or undone.

use crate::choice::choice;
use crate::gfx::{Photo, Rgb565};

const RED_SHIFT: u16 = 11;
const GREEN: u16 = 0x07e0;

choice! {
    pub enum Swap {
        Bytes = "bytes",
        RedBlue = "red-blue",
    }
}

/// Which are in force.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Swaps {
    bytes: bool,
    red_blue: bool,
}

impl Swaps {
    pub fn of(swaps: &[Swap]) -> Self {
        Self { bytes: swaps.contains(&Swap::Bytes), red_blue: swaps.contains(&Swap::RedBlue) }
    }

    pub fn list(self) -> impl Iterator<Item = Swap> {
        let swaps = [self.bytes.then_some(Swap::Bytes), self.red_blue.then_some(Swap::RedBlue)];
        swaps.into_iter().flatten()
    }

    /// None, the bytes, red and blue, both, and none again.
    pub const fn next(self) -> Self {
        Self { bytes: !self.bytes, red_blue: self.red_blue != self.bytes }
    }

    pub fn toggle(&mut self, swap: Swap) {
        self.bytes ^= swap == Swap::Bytes;
        self.red_blue ^= swap == Swap::RedBlue;
    }

    /// The bytes come first, since there is no telling red from blue until they are in order.
    pub fn apply(self, photo: &Photo) -> Photo {
        if self == Self::default() {
            return photo.clone();
        }
        photo.map(|Rgb565(bits)| {
            let bits = if self.bytes { bits.swap_bytes() } else { bits };
            let exchanged = bits << RED_SHIFT | bits & GREEN | bits >> RED_SHIFT;
            Rgb565(if self.red_blue { exchanged } else { bits })
        })
    }
}
