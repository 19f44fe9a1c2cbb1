//! The binary files: bincode behind a magic number, a format version and a checksum.

use std::fmt::Display;
use std::io::{self, Read};

use bincode::config::{self, Config};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{format1, format2};
use crate::games::restore;
use crate::stored::{Corrupt, Recording, Records};
use crate::time::Ticks;
use crate::words::{Trouble, message};

/// The newest format that this release reads, and the one that it writes.
const VERSION: u32 = 3;
/// No file is larger. It is room for more than 200,000 moves.
const LARGEST: usize = 4 << 20;

/// What one kind of file holds.
pub trait Format: Sized {
    /// In bytes.
    const LIMIT: usize;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError>;

    fn encode(&self) -> Vec<u8>;

    /// Stops at the limit, however much more there is to read.
    fn read(reader: impl Read) -> Result<Self, ReadError> {
        let mut bytes = Vec::new();
        reader.take(Self::LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > Self::LIMIT {
            return Err(Damage::TooLong(Self::LIMIT).into());
        }
        Self::decode(&bytes)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is from a newer Pithead (format {0}, and this one reads up to {VERSION})")]
    Newer(u32),
    #[error(transparent)]
    Damaged(#[from] Damage),
}

impl ReadError {
    /// Whether nothing is wrong but that a browser has left the file in its database.
    pub fn is_unfetched(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::WouldBlock)
    }

    /// What a player is told of a file with this fault. A terminal gets `detail`.
    pub fn trouble(&self, file: impl Display, detail: impl Display) -> Trouble {
        let cause = match self {
            Self::Io(_) => message!("file-unreadable"),
            Self::Newer(_) => message!("file-newer"),
            Self::Damaged(Damage::TooLong(_)) => message!("file-too-large"),
            Self::Damaged(Damage::Magic(_)) => message!("file-other-kind"),
            Self::Damaged(_) => message!("file-damaged"),
        };
        Trouble::in_file(cause, file, detail)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it is cut short")]
    CutShort,
    #[error("it is longer than {0} bytes")]
    TooLong(usize),
    #[error("it is not {0}")]
    Magic(&'static str),
    #[error("its checksum is wrong")]
    Checksum,
    #[error("its contents make no sense")]
    Contents,
    #[error(transparent)]
    Game(#[from] Corrupt),
}

/// Without a limit, a corrupt length would abort the process.
fn encoding() -> impl Config {
    config::standard().with_little_endian().with_fixed_int_encoding().with_limit::<LARGEST>()
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, encoding()).expect("plain data always fits a vector")
}

/// Takes all of `bytes`, or nothing.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    match bincode::serde::decode_from_slice(bytes, encoding()) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        _ => Err(Damage::Contents),
    }
}

/// What follows the magic number. Every later format keeps the version in this place.
#[derive(Serialize, Deserialize)]
struct Prefix {
    version: u32,
    /// Of the body.
    length: u32,
    checksum: u32,
}

pub struct Envelope {
    pub magic: &'static [u8; 8],
    /// What the file is, for the message that says it is not.
    pub holds: &'static str,
}

const RECORDS: Envelope = Envelope { magic: b"PITHEADR", holds: "a Pithead records file" };
const RECORDING: Envelope = Envelope { magic: b"PITHEADG", holds: "a Pithead replay" };

impl Envelope {
    pub fn seal(&self, value: &impl Serialize) -> Vec<u8> {
        let body = to_bytes(value);
        let (length, checksum) = (body.len() as u32, crc32fast::hash(&body));
        [self.magic.to_vec(), to_bytes(&Prefix { version: VERSION, length, checksum }), body]
            .concat()
    }

    /// For contents that every format so far stores alike.
    pub fn open<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, ReadError> {
        Ok(from_bytes(self.body(bytes)?.1)?)
    }

    /// Where the last one in `bytes` starts.
    pub fn find_last(&self, bytes: &[u8]) -> Option<usize> {
        memchr::memrchr_iter(self.magic[0], bytes).find(|&at| bytes[at..].starts_with(self.magic))
    }

    /// The format's version and the body, which has to end the file.
    pub fn body<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), ReadError> {
        match self.split(bytes)? {
            (version, body, []) => Ok((version, body)),
            _ => Err(Damage::Contents.into()),
        }
    }

    /// The format's version, the body once its checksum has been checked, and what follows it.
    pub fn split<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8], &'a [u8]), ReadError> {
        let rest = bytes.strip_prefix(self.magic).ok_or(if self.magic.starts_with(bytes) {
            Damage::CutShort
        } else {
            Damage::Magic(self.holds)
        })?;
        let (prefix, rest) = rest.split_at_checked(size_of::<Prefix>()).ok_or(Damage::CutShort)?;
        let Prefix { version, length, checksum } = from_bytes(prefix)?;
        if version > VERSION {
            return Err(ReadError::Newer(version));
        }
        let (body, rest) = rest.split_at_checked(length as usize).ok_or(Damage::CutShort)?;
        if checksum != crc32fast::hash(body) {
            return Err(Damage::Checksum.into());
        }
        if version == 0 {
            return Err(Damage::Contents.into());
        }
        Ok((version, body, rest))
    }
}

impl Format for Records {
    const LIMIT: usize = LARGEST;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        RECORDS.open(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        RECORDS.seal(self)
    }
}

impl Format for Recording {
    const LIMIT: usize = LARGEST;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let recording = match RECORDING.body(bytes)? {
            (1, body) => format1::recording(body)?,
            (2, body) => format2::recording(body)?,
            (_, body) => from_bytes(body)?,
        };
        restore(&recording, Ticks::ZERO).map_err(Damage::Game)?;
        Ok(recording)
    }

    fn encode(&self) -> Vec<u8> {
        RECORDING.seal(self)
    }
}
