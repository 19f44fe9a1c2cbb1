//! One language, whose words are parsed when they are first needed.

use std::cell::OnceCell;
use std::rc::Rc;

use fluent_bundle::{FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

use super::{SHIPPED_WORDS, Trouble, WordsFile, proofread, tidied};

pub type Bundle = FluentBundle<Rc<FluentResource>>;

pub struct Language {
    pub tag: LanguageIdentifier,
    pub name: OnceCell<&'static str>,
    english: Rc<FluentResource>,
    /// The text of the operator's file, which adds the language or rewords a built-in one.
    file: Option<String>,
    parsed: OnceCell<Parsed>,
}

pub struct Parsed {
    pub bundle: Bundle,
    pub mistakes: Vec<Trouble>,
    /// False if it is not built in, and its file is missing or was refused.
    pub has_words: bool,
}

pub fn shipped(tag: &str) -> Option<Rc<FluentResource>> {
    let &(_, text) = SHIPPED_WORDS.iter().find(|&&(shipped, _)| shipped == tag)?;
    Some(Rc::new(FluentResource::try_new(text.to_owned()).expect("the words are well formed")))
}

impl Language {
    pub fn new(tag: LanguageIdentifier, english: &Rc<FluentResource>, files: &[WordsFile]) -> Self {
        let file = files.iter().find(|file| file.language == tag).map(|file| file.text.clone());
        Self { tag, english: english.clone(), file, name: OnceCell::new(), parsed: OnceCell::new() }
    }

    /// A tag such as `de-AT` with no file of its own has just the words of `de`.
    pub fn speaks_as(&self, tag: &LanguageIdentifier) -> bool {
        self.tag == *tag || (self.file.is_none() && *tag == without_region(&self.tag))
    }

    pub fn parsed(&self) -> &Parsed {
        self.parsed.get_or_init(|| self.parse())
    }

    #[cfg(feature = "desktop")]
    pub fn lacking(&self) -> Vec<String> {
        let text = self.file.as_deref().map(tidied);
        let own =
            text.and_then(|text| proofread::read(text, std::slice::from_ref(&self.english)).ok());
        let files = [shipped(self.tag.language.as_str()), own.map(|(own, _)| Rc::new(own))];
        let mut english = proofread::contents(&self.english);
        for key in files.iter().flatten().flat_map(|file| proofread::contents(file).into_keys()) {
            english.remove(&key);
        }
        english.into_keys().collect()
    }

    #[cfg(test)]
    pub fn is_parsed(&self) -> bool {
        self.parsed.get().is_some()
    }

    fn parse(&self) -> Parsed {
        let (name, base) = (WordsFile::name(&self.tag), self.tag.language.as_str());
        let mut parts = vec![self.english.clone()];
        parts.extend(if base == "en" { None } else { shipped(base) });
        let is_built_in = base == "en" || parts.len() > 1;
        let read = self.file.as_ref().map(|text| proofread::read(tidied(text), &parts));
        let has_words = is_built_in || matches!(read, Some(Ok(_)));
        if !is_built_in {
            // Its button must not read "English", should the file not name its language.
            let own_name = FluentResource::try_new(format!("language-name = {}", self.tag));
            parts.extend(own_name.ok().map(Rc::new));
        }
        let mistakes = match read {
            Some(Ok((own, mistakes))) => {
                parts.push(Rc::new(own));
                Trouble::on_lines(&name, &mistakes)
            }
            Some(Err((line, why))) => {
                let detail = format!("{name} is not used. Line {line}: {why}.");
                vec![Trouble::on_line(&name, line, detail)]
            }
            None if is_built_in => Vec::new(),
            None => vec![WordsFile::missing(&self.tag)],
        };
        let mut bundle = Bundle::new(vec![self.tag.clone()]);
        // The marks that isolate right-to-left text would show as missing letters.
        bundle.set_use_isolating(false);
        parts.into_iter().for_each(|part| bundle.add_resource_overriding(part));
        Parsed { bundle, mistakes, has_words }
    }
}

fn without_region(tag: &LanguageIdentifier) -> LanguageIdentifier {
    LanguageIdentifier::from_parts(tag.language, None, None, &[])
}

/// The place of this very language, or else of its plain form, or else of another region's.
pub fn closest(languages: &[Language], wanted: &LanguageIdentifier) -> Option<usize> {
    let plain = without_region(wanted);
    let tags = languages.iter().map(|language| &language.tag).enumerate();
    let related = tags.filter(|(_, tag)| tag.language == wanted.language);
    related.min_by_key(|&(_, tag)| (tag != wanted, *tag != plain)).map(|(place, _)| place)
}
