//! The settings in which an operator speaks to the visitors, or keeps things from them.

use crate::play::text::tidied;
use crate::play::values::{Value, Written};
use crate::play::{Game, SettingKey, Settings};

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
    pub fn label(&self, game: Game) -> &str {
        let Label(text) = match game {
            Game::MineField => &self.minefield_label,
            Game::Mancala => &self.mancala_label,
            Game::DeviceMines => &self.device_mines_label,
            Game::DeviceMancala => &self.device_mancala_label,
        };
        text
    }
}

/// The options that a visitor can neither see in the menu nor change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HiddenOptions(Vec<SettingKey>);

impl HiddenOptions {
    pub fn only(key: SettingKey) -> Self {
        Self(vec![key])
    }

    pub fn has(&self, key: SettingKey) -> bool {
        self.0.contains(&key)
    }
}

fn full_name(key: SettingKey) -> String {
    let (section, name) = key.path();
    format!("{section}.{name}")
}

/// Each name is a key with its section, a key in every section that has it, or a whole section.
impl Value for HiddenOptions {
    fn read(text: &str) -> Result<Self, String> {
        let mut hidden = Vec::new();
        for given in text.split(',').map(str::trim).filter(|given| !given.is_empty()) {
            let is_named = |key: &&SettingKey| {
                let (section, name) = key.path();
                [section, name, &full_name(**key)].iter().any(|it| it.eq_ignore_ascii_case(given))
            };
            let known = hidden.len();
            hidden.extend(SettingKey::ALL.iter().filter(is_named));
            if hidden.len() == known {
                return Err(format!(
                    "`{given}` is no key or section of this file, such as volume, mancala.level \
                     or minefield"
                ));
            }
        }
        Ok(Self(hidden))
    }

    fn written(&self) -> Written {
        Written::List(self.0.iter().copied().map(full_name).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use SettingKey::{DeviceLevel, MineFieldLevel, Opponent, Sound, Stones, Volume};

    #[test]
    fn an_option_is_hidden_by_its_name_its_full_name_or_its_section() {
        let hidden = |text| HiddenOptions::read(text).map(|hidden| hidden.0);
        assert_eq!(hidden("Level").unwrap(), [MineFieldLevel, Opponent, DeviceLevel]);
        assert_eq!(hidden("mancala.stones, sound").unwrap(), [Stones, Sound, Volume]);
        assert!(hidden("loudness").unwrap_err().contains("`loudness`"));
    }
}
