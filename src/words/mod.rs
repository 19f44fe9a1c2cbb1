//! All that the cabinet says, from one Fluent file for each language.

mod limits;
mod message;
mod numbers;
mod proofread;
#[cfg(test)]
mod tests;
mod text;

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub use message::Message;
pub(crate) use message::message;
pub use proofread::missing_letters;
pub use text::tidied;

/// The Fluent files that are built in, by their languages' tags.
pub const SHIPPED_WORDS: [(&str, &str); 2] =
    [("en", message::ENGLISH), ("de", include_str!("../../assets/words/de.ftl"))];

/// A file with more mistakes than this is some other file.
const MOST_MISTAKES: usize = 30;

/// Looks up a message: `say!(words, "key")`, or `say!(words, "key", count = 3)`. The key may also be a
/// [`Message`].
macro_rules! say {
    ($words:expr, $key:literal $($values:tt)*) => {
        say!($words, $crate::words::message!($key) $($values)*)
    };
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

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

type Bundle = FluentBundle<Rc<FluentResource>>;

#[derive(Clone)]
pub struct Words {
    /// At least one.
    languages: Rc<[Bundle]>,
    current: usize,
    /// For whatever a language lacks, or cannot say.
    english: Rc<Bundle>,
}

fn shipped(tag: &str) -> Option<Rc<FluentResource>> {
    let &(_, text) = SHIPPED_WORDS.iter().find(|&&(shipped, _)| shipped == tag)?;
    Some(Rc::new(FluentResource::try_new(text.to_owned()).expect("the words are well formed")))
}

/// The messages of a later file replace those of an earlier.
fn bundle(language: &LanguageIdentifier, files: &[Rc<FluentResource>]) -> Bundle {
    let mut bundle = Bundle::new(vec![language.clone()]);
    // The marks that isolate right-to-left text would show as missing letters.
    bundle.set_use_isolating(false);
    files.iter().for_each(|file| bundle.add_resource_overriding(file.clone()));
    bundle
}

/// Also says whether every variable and reference in it was found.
fn look_up(bundle: &Bundle, key: &str, values: &FluentArgs) -> Option<(String, bool)> {
    let pattern = match key.split_once('.') {
        Some((key, name)) => bundle.get_message(key)?.get_attribute(name)?.value(),
        None => bundle.get_message(key)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(values), &mut errors).into_owned();
    Some((text, errors.is_empty()))
}

impl Words {
    pub fn english() -> Self {
        Self::new(&[], &[]).0
    }

    /// An operator's file adds a language, or rewords one that is built in. Also gives a sentence
    /// on each mistake.
    pub fn new(offered: &[LanguageIdentifier], files: &[WordsFile]) -> (Self, Vec<String>) {
        let source = shipped("en").expect("English is built in");
        let english =
            || bundle(&"en".parse().expect("a language's tag"), std::slice::from_ref(&source));
        let (mut languages, mut mistakes) = (Vec::new(), Vec::new());
        for language in offered {
            let (name, tag) = (WordsFile::name(language), language.language.as_str());
            let mut parts = vec![source.clone()];
            parts.extend(if tag == "en" { None } else { shipped(tag) });
            let is_built_in = tag == "en" || parts.len() > 1;
            let file = files.iter().find(|file| file.language == *language);
            match file.map(|file| proofread::read(tidied(&file.text), &parts)) {
                Some(Ok((own, found))) => {
                    let more = found.len().saturating_sub(MOST_MISTAKES);
                    let listed = found.iter().take(MOST_MISTAKES);
                    mistakes
                        .extend(listed.map(|(line, why)| format!("{name}, line {line}: {why}.")));
                    mistakes
                        .extend((more > 0).then(|| format!("{name} has {more} more mistakes.")));
                    if !is_built_in {
                        // Its button must not read "English", should the file not name its language.
                        let name = FluentResource::try_new(format!("language-name = {language}"));
                        parts.extend(name.ok().map(Rc::new));
                    }
                    parts.push(Rc::new(own));
                }
                Some(Err((line, why))) => {
                    mistakes.push(format!("{name} is not used. Line {line}: {why}."))
                }
                None if is_built_in => {}
                None => {
                    mistakes.push(format!("The language {language} is left out: it needs {name}."))
                }
            }
            if tag != "en" && parts.len() == 1 {
                continue;
            }
            languages.push(bundle(language, &parts));
        }
        languages.extend(languages.is_empty().then(english));
        (Self { languages: languages.into(), current: 0, english: english().into() }, mistakes)
    }

    /// The same in each language on offer, from the first.
    pub fn in_each_language(&self) -> impl Iterator<Item = Self> {
        (0..self.languages.len()).map(|current| Self { current, ..self.clone() })
    }

    pub fn first_language(&self) -> Self {
        Self { current: 0, ..self.clone() }
    }

    /// `None` if there is only one.
    pub fn next_language(&self) -> Option<Self> {
        let current = (self.current + 1) % self.languages.len();
        (current != self.current).then(|| Self { current, ..self.clone() })
    }

    pub fn language(&self) -> &LanguageIdentifier {
        &self.languages[self.current].locales[0]
    }

    /// In that language itself.
    pub fn language_name(&self) -> String {
        say!(self, "language-name")
    }

    /// A message, or with `key.name` one of its attributes.
    pub fn find(&self, key: &str, values: &[(&str, FluentValue)]) -> Option<String> {
        let values: FluentArgs = values.iter().cloned().collect();
        let own = look_up(&self.languages[self.current], key, &values);
        let sound = own.filter(|&(_, is_sound)| is_sound);
        sound.or_else(|| look_up(&self.english, key, &values)).map(|(text, _)| text)
    }

    pub fn say(&self, message: Message, values: &[(&str, FluentValue)]) -> String {
        self.find(&message.key(), values).unwrap_or_else(|| message.key())
    }

    /// A setting's value or a level's name. A number, or a size, stays as it is.
    pub fn value(&self, written: &str) -> String {
        self.find(&format!("value-{}", message::key_of(written)), &[])
            .unwrap_or_else(|| written.to_owned())
    }
}
