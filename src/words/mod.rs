//! All that the cabinet says, from one Fluent file for each language.

mod language;
mod limits;
mod message;
mod numbers;
mod proofread;
#[cfg(test)]
mod tests;
mod text;
mod trouble;
#[cfg(feature = "desktop")]
pub mod visitors;

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentValue};
use unic_langid::LanguageIdentifier;

use language::{Bundle, Language, closest, shipped};
pub use message::Message;
pub(crate) use message::message;
pub use proofread::missing_letters;
pub use text::tidied;
pub use trouble::Trouble;

/// The Fluent files that are built in, by their languages' tags.
pub const SHIPPED_WORDS: [(&str, &str); 2] =
    [("en", message::ENGLISH), ("de", include_str!("../../assets/words/de.ftl"))];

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
    pub const FOLDER: &str = "words";
    pub const ENDING: &str = ".ftl";

    /// Where a language's file lies in the data folder.
    pub fn name(language: &LanguageIdentifier) -> String {
        format!("{}/{language}{}", Self::FOLDER, Self::ENDING)
    }

    fn missing(language: &LanguageIdentifier) -> Trouble {
        let name = Self::name(language);
        let detail = format!("The language {language} is left out: it needs {name}.");
        Trouble::in_file(message!("file-missing"), name, detail)
    }
}

/// What decides which languages can be chosen, and which is spoken first.
#[derive(Default)]
pub struct Preferences<'a> {
    /// The player's own choice, which comes before all else.
    pub chosen: Option<&'a LanguageIdentifier>,
    /// The operator's, the usual one first. The panel has a button for each.
    pub listed: &'a [LanguageIdentifier],
    /// The system's or the browser's, the most wanted first. They count only if none is listed.
    pub system: &'a [LanguageIdentifier],
    /// No other can be chosen, as in a kiosk.
    pub only_listed: bool,
}

#[derive(Clone)]
pub struct Words {
    /// All that can be chosen, which is at least one. Those that are listed come first.
    languages: Rc<[Language]>,
    listed: usize,
    current: usize,
    /// For whatever a language lacks, or cannot say.
    english: Rc<Language>,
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
        Self::new(&Preferences::default(), &[]).0
    }

    /// An operator's file adds a language, or rewords one that is built in. Also gives the mistakes
    /// of the languages that are listed or in use.
    pub fn new(preferences: &Preferences, files: &[WordsFile]) -> (Self, Vec<Trouble>) {
        let &Preferences { chosen, listed, system, only_listed } = preferences;
        let source = shipped("en").expect("English is built in");
        let language = |tag: &LanguageIdentifier| Language::new(tag.clone(), &source, files);
        let built_in = SHIPPED_WORDS.map(|(tag, _)| tag.parse().expect("a language's tag"));
        let [english, ..] = &built_in;

        let mut languages: Vec<_> = listed.iter().map(language).collect();
        let mut mistakes: Vec<_> =
            languages.iter().flat_map(|it| it.parsed().mistakes.clone()).collect();
        languages.retain(|it| it.parsed().has_words);
        let listed = languages.len();
        let others = built_in.iter().chain(files.iter().map(|file| &file.language));
        for tag in others.filter(|_| !only_listed) {
            if !languages.iter().any(|known| known.speaks_as(tag)) {
                languages.push(language(tag));
            }
        }
        languages.extend(languages.is_empty().then(|| language(english)));

        let place = |tag| closest(&languages, tag);
        mistakes.extend(chosen.filter(|tag| place(tag).is_none()).map(WordsFile::missing));
        let wanted = chosen.into_iter().chain(system.iter().filter(|_| listed == 0));
        let current = wanted.filter_map(place).next().unwrap_or(0);
        let english = Rc::new(Language::new(english.clone(), &source, &[]));
        let words = Self { languages: languages.into(), listed, current, english };
        if current >= listed {
            mistakes.extend_from_slice(words.mistakes());
        }
        (words, mistakes)
    }

    /// Those in the operator's file for this language.
    pub fn mistakes(&self) -> &[Trouble] {
        &self.languages[self.current].parsed().mistakes
    }

    /// The same in each language that can be chosen. The order is always the same.
    pub fn in_each_language(&self) -> impl Iterator<Item = Self> {
        (0..self.languages.len()).map(|current| Self { current, ..self.clone() })
    }

    /// The same in each language that the operator lists, or else in the first.
    pub fn in_each_listed_language(&self) -> impl Iterator<Item = Self> {
        self.in_each_language().take(self.listed.max(1))
    }

    pub fn first_language(&self) -> Self {
        Self { current: 0, ..self.clone() }
    }

    /// The names of the languages that the operator lists, if there are several.
    pub fn listed_names(&self) -> impl Iterator<Item = &'static str> {
        self.in_each_listed_language().filter(|_| self.listed > 1).map(|it| it.language_name())
    }

    /// The listed language that comes so many after this one, going round.
    pub fn later_language(&self, steps: usize) -> Self {
        Self { current: (self.current + steps) % self.listed.max(1), ..self.clone() }
    }

    /// The keys of the messages that this language has in English for want of its own.
    #[cfg(feature = "desktop")]
    pub fn lacking(&self) -> Vec<String> {
        self.languages[self.current].lacking()
    }

    pub fn language(&self) -> &LanguageIdentifier {
        &self.languages[self.current].tag
    }

    /// In that language itself.
    pub fn language_name(&self) -> &'static str {
        // It names a button too, and the few languages last as long as the program.
        self.languages[self.current].name.get_or_init(|| say!(self, "language-name").leak())
    }

    /// A message, or with `key.name` one of its attributes.
    pub fn find(&self, key: &str, values: &[(&str, FluentValue)]) -> Option<String> {
        let values: FluentArgs = values.iter().cloned().collect();
        let own = look_up(&self.languages[self.current].parsed().bundle, key, &values);
        let sound = own.filter(|&(_, is_sound)| is_sound);
        sound.or_else(|| look_up(&self.english.parsed().bundle, key, &values)).map(|(text, _)| text)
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
