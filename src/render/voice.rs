//! The PC speaker's one square wave, a sample at a time.

use crate::games::Note;
use crate::settings::Volume;

pub const SAMPLE_RATE: u32 = 48_000;
/// A note swells and dies over this many samples, 2 ms: a wave that starts or stops dead clicks.
const RAMP: u32 = SAMPLE_RATE / 500;
/// At full volume. A square wave sounds far louder than its peak suggests.
const LOUDEST: f32 = 0.5 * i16::MAX as f32;

#[derive(Default)]
pub struct Voice {
    /// The notes after the one that is sounding.
    ahead: &'static [Note],
    hz: u16,
    /// Samples of the sounding note that have been played, and that are to come.
    played: u32,
    left: u32,
    peak: f32,
    /// The peak of the notes ahead. A step in the middle of one would click.
    next_peak: f32,
}

impl Voice {
    /// Cuts off whatever is playing. With no notes, that is silence.
    pub fn play(&mut self, notes: &'static [Note]) {
        self.ahead = notes;
        self.left = self.envelope();
    }

    /// The square makes equal steps of the setting sound about equal.
    pub fn set_volume(&mut self, volume: Volume) {
        self.next_peak = LOUDEST * (volume.get() as f32 / 100.0).powi(2);
    }

    pub fn sample(&mut self) -> i16 {
        while self.left == 0 {
            let Some((note, rest)) = self.ahead.split_first() else { return 0 };
            (self.ahead, self.hz, self.peak) = (rest, note.hz, self.next_peak);
            (self.played, self.left) = (0, u32::from(note.ms) * SAMPLE_RATE / 1000);
        }
        let level = self.peak * self.envelope() as f32 / RAMP as f32 * self.wave();
        (self.played, self.left) = (self.played + 1, self.left - 1);
        level as i16
    }

    fn envelope(&self) -> u32 {
        self.played.min(self.left).min(RAMP)
    }

    /// Each edge slopes over two samples, since one that snaps to a sample adds tones of its own.
    fn wave(&self) -> f32 {
        if self.hz == 0 {
            return 0.0;
        }
        let period = SAMPLE_RATE as f32 / f32::from(self.hz);
        let phase = (self.played as f32 / period).fract();
        (((phase - 0.5).abs() - 0.25) * period).clamp(-1.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TUNE: &[Note] =
        &[Note { hz: 500, ms: 100 }, Note { hz: 0, ms: 10 }, Note { hz: 1000, ms: 50 }];
    const PER_MS: usize = SAMPLE_RATE as usize / 1000;

    fn playing(volume: u32) -> Voice {
        let mut voice = Voice::default();
        voice.set_volume(Volume::clamped(volume));
        voice.play(TUNE);
        voice
    }

    fn hear(voice: &mut Voice, ms: usize) -> Vec<i16> {
        (0..ms * PER_MS).map(|_| voice.sample()).collect()
    }

    fn peak(samples: &[i16]) -> i16 {
        samples.iter().map(|sample| sample.abs()).max().unwrap()
    }

    fn cycles(samples: &[i16]) -> usize {
        samples.windows(2).filter(|pair| pair[0] >= 0 && pair[1] < 0).count()
    }

    #[test]
    fn each_note_has_its_pitch_and_length() {
        let mut voice = playing(40);
        assert_eq!(cycles(&hear(&mut voice, 100)), 50);
        assert_eq!(peak(&hear(&mut voice, 10)), 0);
        assert_eq!(cycles(&hear(&mut voice, 50)), 50);
        assert_eq!(peak(&hear(&mut voice, 10)), 0);
    }

    #[test]
    fn a_note_swells_from_nothing_and_dies_to_nothing() {
        let note = hear(&mut playing(100), 100);
        let ends = [&note[..4], &note[note.len() - 4..]];
        assert!(ends.iter().all(|end| peak(end) < peak(&note) / 20));
    }

    #[test]
    fn silence_comes_within_two_milliseconds_and_without_a_click() {
        let mut voice = playing(100);
        let loud = peak(&hear(&mut voice, 30));
        voice.play(&[]);
        let fading = hear(&mut voice, 2);
        assert!(peak(&fading[..4]) == loud && peak(&fading[fading.len() - 4..]) < loud / 20);
        assert_eq!(peak(&hear(&mut voice, 200)), 0);
    }

    #[test]
    fn the_volume_runs_from_nothing_to_half_of_full_scale() {
        assert_eq!(
            [0, 40, 100].map(|volume| peak(&hear(&mut playing(volume), 20))),
            [0, 2621, 16383]
        );
    }
}
