//! The speaker's real output, recorded by SDL's disk driver.

use std::fs;

use crate::desktop::{Desktop, wait_until};
use crate::game::{Game, REFUSING};

const SAMPLES_A_MS: usize = 48;
const ON_DISK: [(&str, &str); 2] =
    [("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", "sound.raw")];
/// Each note's hertz and milliseconds.
const REFUSAL: [(usize, usize); 3] = [(131, 70), (0, 20), (98, 130)];
const REFUSAL_SAMPLES: usize = (REFUSAL[0].1 + REFUSAL[1].1 + REFUSAL[2].1) * SAMPLES_A_MS;

/// The samples from the first sound to the last, once a quarter of a second of quiet follows.
fn hear(desktop: &Desktop) -> Vec<i16> {
    let recorded = || {
        let bytes = fs::read(desktop.folder().join("sound.raw")).ok()?;
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&b| i16::from_ne_bytes(b)).collect();
        let first = samples.iter().position(|&sample| sample != 0)?;
        let last = samples.iter().rposition(|&sample| sample != 0)?;
        (samples.len() - last > 250 * SAMPLES_A_MS).then(|| samples[first..=last].to_vec())
    };
    wait_until(recorded, Option::is_some).unwrap()
}

/// From the time between the wave's first fall and its last. Silence is 0.
fn hertz(note: &[i16]) -> usize {
    let falls: Vec<_> = (1..note.len()).filter(|&at| note[at - 1] >= 0 && note[at] < 0).collect();
    let [first, .., last] = falls[..] else { return 0 };
    ((falls.len() - 1) as f32 * (SAMPLES_A_MS * 1000) as f32 / (last - first) as f32).round()
        as usize
}

#[test]
fn each_note_has_its_pitch_and_length_and_the_device_opens_only_for_them() {
    let desktop = Desktop::new(800, 600);
    let mut game = Game::start_with(&desktop, REFUSING, &ON_DISK);
    assert!(!desktop.folder().join("sound.raw").exists());
    game.script("key 1");
    // A note's first sample is silent.
    let tune = [vec![0], hear(&desktop)].concat();
    assert_eq!(tune.len(), REFUSAL_SAMPLES);
    let peak = tune.iter().map(|sample| sample.abs()).max().unwrap();
    assert!((1000..4000).contains(&peak), "{peak}");
    let mut rest = &tune[..];
    for (hz, ms) in REFUSAL {
        let note = rest.split_off(..ms * SAMPLES_A_MS).unwrap();
        assert_eq!(hertz(note), hz);
        assert!(note[1].abs() < peak / 50 && note[note.len() - 1].abs() < peak / 50);
    }
}

#[test]
fn turning_the_sound_off_cuts_a_tune_short() {
    let desktop = Desktop::new(800, 600);
    // The driver takes 200 ms over each buffer of 11, so the tune outlasts any hold-up in the test.
    let slowed = [ON_DISK[0], ON_DISK[1], ("SDL_DISKAUDIODELAY", "200")];
    let mut game = Game::start_with(&desktop, REFUSING, &slowed);
    game.script("key 1");
    let length = || fs::metadata(desktop.folder().join("sound.raw")).map_or(0, |file| file.len());
    wait_until(length, |&bytes| bytes > 0);
    game.script("point Play Sounds\nclick left");
    let heard = hear(&desktop).len();
    assert!(heard < REFUSAL_SAMPLES - 10 * SAMPLES_A_MS, "{heard} samples");
}

#[test]
fn muted_or_with_no_device_the_game_plays_on() {
    let desktop = Desktop::new(800, 600);
    let broken = [ON_DISK[0], ("SDL_DISKAUDIOFILE", "no/such/folder")];
    for (flag, environment) in [("--mute", ON_DISK), ("", broken)] {
        let mut game = Game::start_with(&desktop, &format!("{REFUSING} {flag}"), &environment);
        assert_eq!(game.script("key F2 2\nsettle")["turn"], "top");
        assert!(!desktop.folder().join("sound.raw").exists());
    }
}

#[test]
fn a_device_that_is_lost_is_opened_again() {
    let desktop = Desktop::new(800, 600);
    let mut game = Game::start_with(&desktop, REFUSING, &ON_DISK);
    game.lose_and_regain_the_audio_device();
    assert!(hear(&desktop).len() > REFUSAL_SAMPLES / 2);
}
