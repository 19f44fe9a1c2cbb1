//! All that the cabinet says, from one Fluent file for each language.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

const ENGLISH: &str = include_str!("../../assets/words/en.ftl");

/// Looks up a message: `say!(words, "key")`, or `say!(words, "key", count = 3)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, &[$((stringify!($name), $value.into())),*])
    };
}
pub(super) use say;

pub struct Words {
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn english() -> Self {
        let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language's tag")]);
        // The marks that isolate right-to-left text would show as missing letters.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(ENGLISH.to_owned());
        bundle.add_resource_overriding(resource.expect("the English words are well formed"));
        Self { bundle }
    }

    /// A message, or with `key.name` one of its attributes.
    pub fn find(&self, key: &str, values: &[(&str, FluentValue)]) -> Option<String> {
        let pattern = match key.split_once('.') {
            Some((key, name)) => self.bundle.get_message(key)?.get_attribute(name)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        let values: FluentArgs = values.iter().cloned().collect();
        Some(self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }

    pub fn say(&self, key: &str, values: &[(&str, FluentValue)]) -> String {
        let found = self.find(key, values);
        debug_assert!(found.is_some(), "the words have no `{key}`");
        found.unwrap_or_else(|| key.to_owned())
    }

    /// The words on a control. Scripts know it by its English name, of which its key is made.
    pub fn label(&self, name: &str) -> String {
        self.say(&key_of(name), &[])
    }

    /// What a control does, in a sentence.
    pub fn about(&self, name: &str) -> String {
        self.say(&format!("{}.about", key_of(name)), &[])
    }

    /// A setting's value or a level's name. A number, or a size, stays as it is.
    pub fn value(&self, written: &str) -> String {
        self.find(&format!("value-{}", key_of(written)), &[]).unwrap_or_else(|| written.to_owned())
    }
}

fn key_of(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase()
}
