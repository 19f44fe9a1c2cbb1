//! Text input, a line at a time, as people save and type it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

use super::failure::Failure;
use crate::host::is_standard_stream;

/// The longest line, in bytes.
const LONGEST_LINE: usize = 64 * 1024;

/// Where a line came from, to name it in a message.
#[derive(Debug, Clone)]
pub struct SourceLine {
    source: String,
    line: usize,
}

impl SourceLine {
    pub fn line(&self) -> usize {
        self.line
    }

    /// Bad input, at this line.
    pub fn refuse(&self, cause: impl Display) -> Failure {
        Failure::Input(format!("{}, line {}: {cause}", self.source, self.line))
    }
}

/// The lines of a file that are not blank, trimmed, each as soon as it arrives.
pub struct Lines {
    reader: BufReader<Box<dyn Read + Send>>,
    place: SourceLine,
    /// The last line ended with CR, so an LF that follows belongs to it.
    after_cr: bool,
}

impl Lines {
    /// `-` is standard input. It is UTF-8, unless a byte-order mark says UTF-16.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let (source, reader): (String, Box<dyn Read + Send>) = if is_standard_stream(path) {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            let source = path.display().to_string();
            let file =
                File::open(path).map_err(|error| Failure::Input(format!("{source}: {error}")))?;
            (source, Box::new(file))
        };
        Ok(Self {
            reader: BufReader::new(Box::new(DecodeReaderBytes::new(reader))),
            place: SourceLine { source, line: 0 },
            after_cr: false,
        })
    }

    /// The file's name, for a message about all of it.
    pub fn source(&self) -> &str {
        &self.place.source
    }

    /// Reads up to an LF, a CR or both, and never waits for what follows them.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(line)),
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => {
                    return Err(io::Error::other(format!(
                        "a line has at most {LONGEST_LINE} bytes"
                    )));
                }
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }

    fn read(&mut self) -> Result<Option<(SourceLine, String)>, Failure> {
        loop {
            self.place.line += 1;
            let Some(bytes) = self.read_line().map_err(|error| self.place.refuse(error))? else {
                return Ok(None);
            };
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                return Ok(Some((self.place.clone(), text.to_owned())));
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Result<(SourceLine, String), Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
