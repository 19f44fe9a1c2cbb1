//! The languages that the cabinet speaks.

use unic_langid::LanguageIdentifier;

use super::list::{Entry, List};
use super::values::{Value, Written};

/// Those that the operator lists, the usual one first.
pub type Languages = List<LanguageIdentifier>;

/// The language that the player has chosen, if any.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LanguageChoice {
    Auto,
    Tag(LanguageIdentifier),
}

impl LanguageChoice {
    pub const fn tag(&self) -> Option<&LanguageIdentifier> {
        match self {
            Self::Auto => None,
            Self::Tag(tag) => Some(tag),
        }
    }
}

impl Value for LanguageChoice {
    fn read(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        language_tag(text.trim()).map(Self::Tag).map_err(|cause| cause + ", or `auto`")
    }

    fn written(&self) -> Written {
        Written::Text(self.tag().map_or_else(|| "auto".to_owned(), ToString::to_string))
    }
}

pub fn language_tag(name: &str) -> Result<LanguageIdentifier, String> {
    let tag: Option<LanguageIdentifier> = name.parse().ok();
    // The standard keeps longer ones in reserve, so `german` would pass for a tag.
    tag.filter(|tag| tag.language.as_str().len() <= 3)
        .ok_or_else(|| format!("`{name}` is not a language's tag, such as en, de or pt-BR"))
}

impl Entry for LanguageIdentifier {
    const MOST: usize = 16;

    fn read(name: &str, _: usize) -> Result<Self, String> {
        language_tag(name)
    }

    fn written(&self) -> String {
        self.to_string()
    }
}
