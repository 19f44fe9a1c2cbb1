//! Text input, a line at a time, as people save and type it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::failure::Failure;

/// The longest line, in bytes.
const LONGEST_LINE: usize = 64 * 1024;

/// Where a line came from, to name it in a message.
#[derive(Debug, Clone)]
pub struct Place {
    source: String,
    line: usize,
}

impl Place {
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
    reader: Box<dyn BufRead + Send>,
    place: Place,
}

impl Lines {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let (source, reader): (String, Box<dyn Read + Send>) = if path == Path::new("-") {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            let source = path.display().to_string();
            let file =
                File::open(path).map_err(|error| Failure::Input(format!("{source}: {error}")))?;
            (source, Box::new(file))
        };
        Ok(Self { reader: Box::new(BufReader::new(reader)), place: Place { source, line: 0 } })
    }

    /// The file's name, for a message about all of it.
    pub fn source(&self) -> &str {
        &self.place.source
    }

    fn read(&mut self) -> Result<Option<(Place, String)>, Failure> {
        loop {
            self.place.line += 1;
            let mut bytes = Vec::new();
            let mut limited = self.reader.by_ref().take(LONGEST_LINE as u64 + 1);
            match limited.read_until(b'\n', &mut bytes) {
                Err(error) => return Err(self.place.refuse(error)),
                Ok(0) => return Ok(None),
                Ok(length) if length > LONGEST_LINE => {
                    return Err(self
                        .place
                        .refuse(format!("a line has at most {LONGEST_LINE} bytes")));
                }
                Ok(_) => {}
            }
            let text = str::from_utf8(&bytes)
                .map_err(|_| self.place.refuse("the text is not UTF-8; save it as that"))?;
            let text = text.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                return Ok(Some((self.place.clone(), text.to_owned())));
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Result<(Place, String), Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
