//! The keys of messages, which the compiler checks against the English words.

pub const ENGLISH: &str = include_str!("../../assets/words/en.ftl");

/// A message that is known to exist. Make one with [`message!`], or in a constant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Message {
    name: &'static str,
    suffix: &'static str,
}

/// The message with this key: `message!("best-time")`. A control's English name serves as its key
/// too, so `message!("Take back")` is `take-back`. It does not compile if the words lack it.
macro_rules! message {
    ($name:expr) => {{
        const MESSAGE: $crate::words::Message = $crate::words::Message::named($name);
        MESSAGE
    }};
}
pub(crate) use message;

impl Message {
    pub const fn named(name: &'static str) -> Self {
        Self::joined(name, "")
    }

    /// A message whose key has an ending, such as `-mouse`, or that is an attribute, such as `.about`.
    pub const fn joined(name: &'static str, suffix: &'static str) -> Self {
        Self::if_any(name, suffix).expect("assets/words/en.ftl has no such message")
    }

    /// As [`Self::joined`], for a message that need not exist.
    pub const fn if_any(name: &'static str, suffix: &'static str) -> Option<Self> {
        let wanted = hash(hash(0, name.as_bytes()), suffix.as_bytes());
        let mut place = 0;
        while KEYS[place] != wanted && KEYS[place] != 0 {
            place += 1;
        }
        if KEYS[place] == wanted { Some(Self { name, suffix }) } else { None }
    }

    /// As it was written in the code. Scripts know a control by this, in every language.
    pub const fn name(self) -> &'static str {
        self.name
    }

    pub(super) fn key(self) -> String {
        key_of(self.name) + self.suffix
    }
}

pub(super) fn key_of(name: &str) -> String {
    name.bytes().map(|letter| char::from(in_key(letter))).collect()
}

/// Keys are in lower case, with hyphens between their words.
const fn in_key(letter: u8) -> u8 {
    if matches!(letter, b' ' | b'/') { b'-' } else { letter.to_ascii_lowercase() }
}

/// Goes on from the hash of what came before. Comparing whole texts would slow the compiler down.
const fn hash(mut sum: u64, mut text: &[u8]) -> u64 {
    const PRIME: u64 = 0x100_0000_01B3;
    while let [letter, rest @ ..] = text {
        (sum, text) = ((sum ^ in_key(*letter) as u64).wrapping_mul(PRIME), rest);
    }
    sum
}

/// The hash of every key and every `key.attribute` in the English words, and then zeros.
static KEYS: [u64; 1024] = {
    let (mut keys, mut count, mut last_key) = ([0; 1024], 0, 0);
    let mut text = ENGLISH.as_bytes();
    while !text.is_empty() {
        let (line, mut length) = (text.trim_ascii_start(), 0);
        while length < line.len() && !line[length].is_ascii_whitespace() {
            length += 1;
        }
        let (word, after) = line.split_at(length);
        if let [b' ', b'=', ..] = after {
            keys[count] = hash(if word[0] == b'.' { last_key } else { 0 }, word);
            last_key = if word[0] == b'.' { last_key } else { keys[count] };
            count += 1;
        }
        text = after;
        while let [letter, rest @ ..] = text
            && *letter != b'\n'
        {
            text = rest;
        }
    }
    keys
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_or_an_attribute_that_the_words_lack_is_refused() {
        let exists =
            |name, suffix| std::panic::catch_unwind(|| Message::joined(name, suffix)).is_ok();
        assert!(exists("New game", ".about") && exists("help-minefield", "-controls"));
        assert!(
            !exists("Take bake", "") && !exists("best-time", ".about") && !exists("", ".about")
        );
    }
}
