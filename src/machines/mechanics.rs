//! The moving parts that the Amiga and the PC both have: a mains switch, a monitor's button and a floppy drive.

use super::sound::{Band, Part, Sound, Wave};

const SPIN_UP: u32 = 380;
const SPIN_DOWN: u32 = 80;
/// The disk turns at 300 rpm.
const TURN: u32 = 200;
/// The head rings for this long after a step.
const SETTLE: u32 = 15;

/// What a plastic case lets out.
const CASE: Band = Band(60.0, 3000.0);

/// A rocker: its spring snaps over, and it lands with a knock.
pub const SWITCH: Sound = Sound::Effect(&[
    Part::noise(Band(1500.0, 6000.0), 0.14, 8).struck(),
    Part::noise(Band(500.0, 3500.0), 0.22, 22).struck().at(14),
    Part::tone(Wave::Sine, 190.0, CASE, 0.12, 45).sliding_to(140.0).struck().at(14),
]);

/// A push button on a monitor, which latches.
pub const BUTTON: Sound = Sound::Effect(&[
    Part::noise(Band(1000.0, 4500.0), 0.14, 9).struck(),
    Part::tone(Wave::Sine, 420.0, CASE, 0.07, 24).struck(),
    Part::noise(Band(1800.0, 6000.0), 0.08, 6).struck().at(32),
]);

/// The motor, switched on for `length` milliseconds. The disk brushes its sleeve once in each turn.
pub const fn motor(length: u32) -> [Part; 3] {
    let whole = length + SPIN_DOWN;
    [
        Part::noise(Band(150.0, 900.0), 0.06, whole).shaped(SPIN_UP, SPIN_DOWN),
        Part::tone(Wave::Sawtooth, 90.0, Band(80.0, 500.0), 0.02, whole).shaped(SPIN_UP, SPIN_DOWN),
        Part::noise(Band(900.0, 2600.0), 0.035, TURN)
            .shaped(TURN / 3, 2 * TURN / 3)
            .repeated((length - TURN) / TURN, TURN)
            .at(TURN),
    ]
}

/// The head crosses `tracks`, one every so many milliseconds. Quick steps run together as a buzz.
pub const fn steps(tracks: u32, every: u32) -> [Part; 2] {
    // A head that never comes to rest swings less far.
    let level = if every < SETTLE { 0.16 } else { 0.3 };
    [
        Part::noise(Band(700.0, 3200.0), level, SETTLE / 2).struck().repeated(tracks, every),
        Part::tone(Wave::Sine, 310.0, CASE, level / 2.0, SETTLE).struck().repeated(tracks, every),
    ]
}
