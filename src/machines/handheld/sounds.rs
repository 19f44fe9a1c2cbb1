//! A loudspeaker the size of a fingernail, and small hard keys.

use crate::machines::sound::{Band, Part, Sound, Sounds, Wave};

const SPEAKER: Band = Band(450.0, 6000.0);

const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;
const C7: f32 = 2093.0;

/// The power switch slides, and reaches its stop.
pub const SWITCH: Sound = Sound::Effect(&[
    Part::noise(Band(2000.0, 7000.0), 0.06, 24).shaped(12, 12),
    Part::noise(Band(1200.0, 6000.0), 0.3, 12).struck().at(22),
]);

const KEY: Sound = Sound::Effect(&[
    Part::noise(Band(1800.0, 6500.0), 0.16, 7).struck(),
    Part::tone(Wave::Sine, 1150.0, SPEAKER, 0.07, 14).struck(),
]);

/// It has no bass, so a falling tone stands for the weight.
const BANG: Sound = Sound::Effect(&[
    Part::noise(SPEAKER, 0.4, 380).struck(),
    Part::tone(Wave::Square, 880.0, SPEAKER, 0.2, 320).sliding_to(110.0).shaped(2, 240),
]);

const fn beep(hz: f32, length: u32) -> Part {
    Part::tone(Wave::Square, hz, SPEAKER, 0.16, length)
}

const FANFARE: Sound = Sound::Effect(&[
    beep(C6, 70),
    beep(E6, 70).at(80),
    beep(G6, 70).at(160),
    beep(C7, 120).at(240),
    beep(G6, 70).at(400),
    beep(C7, 380).shaped(2, 280).at(480),
]);

pub const SOUNDS: Sounds = Sounds {
    speaker: SPEAKER,
    key: Some(KEY),
    button: None,
    bang: Some(BANG),
    fanfare: Some(FANFARE),
};
