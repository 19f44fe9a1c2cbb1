//! Tunes, as samples for the page to play.

use super::bridge::Call;
use crate::games::Note;
use crate::render::voice::{SAMPLE_RATE, Voice};
use crate::settings::Volume;

/// A tune is short, so the browser gets the whole of it at once.
pub fn play(notes: &'static [Note], volume: Volume) {
    let mut voice = Voice::default();
    voice.set_volume(volume);
    voice.play(notes);
    let ms: u32 = notes.iter().map(|note| u32::from(note.ms)).sum();
    let levels =
        (0..ms * (SAMPLE_RATE / 1000)).map(|_| f32::from(voice.sample()) / f32::from(i16::MAX));
    Call::Play { rate: SAMPLE_RATE }.send(&levels.flat_map(f32::to_le_bytes).collect::<Vec<u8>>());
}
