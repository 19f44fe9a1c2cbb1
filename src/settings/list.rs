//! Settings that hold several entries. A bad entry drops only itself.

use super::values::{Value, Written};

/// One entry of a [`List`].
pub trait Entry: Sized + PartialEq {
    const SEPARATORS: &[char] = &[','];
    const MAY_BE_EMPTY: bool = true;
    const MOST: usize = usize::MAX;
    /// What to write for a comma, if one can be an entry.
    const FOR_A_COMMA: Option<&str> = None;

    /// The error names the cause and what is allowed. `number` is the entry's place, from 1.
    fn read(name: &str, number: usize) -> Result<Self, String>;

    fn written(&self) -> String;
}

/// Each entry once, in the order in which they were given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List<T>(Vec<T>);

impl<T: Entry> List<T> {
    /// For the defaults, which are known to be right.
    pub fn of(names: &str) -> Self {
        Self::read(names).expect("a built-in list has no mistakes")
    }

    pub fn list(&self) -> &[T] {
        &self.0
    }
}

impl<T: Entry> Value for List<T> {
    fn read(text: &str) -> Result<Self, String> {
        match Self::salvage(text) {
            (Some(list), mistakes) if mistakes.is_empty() => Ok(list),
            (_, mistakes) => Err(mistakes.join("; ")),
        }
    }

    fn salvage(text: &str) -> (Option<Self>, Vec<String>) {
        let (mut entries, mut mistakes) = (Vec::new(), Vec::new());
        if text.trim() == "," || text.contains(",,") {
            mistakes.extend(
                T::FOR_A_COMMA
                    .map(|name| format!("a comma parts a list, so write that entry as `{name}`")),
            );
        }
        let names = text.split(T::SEPARATORS).map(str::trim).filter(|name| !name.is_empty());
        for (number, name) in (1..).zip(names) {
            match T::read(name, number) {
                Ok(entry) if entries.contains(&entry) => {}
                Ok(_) if entries.len() == T::MOST => {
                    mistakes.push(format!("entry {number} is past the limit of {}", T::MOST));
                }
                Ok(entry) => entries.push(entry),
                Err(cause) => mistakes.push(cause),
            }
        }
        if entries.is_empty() && mistakes.is_empty() && !T::MAY_BE_EMPTY {
            mistakes.push("the list needs at least one entry".to_owned());
        }
        // With nothing but mistakes, the default is a safer guess than an empty list.
        let is_usable = !entries.is_empty() || mistakes.is_empty();
        (is_usable.then_some(Self(entries)), mistakes)
    }

    fn written(&self) -> Written {
        Written::List(self.0.iter().map(T::written).collect())
    }
}
