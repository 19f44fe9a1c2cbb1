//! What a visitor signs with.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Up to three capitals from A to Z. A game that nobody has signed has none.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Initials(String);

impl Initials {
    pub const LENGTH: usize = 3;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() == Self::LENGTH
    }

    /// Adds it, if it is a letter and there is room.
    pub fn push(&mut self, letter: char) {
        if letter.is_ascii_alphabetic() && !self.is_full() {
            self.0.push(letter.to_ascii_uppercase());
        }
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }
}

impl FromStr for Initials {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        (text.len() <= Self::LENGTH && text.chars().all(|letter| letter.is_ascii_alphabetic()))
            .then(|| Self(text.to_ascii_uppercase()))
            .ok_or_else(|| format!("`{text}` is not up to three letters from A to Z"))
    }
}

impl TryFrom<String> for Initials {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// A dash stands where there are none.
impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_empty() { "-" } else { &self.0 })
    }
}
