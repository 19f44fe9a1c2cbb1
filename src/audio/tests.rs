//! Pitch, length and level, measured on the samples.

use std::f32::consts::TAU;

use super::*;
use crate::games::Note;
use crate::machines::{Machine, Part, Sound, Wave};
use crate::settings::Volume;

const MACHINES: [Machine; 3] = [Machine::Amiga, Machine::Pc, Machine::Handheld];
const TUNE: &[Note] =
    &[Note { hz: 500, ms: 100 }, Note { hz: 0, ms: 10 }, Note { hz: 1000, ms: 50 }];
/// Its steps from one sample to the next are small, so a click would stand out.
const HUM: Sound =
    Sound::Effect(&[Part::tone(Wave::Sine, 100.0, Machine::Amiga.sounds().speaker, 0.8, 500)]);

fn on_the_pc(notes: &'static [Note]) -> Sound {
    Sound::Tune(notes, Machine::Pc.sounds().speaker)
}

fn loudest(sound: Sound) -> Voice {
    Voice::new(sound, Volume::clamped(100))
}

fn playing(sounds: &[Sound]) -> Mixer {
    let mut mixer = Mixer::default();
    sounds.iter().for_each(|&sound| mixer.play(loudest(sound)));
    mixer
}

fn heard(sound: Sound) -> Vec<f32> {
    playing(&[sound]).collect()
}

fn hear(mixer: &mut Mixer, ms: u64) -> Vec<f32> {
    mixer.take(samples_in(ms)).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The amplitude of one frequency in them.
fn strength(samples: &[f32], hz: f32) -> f32 {
    let angle = |at: usize| TAU * (hz * at as f32 / SAMPLE_RATE as f32).fract();
    let along = |wave: fn(f32) -> f32| -> f32 {
        samples.iter().enumerate().map(|(at, sample)| sample * wave(angle(at))).sum()
    };
    2.0 * along(f32::sin).hypot(along(f32::cos)) / samples.len() as f32
}

fn strongest(samples: &[f32], among: impl Iterator<Item = u16>) -> u16 {
    among.max_by_key(|&hz| (strength(samples, hz.into()) * 1e6) as u32).unwrap()
}

/// What the machines' moving parts do.
fn mechanical() -> impl Iterator<Item = Sound> {
    let cues = |machine: Machine| [machine.start_up().cues, machine.shut_down().cues].concat();
    let cued = MACHINES.into_iter().flat_map(cues).map(|(_, sound)| sound);
    let pressed = MACHINES.into_iter().flat_map(|it| [it.sounds().key, it.sounds().button]);
    cued.filter(|sound| matches!(sound, Sound::Effect(_))).chain(pressed.flatten())
}

fn finales() -> impl Iterator<Item = Sound> {
    MACHINES.into_iter().flat_map(|it| [it.sounds().bang, it.sounds().fanfare]).flatten()
}

#[test]
fn each_note_has_its_pitch_and_length() {
    let mut mixer = playing(&[on_the_pc(TUNE)]);
    let pitch = |note: Vec<f32>| strongest(&note, (100..2000).step_by(10));
    assert_eq!(pitch(hear(&mut mixer, 100)), 500);
    assert_eq!(peak(&hear(&mut mixer, 10)), 0.0);
    assert_eq!(pitch(hear(&mut mixer, 50)), 1000);
    assert!(mixer.is_silent());
}

#[test]
fn the_self_test_beeps_at_904_hertz_for_a_third_of_a_second() {
    let mut cues = Machine::Pc.start_up().cues.iter();
    let beep = heard(cues.find(|(_, sound)| matches!(sound, Sound::Tune(..))).unwrap().1);
    assert_eq!((strongest(&beep, 890..920), beep.len()), (904, samples_in(333)));
}

#[test]
fn the_cone_is_a_third_order_filter_at_120_and_at_4300_hertz() {
    let note = heard(on_the_pc(&[Note { hz: 40, ms: 500 }]));
    let steady = &note[samples_in(100)..samples_in(400)];
    // A square wave's odd harmonics are as much weaker as they are higher.
    let passed = |hz: f32| strength(steady, hz) * hz;
    for (hz, wanted) in [(40.0, -28.6), (120.0, -3.0), (4280.0, -3.2), (8600.0, -21.0)] {
        let decibels = 20.0 * (passed(hz) / passed(1000.0)).log10();
        assert!((decibels - wanted).abs() < 0.5, "{decibels} dB at {hz} Hz");
    }
}

#[test]
fn a_high_note_folds_no_harmonic_back_into_hearing() {
    let note = heard(on_the_pc(&[Note { hz: 1300, ms: 120 }]));
    let steady = &note[samples_in(10)..samples_in(110)];
    // The 35th and the 37th would fall there.
    for alias in [2500.0, 100.0] {
        assert!(strength(steady, alias) < strength(steady, 1300.0) / 1000.0);
    }
}

#[test]
fn every_sound_is_short_and_starts_and_ends_at_nothing_without_clipping() {
    let lowest = on_the_pc(&[Note { hz: 131, ms: 70 }, Note { hz: 98, ms: 130 }]);
    for sound in mechanical().chain(finales()).chain([lowest]) {
        let samples = synth::samples(sound);
        let (most, ends) = (peak(&samples), [samples[0], samples[samples.len() - 1]]);
        assert!(samples.len() < samples_in(1500), "{sound:?}");
        assert!(most < 0.85 && peak(&ends) < most / 1000.0, "{most}, {ends:?}: {sound:?}");
    }
}

#[test]
fn the_mechanics_are_quiet_but_audible_and_the_finales_are_louder() {
    for (sounds, levels) in
        [(Vec::from_iter(mechanical()), 0.04..0.25), (Vec::from_iter(finales()), 0.25..0.75)]
    {
        for sound in sounds {
            let most = peak(&heard(sound));
            assert!(levels.contains(&most), "{most}: {sound:?}");
        }
    }
}

#[test]
fn each_fanfare_ends_on_the_chord_of_c() {
    let ending = |machine: Machine| {
        heard(machine.sounds().fanfare.unwrap())[samples_in(500)..samples_in(700)].to_vec()
    };
    let amiga = ending(Machine::Amiga);
    for hz in [131, 330, 523, 784] {
        assert_eq!(strongest(&amiga, hz - 20..hz + 20), hz);
    }
    assert_eq!(strongest(&ending(Machine::Handheld), 2050..2150), 2093);
}

#[test]
fn silence_comes_within_five_milliseconds_and_without_a_click() {
    let mut mixer = playing(&[HUM]);
    let mut samples = hear(&mut mixer, 102);
    mixer.silence();
    let fading = Vec::from_iter(mixer);
    assert!(fading[0].abs() > 0.3 && fading.len() == samples_in(5));
    samples.extend(fading.into_iter().chain([0.0]));
    assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02));
}

