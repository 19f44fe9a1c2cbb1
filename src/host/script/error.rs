//! How a script's line fails.

use std::fmt::Display;
use std::io;

#[derive(Debug)]
pub struct ScriptError {
    pub line: usize,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The line asks for something that cannot be.
    #[error("{0}")]
    Refused(String),
    /// A check was made, and failed.
    #[error("{0}")]
    Unmet(String),
    #[error("cannot write {place}: {error}")]
    Unwritten { place: String, error: io::Error },
}

impl Fault {
    pub fn at(self, line: usize) -> ScriptError {
        ScriptError { line, fault: self }
    }

    pub fn writing(place: impl Display) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Unwritten { place: place.to_string(), error }
    }
}
