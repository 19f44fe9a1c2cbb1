//! The mixer's samples, for the page to play.
//!
//! The page cannot ask for samples as it needs them, so it is given all that are to come. When a
//! sound starts or stops, it exchanges the rest of them for new ones, at an agreed sample.

use super::bridge::Call;
use crate::audio::{Mixer, Voice};

#[derive(Default)]
pub struct Speaker {
    /// As it was at the last exchange, which was at this sample of the page's audio clock.
    mixer: Mixer,
    exchanged_at: u64,
}

impl Speaker {
    pub fn play(&mut self, voice: Voice) {
        let voice = voice.ready();
        self.exchange(|mixer| mixer.play(voice));
    }

    pub fn silence(&mut self) {
        if !self.mixer.is_silent() {
            self.exchange(Mixer::silence);
        }
    }

    fn exchange(&mut self, change: impl FnOnce(&mut Mixer)) {
        let Some(at) = Call::NextSample.ask::<Option<u64>>() else { return };
        self.mixer.pass(at.saturating_sub(self.exchanged_at).try_into().unwrap_or(usize::MAX));
        self.exchanged_at = at;
        change(&mut self.mixer);
        Call::Play { at }.send(&self.mixer.clone().flat_map(f32::to_le_bytes).collect::<Vec<u8>>());
    }
}
