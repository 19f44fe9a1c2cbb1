//! A script's `listen`: what the speaker would play, as a WAV, in the game's own time.

use std::io::{self, Cursor, Write};
use std::iter;
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::recording::MOST_MINUTES;
use super::{Fault, ScriptError, pictures};
use crate::audio::{self, Mixer, SAMPLE_RATE, samples_in};
use crate::time::Ticks;

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

pub struct Listening {
    /// A WAV begins with its length, and a pipe cannot be rewound, so it is written at the end.
    samples: Vec<i16>,
    length: Ticks,
    out: Box<dyn Write>,
    path: PathBuf,
    /// The line that started it, and answers for it.
    line: usize,
}

impl Listening {
    pub fn start(path: &Path, line: usize) -> Result<Self, Fault> {
        let out = pictures::create(path, "WAV").map_err(Fault::writing(path.display()))?;
        Ok(Self { samples: Vec::new(), length: Ticks::ZERO, out, path: path.to_owned(), line })
    }

    /// Nothing will start or stop a sound of this mixer's for `span`.
    pub fn hear(&mut self, mixer: Mixer, span: Ticks) -> Result<(), ScriptError> {
        self.length += span;
        if self.length > Ticks::from_seconds(60) * MOST_MINUTES {
            let limit = format!("`listen` lasts at most {MOST_MINUTES} minutes");
            return Err(Fault::Refused(limit).at(self.line));
        }
        let heard = mixer.map(audio::whole).chain(iter::repeat(0));
        self.samples.extend(heard.take(samples_in(span.ms())));
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), ScriptError> {
        let mut write = || {
            let wav = encode(&self.samples).map_err(io::Error::other)?;
            self.out.write_all(&wav).and_then(|()| self.out.flush())
        };
        write().map_err(|error| Fault::writing(self.path.display())(error).at(self.line))
    }
}

fn encode(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let mut wav = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut wav, FORMAT)?;
    samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()?;
    Ok(wav.into_inner())
}
