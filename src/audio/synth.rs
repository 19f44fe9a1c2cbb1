//! Makes a sound's samples: each part is a wave, through its band's filters, under its envelope.

use std::f32::consts::TAU;

use biquad::{Biquad, Coefficients, DirectForm2Transposed, ToHertz, Type};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{SAMPLE_RATE, samples_in};
use crate::machines::{Band, Part, Sound, Wave};

const RATE: f32 = SAMPLE_RATE as f32;
/// Noise of this amplitude, with its band's loss made up, peaks at about 1.
const NOISE_AMPLITUDE: f32 = 0.5;

/// The same on every call, at full volume.
pub fn samples(sound: Sound) -> Vec<f32> {
    let mut mix = vec![0.0; samples_in(sound.length().into())];
    for (seed, part) in (0..).zip(sound.parts()) {
        let once = part_samples(part, seed);
        for start in part.starts() {
            let from_start = mix[samples_in(start.into())..].iter_mut();
            from_start.zip(&once).for_each(|(sum, sample)| *sum += sample);
        }
    }
    mix
}

fn part_samples(part: Part, seed: u64) -> Vec<f32> {
    let Part { wave, hz: [first_hz, last_hz], band: band @ Band(low, high), level, .. } = part;
    let [length, rise, fall] = [part.length, part.rise, part.fall].map(|ms| samples_in(ms.into()));
    let noise = NOISE_AMPLITUDE * (RATE / 2.0 / (high - low)).sqrt();
    // A slide goes by equal intervals, as the ear counts them.
    let slide =
        if first_hz == last_hz { 1.0 } else { (last_hz / first_hz).powf(1.0 / length as f32) };
    let (mut filter, mut rng) = (BandPass::new(band), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut phase, mut step) = (0.0, first_hz / RATE);
    let sample = |at: usize| {
        let raw = match wave {
            Wave::Sine => (TAU * phase).sin(),
            Wave::Sawtooth => sawtooth(phase, step),
            Wave::Square => sawtooth((phase + 0.5).fract(), step) - sawtooth(phase, step),
            Wave::Noise => rng.random_range(-noise..noise),
        };
        (phase, step) = ((phase + step).fract(), step * slide);
        let risen = (at as f32 / rise as f32).min(1.0);
        let left = ((length - at) as f32 / fall as f32).min(1.0);
        // The cube falls much as a ringing thing does, but reaches nothing.
        filter.run(raw) * level * risen * left.powi(3)
    };
    (0..length).map(sample).collect()
}

/// Its edge is rounded over a sample on each side (PolyBLEP), since one that snaps to a sample
/// adds tones of its own. `step` is the part of a cycle that a sample lasts.
fn sawtooth(phase: f32, step: f32) -> f32 {
    let rounding =
        |distance: f32| if distance < step { (1.0 - distance / step).powi(2) } else { 0.0 };
    2.0 * phase - 1.0 + rounding(phase) - rounding(1.0 - phase)
}

/// A high-pass and a low-pass, each a Butterworth filter of the third order: one pole, and two with a Q of 1.
struct BandPass {
    /// What one pole at the low edge passes, and is taken away.
    bass: DirectForm2Transposed<f32>,
    stages: [DirectForm2Transposed<f32>; 3],
}

impl BandPass {
    fn new(Band(low, high): Band) -> Self {
        let stage = |kind, edge: f32| {
            let coefficients = Coefficients::from_params(kind, RATE.hz(), edge.hz(), 1.0);
            DirectForm2Transposed::new(
                coefficients.expect("a band lies under half the sample rate"),
            )
        };
        let stages = [
            stage(Type::HighPass, low),
            stage(Type::SinglePoleLowPass, high),
            stage(Type::LowPass, high),
        ];
        Self { bass: stage(Type::SinglePoleLowPass, low), stages }
    }

    fn run(&mut self, sample: f32) -> f32 {
        let treble = sample - self.bass.run(sample);
        self.stages.iter_mut().fold(treble, |sample, stage| stage.run(sample))
    }
}
