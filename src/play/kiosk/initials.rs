//! What a visitor signs with.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::play::list::{Entry, List};

/// In a refused pattern it stands for any letter.
const ANY: char = '?';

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

fn capitals(text: &str, also: Option<char>) -> Option<String> {
    let is_allowed = |letter: char| letter.is_ascii_alphabetic() || Some(letter) == also;
    (text.len() <= Initials::LENGTH && text.chars().all(is_allowed))
        .then(|| text.to_ascii_uppercase())
}

impl FromStr for Initials {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        capitals(text, None)
            .map(Self)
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

/// The initials that an operator will not have.
pub type Refused = List<Pattern>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pattern(String);

impl Refused {
    pub fn has(&self, initials: &Initials) -> bool {
        let initials = initials.as_str();
        self.list().iter().any(|Pattern(pattern)| {
            let mut pairs = pattern.chars().zip(initials.chars());
            pattern.len() == initials.len() && pairs.all(|(of, given)| of == ANY || of == given)
        })
    }
}

impl Entry for Pattern {
    const SEPARATORS: &[char] = &[',', ' ', '\t', '\n'];

    /// The error must not quote the entry, since a kiosk shows its warnings to the public.
    fn read(name: &str, number: usize) -> Result<Self, String> {
        capitals(name, Some(ANY)).map(Self).ok_or_else(|| {
            format!("entry {number} is not up to three letters from A to Z, or `{ANY}`")
        })
    }

    fn written(&self) -> String {
        self.0.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_refuses_its_own_length_in_any_case() {
        let refused = Refused::of("abc, X?Z  no");
        let has = |text: &str| refused.has(&text.parse().unwrap());
        assert_eq!(["ABC", "xyz", "NO"].map(has), [true; 3]);
        assert_eq!(["AB", "XZ", "NOW", ""].map(has), [false; 4]);
    }
}
