//! What Paula, with four voices and a low-pass filter, might have played for MineField.

use crate::machines::mechanics::BUTTON;
use crate::machines::sound::{Band, Part, Sound, Sounds, Wave};

const PAULA: Band = Band(30.0, 3300.0);

const C3: f32 = 130.81;
const E4: f32 = 329.63;
const G4: f32 = 392.00;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;

/// A crack, a roar, and a thump under both.
const BANG: Sound = Sound::Effect(&[
    Part::noise(Band(800.0, 3300.0), 0.3, 140).struck(),
    Part::noise(Band(90.0, 900.0), 0.4, 800).struck(),
    Part::tone(Wave::Sine, 120.0, PAULA, 0.25, 450).sliding_to(40.0).struck(),
]);

const fn trumpet(hz: f32, length: u32) -> Part {
    Part::tone(Wave::Sawtooth, hz, PAULA, 0.3, length).shaped(10, length / 3)
}

const fn in_chord(hz: f32) -> Part {
    Part::tone(Wave::Sawtooth, hz, PAULA, 0.15, 850).shaped(15, 650).at(480)
}

/// A bugle call, and then all four voices.
const FANFARE: Sound = Sound::Effect(&[
    trumpet(G4, 110),
    trumpet(C5, 110).at(120),
    trumpet(E5, 110).at(240),
    trumpet(C5, 110).at(360),
    in_chord(C3),
    in_chord(E4),
    in_chord(C5),
    in_chord(G5),
]);

pub const SOUNDS: Sounds = Sounds {
    speaker: PAULA,
    key: None,
    button: Some(BUTTON),
    bang: Some(BANG),
    fanfare: Some(FANFARE),
};
