//! The languages that the cabinet speaks.

use unic_langid::LanguageIdentifier;

use super::list::{Entry, List};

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
