//! From the machines' sounds to samples, for any host. Nothing is sampled from a real machine.

mod mixer;
mod synth;
#[cfg(test)]
mod tests;

pub use mixer::{Mixer, Voice};

pub const SAMPLE_RATE: u32 = 48_000;

/// How many samples last this many milliseconds.
pub const fn samples_in(ms: u64) -> usize {
    // A wait of a year is more than a browser's `usize` holds, and longer than any sound.
    let count = ms.saturating_mul(SAMPLE_RATE as u64 / 1000);
    if count > usize::MAX as u64 { usize::MAX } else { count as usize }
}

/// A sample in 16 bits.
pub fn whole(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)).round() as i16
}
