//! The cabinet's own voice, which belongs to no machine.

use super::sound::{Band, Part, Sound, Wave};

const fn bell(hz: f32, start: u32) -> Part {
    Part::tone(Wave::Sine, hz, Band(200.0, 6000.0), 0.3, 700).struck().at(start)
}

/// Three bells that rise like a question: C, E and A.
pub const CHIME: Sound = Sound::Effect(&[bell(523.3, 0), bell(659.3, 160), bell(880.0, 320)]);
