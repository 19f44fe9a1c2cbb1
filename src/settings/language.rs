//! The languages that the cabinet speaks.

use unic_langid::LanguageIdentifier;

use super::list::{Entry, List};

/// The Fluent files that are built in, by their languages' tags.
pub const SHIPPED_WORDS: [(&str, &str); 2] = [
    ("en", include_str!("../../assets/words/en.ftl")),
    ("de", include_str!("../../assets/words/de.ftl")),
];

/// Those on offer, the usual one first.
pub type Languages = List<LanguageIdentifier>;

impl Languages {
    pub fn english() -> Self {
        Self::of("en")
    }
}

impl Entry for LanguageIdentifier {
    const MAY_BE_EMPTY: bool = false;
    const MOST: usize = 16;

    fn read(name: &str, _: usize) -> Result<Self, String> {
        let tag: Option<Self> = name.parse().ok();
        // The standard keeps longer ones in reserve, so `german` would pass for a tag.
        tag.filter(|tag| tag.language.as_str().len() <= 3)
            .ok_or_else(|| format!("`{name}` is not a language's tag, such as en, de or pt-BR"))
    }

    fn written(&self) -> String {
        self.to_string()
    }
}

/// An operator's words in one language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordsFile {
    pub language: LanguageIdentifier,
    pub text: String,
}

impl WordsFile {
    /// Where a language's file lies in the data folder.
    pub fn name(language: &LanguageIdentifier) -> String {
        format!("words/{language}.ftl")
    }
}
