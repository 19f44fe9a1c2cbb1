//! Something that has gone wrong, kept as a value until it is known who reads it.

use std::fmt::Display;

use super::{Message, Words, message, say};

/// A player reads it in few words of their own language. Its `Display` is for a terminal, and has
/// every detail in English.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Trouble {
    /// Says what has failed, around a `$cause`.
    heading: Option<Message>,
    cause: Message,
    values: Vec<(&'static str, String)>,
    detail: String,
}

impl Trouble {
    pub fn new(cause: Message, detail: impl Display) -> Self {
        Self { heading: None, cause, values: Vec::new(), detail: detail.to_string() }
    }

    /// For a message that names a `$file`.
    pub fn in_file(cause: Message, file: impl Display, detail: impl Display) -> Self {
        Self::new(cause, detail).with("file", file)
    }

    /// A mistake in a file that somebody has written.
    pub fn on_line(file: &str, line: usize, detail: impl Display) -> Self {
        Self::in_file(message!("file-mistake"), file, detail).with("line", line)
    }

    /// One for each of a file's mistakes, which come with their lines, up to a limit.
    pub fn on_lines(file: &str, mistakes: &[(usize, String)]) -> Vec<Self> {
        /// A file with more mistakes than this is some other file.
        const MOST: usize = 30;
        let named = mistakes.iter().take(MOST).map(|(line, why)| {
            Self::on_line(file, *line, format_args!("{file}, line {line}: {why}."))
        });
        let rest = mistakes.get(MOST).map(|&(line, _)| {
            let more = mistakes.len() - MOST;
            Self::on_line(file, line, format_args!("{file} has {more} more mistakes."))
        });
        named.chain(rest).collect()
    }

    /// Gives a variable of the message its value.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    /// Gives `$text` the start of something that was pasted, which may be anything at all.
    pub fn quoting(self, text: &str) -> Self {
        const MOST_LETTERS: usize = 24;
        let mut letters = text.chars().filter(|&letter| !letter.is_control() && letter != '`');
        let start: String = letters.by_ref().take(MOST_LETTERS).collect();
        self.with("text", if letters.next().is_some() { start + "..." } else { start })
    }

    pub fn under(self, heading: Message) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// For the screen.
    pub fn said_in(&self, words: &Words) -> String {
        let values = self.values.iter().map(|(name, value)| (*name, value.into()));
        let cause = words.say(self.cause, &Vec::from_iter(values));
        match self.heading {
            Some(heading) => say!(words, heading, cause = cause),
            None => cause,
        }
    }
}
