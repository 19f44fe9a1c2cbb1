//! Sounds as data. `audio/` turns them into samples.

use crate::games::Note;

/// Of a tune, as a share of full scale. A cone doubles the peaks of a low note, which must still fit.
const TUNE_LEVEL: f32 = 0.33;
/// A wave that starts or stops dead clicks, so each takes at least this many milliseconds to.
const RAMP: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sound {
    /// A square wave through a loudspeaker. That has one voice, so a tune cuts off the last.
    Tune(&'static [Note], Band),
    /// Its parts are heard together, and over whatever else is sounding.
    Effect(&'static [Part]),
}

/// The frequencies that a loudspeaker or a case lets through, in hertz. Beyond each edge they fall
/// by 18 dB an octave.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Band(pub f32, pub f32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wave {
    Sine,
    Square,
    Sawtooth,
    Noise,
}

/// One wave that rises, holds and dies away. Times are in milliseconds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Part {
    pub wave: Wave,
    /// The pitch slides from the first to the second. Noise has none.
    pub hz: [f32; 2],
    pub band: Band,
    /// About its peak at full volume, as a share of full scale.
    pub level: f32,
    pub start: u32,
    pub length: u32,
    pub rise: u32,
    pub fall: u32,
    /// It is heard this many times, each `every` milliseconds after the last began.
    pub times: u32,
    pub every: u32,
}

impl Part {
    pub const fn tone(wave: Wave, hz: f32, band: Band, level: f32, length: u32) -> Self {
        let (hz, rise, fall) = ([hz, hz], RAMP, 2 * RAMP);
        Self { wave, hz, band, level, start: 0, length, rise, fall, times: 1, every: 0 }
    }

    pub const fn noise(band: Band, level: f32, length: u32) -> Self {
        Self::tone(Wave::Noise, 0.0, band, level, length)
    }

    pub const fn at(self, start: u32) -> Self {
        Self { start, ..self }
    }

    pub const fn sliding_to(self, hz: f32) -> Self {
        Self { hz: [self.hz[0], hz], ..self }
    }

    pub const fn shaped(self, rise: u32, fall: u32) -> Self {
        Self { rise, fall, ..self }
    }

    /// It is loudest at once, and dies away over all its length.
    pub const fn struck(self) -> Self {
        self.shaped(1, self.length)
    }

    pub const fn repeated(self, times: u32, every: u32) -> Self {
        Self { times, every, ..self }
    }

    /// When each of its repeats begins.
    pub fn starts(self) -> impl Iterator<Item = u32> {
        (0..self.times).map(move |repeat| self.start + repeat * self.every)
    }
}

impl Sound {
    pub fn parts(self) -> Vec<Part> {
        match self {
            Self::Effect(parts) => parts.to_vec(),
            Self::Tune(notes, speaker) => {
                let mut end = 0;
                let part = |&Note { hz, ms }: &Note| {
                    let (start, level) = (end, if hz == 0 { 0.0 } else { TUNE_LEVEL });
                    end += u32::from(ms);
                    Part::tone(Wave::Square, hz.into(), speaker, level, ms.into()).at(start)
                };
                notes.iter().map(part).collect()
            }
        }
    }

    /// In milliseconds.
    pub fn length(self) -> u32 {
        let end = |part: Part| Some(part.starts().last()? + part.length);
        self.parts().into_iter().filter_map(end).max().unwrap_or(0)
    }
}

/// What a machine has to say.
pub struct Sounds {
    /// The loudspeaker that plays a game's own tunes.
    pub speaker: Band,
    /// One of its keys going down.
    pub key: Option<Sound>,
    /// The button on its monitor.
    pub button: Option<Sound>,
    /// A mine going off, and a cleared field. A machine with no Minesweeper has neither.
    pub bang: Option<Sound>,
    pub fanfare: Option<Sound>,
}
