//! The settings in which an operator speaks to the visitors, or keeps things from them.

use super::list::{Entry, List};
use super::{Setting, SettingKey, Settings, Value, Written};
use crate::stored::{Initials, MineFieldLevel};
use crate::words::tidied;

/// In a refused pattern it stands for any letter.
const ANY: char = '?';
/// In letters. The tallest panel holds about this many in its smallest print.
const LONGEST_LABEL: usize = 2000;

/// An exhibit's label, which may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Label(String);

impl Value for Label {
    fn read(text: &str) -> Result<Self, String> {
        let text = tidied(text).trim().to_owned();
        match text.chars().count() {
            ..=LONGEST_LABEL => Ok(Self(text)),
            count => Err(format!("it has {count} letters, and may have {LONGEST_LABEL}")),
        }
    }

    fn written(&self) -> Written {
        Written::Text(self.0.clone())
    }
}

impl Settings {
    /// Each by its key under `[labels]`.
    pub fn labels(&self) -> impl Iterator<Item = (&'static str, String)> {
        let keys = SettingKey::ALL.iter().filter(|key| key.path().0 == "labels");
        keys.map(|&key| (key.path().1, self.get(key).written().to_string()))
    }

    pub fn label(&self, name: &str) -> String {
        self.labels().find(|&(key, _)| key == name).map(|(_, text)| text).unwrap_or_default()
    }
}

/// A file's name.
impl Value for String {
    fn read(text: &str) -> Result<Self, String> {
        Ok(text.trim().to_owned())
    }

    fn written(&self) -> Written {
        Written::Text(self.clone())
    }
}

/// What opens the keeper's page. It is empty if there is no such page.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pin(String);

impl Pin {
    const FEWEST_DIGITS: usize = 4;
    pub const MOST_DIGITS: usize = 12;

    pub fn digits(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|digits| !digits.is_empty())
    }
}

impl Value for Pin {
    /// The error must not quote it, since a kiosk shows its warnings to the public.
    fn read(text: &str) -> Result<Self, String> {
        let (digits, lengths) = (text.trim(), Self::FEWEST_DIGITS..=Self::MOST_DIGITS);
        let is_pin =
            lengths.contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
        (is_pin || digits.is_empty())
            .then(|| Self(digits.to_owned()))
            .ok_or_else(|| format!("it is not {} to {} digits", lengths.start(), lengths.end()))
    }

    fn written(&self) -> Written {
        Written::Text(self.0.clone())
    }
}

/// The options that a visitor can neither see in the menu nor change.
pub type HiddenOptions = List<OptionName>;

impl HiddenOptions {
    pub fn has(&self, key: SettingKey) -> bool {
        self.list().iter().any(|name| name.covers(key))
    }

    /// Whether a visitor may not make this change. Hiding the custom field hides its level too.
    pub fn forbids(&self, setting: &Setting) -> bool {
        let is_custom = *setting == Setting::MineFieldLevel(MineFieldLevel::Custom);
        self.has(setting.key()) || (is_custom && self.has(SettingKey::Custom))
    }
}

/// A key with its section, a key in every section that has it, or a whole section.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OptionName(String);

impl OptionName {
    fn covers(&self, key: SettingKey) -> bool {
        let (section, name) = key.path();
        self.0 == section || self.0 == name || self.0.split_once('.') == Some((section, name))
    }
}

impl Entry for OptionName {
    fn read(given: &str, _: usize) -> Result<Self, String> {
        let name = Self(given.to_ascii_lowercase());
        SettingKey::ALL.iter().any(|&key| name.covers(key)).then_some(name).ok_or_else(|| {
            format!(
                "`{given}` is no key or section of this file, such as volume, mancala.level or \
                 minefield"
            )
        })
    }

    fn written(&self) -> String {
        self.0.clone()
    }
}

/// The initials that an operator will not have.
pub type Refused = List<Pattern>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pattern(String);

impl Refused {
    pub fn has(&self, initials: &Initials) -> bool {
        let initials = initials.as_str();
        self.list().iter().any(|Pattern(pattern)| {
            let mut pairs = pattern.chars().zip(initials.chars());
            pattern.len() == initials.len() && pairs.all(|(of, given)| of == ANY || of == given)
        })
    }
}

impl Entry for Pattern {
    const SEPARATORS: &[char] = &[',', ' ', '\u{a0}', '\t', '\n'];

    /// The error must not quote the entry, since a kiosk shows its warnings to the public.
    fn read(name: &str, number: usize) -> Result<Self, String> {
        name.replace(ANY, "A")
            .parse::<Initials>()
            .ok()
            .map(|_| Self(name.to_ascii_uppercase()))
            .ok_or_else(|| {
                format!("entry {number} is not up to three letters from A to Z, or `{ANY}`")
            })
    }

    fn written(&self) -> String {
        self.0.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use SettingKey::{DeviceLevel, MineFieldLevel, Opponent, Sound, Stones, Volume};

    #[test]
    fn an_option_is_hidden_by_its_name_its_full_name_or_its_section() {
        let hidden = |text| -> Vec<_> {
            SettingKey::ALL
                .iter()
                .copied()
                .filter(|&key| HiddenOptions::of(text).has(key))
                .collect()
        };
        assert_eq!(hidden("Level"), [MineFieldLevel, Opponent, DeviceLevel]);
        assert_eq!(hidden("mancala.stones, sound"), [Stones, Sound, Volume]);
    }

    #[test]
    fn hiding_the_custom_field_forbids_its_level_and_no_other() {
        let forbidden = |hidden| {
            ["expert", "custom"]
                .map(|it| HiddenOptions::of(hidden).forbids(&MineFieldLevel.read(it).unwrap()))
        };
        assert_eq!(
            ["volume", "custom", "level"].map(forbidden),
            [[false, false], [false, true], [true, true]]
        );
    }

    #[test]
    fn a_pattern_refuses_its_own_length_in_any_case() {
        let refused = Refused::of("abc, X?Z  no");
        let has = |text: &str| refused.has(&text.parse().unwrap());
        assert_eq!(["ABC", "xyz", "NO"].map(has), [true; 3]);
        assert_eq!(["AB", "XZ", "NOW", ""].map(has), [false; 4]);
    }
}
