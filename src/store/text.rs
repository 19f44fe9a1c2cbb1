//! The files that people write. They are never set aside, whatever is wrong with them.

use super::folder::{Folder, Found};
use super::format::{Damage, Format, ReadError};
use crate::play::{Languages, WordsFile};

/// UTF-8, of at most `LIMIT` bytes.
struct Text<const LIMIT: usize>(String);

impl<const LIMIT: usize> Format for Text<LIMIT> {
    const LIMIT: usize = LIMIT;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self(utf8(bytes)?))
    }

    fn encode(&self) -> Vec<u8> {
        self.0.clone().into_bytes()
    }
}

pub fn utf8(bytes: &[u8]) -> Result<String, Damage> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let lines = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n');
        Damage::NotText(lines.count())
    })
}

pub fn open<T: Format>(folder: &mut Folder, name: &str) -> Found<T> {
    match folder.peek(name) {
        Ok(found) => return found.map_or(Found::Nothing, Found::Good),
        Err(ReadError::Io(error)) => folder.unreadable(name, &error),
        Err(error) => folder.warn(format!("{name} is neither used nor changed: {error}.")),
    }
    Found::Untouchable
}

/// Those that the operator has written, of these languages.
pub fn words(folder: &mut Folder, languages: &Languages) -> Vec<WordsFile> {
    /// English takes under a sixth of this.
    const LONGEST: usize = 256 << 10;
    let read = |language| {
        let Text::<LONGEST>(text) = open(folder, &WordsFile::name(language)).good()?;
        Some(WordsFile { language: language.clone(), text })
    };
    languages.list().iter().filter_map(read).collect()
}
