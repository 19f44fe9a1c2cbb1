//! The languages that the cabinet speaks.

use unic_langid::LanguageIdentifier;

use super::values::{Value, Written};

/// The Fluent files that are built in, by their languages' tags.
pub const SHIPPED_WORDS: [(&str, &str); 2] = [
    ("en", include_str!("../../assets/words/en.ftl")),
    ("de", include_str!("../../assets/words/de.ftl")),
];
const MOST_LANGUAGES: usize = 16;

/// Those on offer: at least one, each once, the usual one first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Languages(Vec<LanguageIdentifier>);

impl Languages {
    pub fn english() -> Self {
        Self::read("en").expect("a language's tag")
    }

    pub fn list(&self) -> &[LanguageIdentifier] {
        &self.0
    }
}

impl Value for Languages {
    fn read(text: &str) -> Result<Self, String> {
        let mut tags = Vec::new();
        for name in text.split(',').map(str::trim) {
            let tag: Option<LanguageIdentifier> = name.parse().ok();
            // The standard keeps longer ones in reserve, so `german` would pass for a tag.
            let tag = tag.filter(|tag| tag.language.as_str().len() <= 3).ok_or_else(|| {
                format!("`{name}` is not a language's tag, such as en, de or pt-BR")
            })?;
            if !tags.contains(&tag) {
                tags.push(tag);
            }
        }
        if tags.len() > MOST_LANGUAGES {
            return Err(format!("there may be at most {MOST_LANGUAGES}"));
        }
        Ok(Self(tags))
    }

    fn written(&self) -> Written {
        Written::List(self.0.iter().map(ToString::to_string).collect())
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