#[test]
fn a_tune_replaces_a_tune_and_an_effect_only_itself() {
    let (short, key) = (on_the_pc(&TUNE[2..]), Machine::Handheld.sounds().key.unwrap());
    assert!(playing(&[on_the_pc(TUNE), short]).eq(heard(short)));
    assert!(playing(&[key; 50]).eq(heard(key)));
    assert_eq!(playing(&[HUM, key, short]).count(), samples_in(500));
}

#[test]
fn the_key_that_opens_a_screen_is_heard_to_its_end() {
    let key = Machine::Handheld.sounds().key.unwrap();
    let mut mixer = playing(&[key, HUM]);
    mixer.silence();
    assert!(mixer.eq(heard(key)));
}

#[test]
fn everything_at_once_stays_within_full_scale() {
    let all = Vec::from_iter(mechanical().chain(finales()).chain([HUM, on_the_pc(TUNE)]));
    assert!((0.95..=1.0).contains(&peak(&hear(&mut playing(&all), 100))));
}

#[test]
fn the_level_goes_with_the_square_of_the_volume() {
    let at = |volume| {
        let mut mixer = Mixer::default();
        mixer.play(Voice::new(HUM, Volume::clamped(volume)));
        format!("{:.2}", peak(&hear(&mut mixer, 300)[samples_in(200)..]))
    };
    assert_eq!([0, 50, 100].map(at), ["0.00", "0.20", "0.80"]);
}

#[test]
fn passing_samples_by_is_the_same_as_hearing_them() {
    let mut mixer = playing(&[HUM, on_the_pc(TUNE)]);
    let whole = mixer.clone();
    mixer.pass(1234);
    assert!(mixer.eq(whole.skip(1234)));
}
