//! The speaker's real output, recorded by SDL's disk driver.

use std::fs;

use crate::desktop::{Desktop, wait_until};
use crate::game::{Game, REFUSING};

const SAMPLES_A_MS: usize = 48;
const ON_DISK: [(&str, &str); 2] =
    [("SDL_AUDIODRIVER", "disk"), ("SDL_DISKAUDIOFILE", "sound.raw")];
const REFUSAL_SAMPLES: usize = 220 * SAMPLES_A_MS;

/// The samples from the first sound to the last, once a quiet follows that is longer than the tune's rest.
fn hear(desktop: &Desktop) -> Vec<i16> {
    let recorded = || {
        let bytes = fs::read(desktop.folder().join("sound.raw")).ok()?;
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&b| i16::from_ne_bytes(b)).collect();
        let first = samples.iter().position(|&sample| sample != 0)?;
        let last = samples.iter().rposition(|&sample| sample != 0)?;
        (samples.len() - last > 50 * SAMPLES_A_MS).then(|| samples[first..=last].to_vec())
    };
    wait_until(recorded, Option::is_some).unwrap()
}

#[test]
fn the_speaker_plays_what_a_script_hears_and_is_open_only_for_that() {
    let desktop = Desktop::new(800, 600);
    let mut game = Game::start_with(&desktop, REFUSING, &ON_DISK);
    assert!(!desktop.folder().join("sound.raw").exists());
    game.script("key 1");
    let played = hear(&desktop);
    assert!((REFUSAL_SAMPLES - SAMPLES_A_MS..=REFUSAL_SAMPLES).contains(&played.len()));
    game.script("listen heard.wav\nkey 1\nwait 300\nlisten off");
    let mut wav = hound::WavReader::open(desktop.folder().join("heard.wav")).unwrap();
    let listened = wav.samples().map(Result::unwrap).skip_while(|&sample: &i16| sample == 0);
    assert!(listened.take(played.len()).eq(played));

    let is_open = || {
        let files = fs::read_dir(format!("/proc/{}/fd", game.process.0.id())).unwrap().flatten();
        files.flat_map(|file| fs::read_link(file.path())).any(|path| path.ends_with("sound.raw"))
    };
    assert!(is_open());
    wait_until(is_open, |&is_open| !is_open);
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
