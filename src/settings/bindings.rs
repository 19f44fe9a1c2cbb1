//! Keys and buttons that the settings give a job of their own.

use super::list::{Entry, List};
use super::{SettingKey, Settings};
use crate::choice::choice;
use crate::input::{Key, Pad};

choice! {
    /// What a key or a button can be bound to, by its name in the settings.
    pub enum Verb {
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        /// Also sows a pit, and chooses in a menu.
        Dig = "dig",
        Flag = "flag",
        Back = "back",
        NewGame = "new-game",
        Hint = "hint",
        Odds = "odds",
        TakeBack = "take-back",
        Menu = "menu",
        Ignore = "ignore",
    }
}

/// A key or a controller's button.
pub trait Bindable: Entry + Copy + 'static {
    /// Every setting that lists these, with the job that its key names.
    fn table(settings: &Settings) -> impl Iterator<Item = (Verb, &List<Self>)> {
        SettingKey::ALL.iter().filter_map(|&key| {
            let bound = settings.field(key).downcast_ref()?;
            Some((key.declaration().name.parse().ok()?, bound))
        })
    }

    /// The job that the settings give it. Of two, it has the first.
    fn verb(self, settings: &Settings) -> Option<Verb> {
        let mut table = Self::table(settings);
        table.find(|(_, bound)| bound.list().contains(&self)).map(|(verb, _)| verb)
    }

    /// The first that the settings give this job.
    fn bound_to(verb: Verb, settings: &Settings) -> Option<Self> {
        let (_, bound) = Self::table(settings).find(|&(listed, _)| listed == verb)?;
        bound.list().iter().copied().find(|one| one.verb(settings) == Some(verb))
    }
}

/// A comma parts the names in a list, so that key is spelt out.
const COMMA: &str = "Comma";

impl Entry for Key {
    const FOR_A_COMMA: Option<&str> = Some(COMMA);

    fn read(name: &str, _: usize) -> Result<Self, String> {
        match Self::named(if name.eq_ignore_ascii_case(COMMA) { "," } else { name }) {
            Some(Self::Other) | None => Err(format!(
                "`{name}` is not a key that can be bound: write a letter from A to Z, a digit, a \
                 sign, F1 to F12 or one of {COMMA}, Space, Return, Escape, Tab, Backspace, Delete, \
                 Home, End, Up, Down, Left, Right, Shift, Ctrl, Alt"
            )),
            Some(key) => Ok(key),
        }
    }

    fn written(&self) -> String {
        if *self == Self::Char(',') { COMMA } else { self.name() }.to_owned()
    }
}

impl Bindable for Key {}

impl Entry for Pad {
    fn read(name: &str, _: usize) -> Result<Self, String> {
        let buttons = Self::ALL.iter().copied().filter(|pad| pad.direction().is_none());
        crate::choice::by_name(name, &buttons.collect::<Vec<_>>(), Self::name)
            .map_err(|unknown| unknown.to_string())
    }

    fn written(&self) -> String {
        self.name().to_owned()
    }
}

impl Bindable for Pad {}

/// What is wrong with the bindings as a whole, in sentences.
pub fn clashes(settings: &Settings) -> Vec<String> {
    let mut all = [twice::<Key>("keys", settings), twice::<Pad>("controller", settings)].concat();
    if let (Some(other), None) = (Pad::A.verb(settings), Pad::bound_to(Verb::Dig, settings)) {
        all.push(format!("in [controller], `a` is given to `{other}`, and no button to `dig`"));
    }
    all
}

fn twice<T: Bindable>(section: &str, settings: &Settings) -> Vec<String> {
    let clash = |one: T, verb: Verb| {
        let first = one.verb(settings).filter(|&first| first != verb)?;
        let name = one.written();
        Some(format!(
            "in [{section}], `{name}` is given to `{first}`, so it cannot be `{verb}` too"
        ))
    };
    let table = T::table(settings);
    table
        .flat_map(|(verb, bound)| bound.list().iter().filter_map(move |&one| clash(one, verb)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Value;

    fn settings(lines: &[(SettingKey, &str)]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|(key, text)| settings.set(key.read(text).unwrap()));
        settings
    }

    #[test]
    fn each_line_of_the_settings_binds_the_verb_of_its_name() {
        for &key in SettingKey::ALL {
            let verb = match key.path() {
                ("keys", _) => Key::Char('x').verb(&settings(&[(key, "X")])),
                ("controller", _) => Pad::X.verb(&settings(&[(key, "X")])),
                _ => continue,
            };
            assert_eq!(verb.map(Verb::name), Some(key.path().1));
        }
    }

    #[test]
    fn keys_read_back_as_they_are_written() {
        let bound = List::<Key>::read(" left ctrl,comma, q ,F12,;,Keypad 1,").unwrap();
        assert_eq!(bound.written().to_string(), "Ctrl, Comma, Q, F12, ;, 1");
        assert_eq!(List::read(&bound.written().to_string()), Ok(bound));
    }

    #[test]
    fn a_refusal_names_what_was_refused() {
        for name in ["PageUp", "Ctrl+z", "é", "F13"] {
            assert!(List::<Key>::read(name).unwrap_err().starts_with(&format!("`{name}` is not")));
        }
        assert!(List::<Key>::read(",").unwrap_err().contains("`Comma`"));
        assert!(List::<Pad>::read("dpup").unwrap_err().starts_with("`dpup` is not one of: a, b"));
    }

    #[test]
    fn a_key_with_two_jobs_and_a_controller_that_cannot_dig_are_reported() {
        use SettingKey::{DigKeys, DigPads, FlagPads, HintKeys};
        assert_eq!(
            clashes(&settings(&[(HintKeys, "z"), (DigKeys, "x, z"), (FlagPads, "a")])),
            [
                "in [keys], `Z` is given to `dig`, so it cannot be `hint` too",
                "in [controller], `a` is given to `flag`, and no button to `dig`"
            ]
        );
        assert!(clashes(&settings(&[(FlagPads, "a"), (DigPads, "x")])).is_empty());
    }
}
