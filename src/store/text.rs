//! The files that people write. They are never set aside, whatever is wrong with them.

use std::borrow::Cow;
use std::ops::Range;

use unic_langid::LanguageIdentifier;

use super::folder::{Folder, Found};
use super::format::{Format, ReadError};
use crate::settings::language_tag;
use crate::words::WordsFile;

/// The bytes of a text file, at most `LIMIT` of them, as they were saved.
pub struct TextFile<const LIMIT: usize>(pub Vec<u8>);

/// A file of words. English takes under a fifth of its limit.
pub type OwnWords = TextFile<{ 256 << 10 }>;

impl<const LIMIT: usize> Format for TextFile<LIMIT> {
    const LIMIT: usize = LIMIT;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self(bytes.to_vec()))
    }

    fn encode(&self) -> Vec<u8> {
        self.0.clone()
    }
}

impl<const LIMIT: usize> TextFile<LIMIT> {
    /// UTF-8, unless a byte-order mark says UTF-16. A stray byte reads as U+FFFD.
    #[cfg(feature = "desktop")]
    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.0).0
    }

    /// Only the program itself writes a browser's files.
    #[cfg(not(feature = "desktop"))]
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }

    /// Changes a part of [`Self::text`]. Every other byte stays, even one that could not be read.
    pub fn replace(&mut self, place: Range<usize>, new: &str) {
        let text = self.text();
        let [start, end] = [place.start, place.end].map(|at| self.bytes_taken_by(&text[..at]));
        let new: Vec<u8> = match self.0[..] {
            [0xFF, 0xFE, ..] => new.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xFE, 0xFF, ..] => new.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => new.into(),
        };
        self.0.splice(start..end, new);
    }

    /// How many bytes hold this start of the text, with the byte-order mark.
    fn bytes_taken_by(&self, start: &str) -> usize {
        if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = self.0[..] {
            return 2 * (1 + start.encode_utf16().count()).min(self.0.len() / 2);
        }
        let widths = self.0.utf8_chunks().flat_map(|chunk| {
            chunk.valid().chars().map(char::len_utf8).chain([chunk.invalid().len()])
        });
        let marks = usize::from(self.0.starts_with("\u{feff}".as_bytes()));
        widths.take(marks + start.chars().count()).sum()
    }
}

pub fn open<T: Format>(folder: &mut Folder, name: &str) -> Found<T> {
    match folder.peek(name) {
        Ok(found) => return found.map_or(Found::Nothing, Found::Good),
        Err(ReadError::Io(error)) => folder.unreadable(name, &error),
        Err(error) => folder.left_alone(name, &error),
    }
    Found::Untouchable
}

/// Those that the operator has a file for, in the order of their tags.
pub fn languages(folder: &Folder) -> Vec<LanguageIdentifier> {
    let tag = |name: String| language_tag(name.strip_suffix(WordsFile::ENDING)?).ok();
    let mut tags: Vec<_> = folder.list(WordsFile::FOLDER).filter_map(tag).collect();
    tags.sort_unstable();
    tags
}

/// Those that the operator has written, of these languages.
pub fn words(folder: &mut Folder, languages: &[LanguageIdentifier]) -> Vec<WordsFile> {
    let read = |language| {
        let file: OwnWords = open(folder, &WordsFile::name(language)).good()?;
        Some(WordsFile { language: language.clone(), text: file.text().into_owned() })
    };
    languages.iter().filter_map(read).collect()
}
