//! Adds up the sounds that are playing.

use std::sync::{Arc, OnceLock};

use super::{samples_in, synth};
use crate::machines::Sound;
use crate::settings::Volume;

/// A sound that is cut off fades over this many samples, since one that stops dead clicks.
const FADE: usize = samples_in(5);
/// An effect this short is left to end by itself, so the key that opens a screen is still heard.
const MOMENTARY: usize = samples_in(60);
/// A sum above this is bent towards full scale, which it never passes.
const KNEE: f32 = 0.9;

/// A sound that is being played.
#[derive(Clone)]
pub struct Voice {
    sound: Sound,
    /// They are made when first needed, so a sound that nobody listens to costs nothing.
    samples: Arc<OnceLock<Vec<f32>>>,
    gain: f32,
    played: usize,
    end: usize,
    is_cut: bool,
}

impl Voice {
    pub fn new(sound: Sound, volume: Volume) -> Self {
        // The square makes equal steps of the setting sound about equal.
        let gain = (volume.get() as f32 / 100.0).powi(2);
        let end = samples_in(sound.length().into());
        Self { sound, samples: Arc::default(), gain, played: 0, end, is_cut: false }
    }

    /// Makes its samples now, for a host that cannot wait for them once it plays.
    pub fn ready(self) -> Self {
        self.samples();
        self
    }

    fn samples(&self) -> &[f32] {
        self.samples.get_or_init(|| synth::samples(self.sound))
    }

    fn cut(&mut self) {
        let end = if self.played == 0 { 0 } else { self.played + FADE };
        if end < self.end {
            (self.end, self.is_cut) = (end, true);
        }
    }

    fn level(&self) -> f32 {
        let fade = if self.is_cut { (self.end - self.played) as f32 / FADE as f32 } else { 1.0 };
        self.samples()[self.played] * self.gain * fade
    }
}

/// Its samples run from -1 to 1. As an iterator it ends when it falls silent.
#[derive(Clone, Default)]
pub struct Mixer {
    voices: Vec<Voice>,
}

impl Mixer {
    /// A tune takes the place of any other, and an effect that of its own last playing.
    pub fn play(&mut self, voice: Voice) {
        self.cut(|other| match (voice.sound, other.sound) {
            (Sound::Tune(..), Sound::Tune(..)) => true,
            (new, old) => new == old,
        });
        self.voices.extend((voice.end > 0).then_some(voice));
    }

    pub fn silence(&mut self) {
        self.cut(|voice| matches!(voice.sound, Sound::Tune(..)) || voice.end > MOMENTARY);
    }

    fn cut(&mut self, which: impl Fn(&Voice) -> bool) {
        self.voices.iter_mut().filter(|voice| which(voice)).for_each(Voice::cut);
        self.pass(0);
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Lets this many samples go by unheard.
    pub fn pass(&mut self, count: usize) {
        self.voices.retain_mut(|voice| {
            voice.played = voice.played.saturating_add(count);
            voice.played < voice.end
        });
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let sum = self.voices.iter().map(Voice::level).reduce(|sum, level| sum + level)?;
        self.pass(1);
        let (over, room) = (sum.abs() - KNEE, 1.0 - KNEE);
        Some(if over > 0.0 { (KNEE + room * (over / room).tanh()).copysign(sum) } else { sum })
    }
}
