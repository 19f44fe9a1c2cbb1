//! What the words call the keys and buttons, as the settings have bound them.

use fluent_bundle::FluentValue;

use super::controls::Meaning;
use super::shortcuts::{self, USUAL_BUTTONS, USUAL_KEYS};
use crate::action::Action;
use crate::input::{Device, Direction, Key, Pad};
use crate::settings::{Bindable, Settings, Verb};

/// Shown for a job that the settings have left without a key or a button.
pub const UNBOUND: &str = "-";

/// The names of one device's controls.
#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub device: Device,
    pub settings: &'a Settings,
    pub in_browser: bool,
}

impl Prompts<'_> {
    /// The name of the key or button that asks for an action, if there is one.
    pub fn action(self, action: Action) -> Option<String> {
        let asks = |&verb: &Verb| shortcuts::meaning(verb) == Some(Meaning::Action(action));
        let verb = Verb::ALL.iter().copied().find(asks);
        match self.device {
            Device::Keyboard => verb.and_then(|verb| self.bound_key(verb)).or_else(|| {
                let stroke = shortcuts::stroke_for(action, self.in_browser)?;
                let (is_free, name) = (|key: Key| self.free(key).is_some(), stroke.key.name());
                if stroke.ctrl {
                    is_free(Key::Ctrl).then(|| format!("Ctrl+{name}"))
                } else {
                    self.free(stroke.key)
                }
            }),
            Device::Controller => self.button_for(verb?),
            Device::Mouse | Device::Finger | Device::Stick => None,
        }
    }

    /// What does the job that this key usually has, if the player has keys.
    pub fn key(self, usual: Key) -> Option<String> {
        let verb = match usual {
            _ if self.device != Device::Keyboard => return None,
            Key::Char('f') => Some(Verb::Flag),
            _ => shortcuts::second_of(&USUAL_KEYS, usual),
        };
        verb.and_then(|verb| self.bound_key(verb)).or_else(|| self.free(usual))
    }

    /// What does the job that this button usually has, if the player has a controller.
    pub fn pad(self, usual: Pad) -> Option<String> {
        match shortcuts::second_of(&USUAL_BUTTONS, usual) {
            _ if self.device != Device::Controller => None,
            Some(verb) => self.button_for(verb),
            None => usual.verb(self.settings).is_none().then(|| usual.label().to_owned()),
        }
    }

    fn bound_key(self, verb: Verb) -> Option<String> {
        Key::bound_to(verb, self.settings).map(|key| key.name().to_owned())
    }

    /// A key's name, unless it has been given another job.
    fn free(self, key: Key) -> Option<String> {
        key.verb(self.settings).is_none().then(|| key.name().to_owned())
    }

    fn button_for(self, verb: Verb) -> Option<String> {
        let usual = shortcuts::first_of(&USUAL_BUTTONS, verb);
        let usual = usual.filter(|pad| pad.verb(self.settings).is_none());
        Pad::bound_to(verb, self.settings).or(usual).map(|pad| pad.label().to_owned())
    }

    /// The variables of a message that tells the player what to press.
    pub fn variables(self) -> Vec<(&'static str, FluentValue<'static>)> {
        let input = self.device.name();
        // Help for a mouse or a finger has a page on the keys too, so it needs their names.
        let it = Self {
            device: if self.device == Device::Controller { self.device } else { Device::Keyboard },
            ..self
        };
        let either = |key, pad| it.key(key).or_else(|| it.pad(pad));
        let arrows = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let are_usual = |way| it.key(Key::Arrow(way)).as_deref() == Some(Key::Arrow(way).name());
        let [up, left, down, right] = arrows.map(|way| it.key(Key::Arrow(way)));
        let kind = |is_usual| Some(if is_usual { "usual" } else { "own" }.to_owned());
        let has_arrows = arrows.into_iter().all(are_usual);
        let names = [
            ("input", Some(input.to_owned())),
            ("dig", either(Key::Space, Pad::A).or_else(|| it.key(Key::Return))),
            ("choose", either(Key::Return, Pad::A)),
            ("flag", either(Key::Char('f'), Pad::X)),
            ("back", either(Key::Escape, Pad::B)),
            ("new", it.action(Action::NewGame)),
            ("hint", it.action(Action::Hint)),
            ("odds", it.action(Action::Odds)),
            ("undo", it.action(Action::TakeBack)),
            ("menu", it.action(Action::Menu)),
            ("arrows", kind(has_arrows)),
            ("keys", kind(has_arrows && it.bound_key(Verb::Dig).is_none())),
            ("up", up),
            ("down", down),
            ("left", left),
            ("right", right),
            ("l", it.pad(Pad::LeftShoulder)),
            ("r", it.pad(Pad::RightShoulder)),
            ("select", it.pad(Pad::Back)),
        ];
        names.map(|(variable, name)| (variable, name.map_or(UNBOUND.into(), Into::into))).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::SettingKey::{self, DigKeys, DigPads, HintKeys, HintPads};
    use crate::words::{Words, message};

    fn settings(lines: [(SettingKey, &str); 2]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|(key, text)| settings.set(key.read(text).unwrap()));
        settings
    }

    #[test]
    fn a_bound_key_is_named_and_a_usual_one_that_lost_its_job_is_not() {
        let settings = &settings([(DigKeys, "Ctrl"), (HintKeys, "F4")]);
        let keys = Prompts { device: Device::Keyboard, settings, in_browser: false };
        assert_eq!(keys.key(Key::Space).unwrap(), "Ctrl");
        let names = [Action::Menu, Action::Hint, Action::Odds, Action::TakeBack];
        assert_eq!(names.map(|it| keys.action(it).unwrap_or_default()), ["F1", "F4", "", ""]);
    }

    #[test]
    fn the_words_follow() {
        let settings = &settings([(DigKeys, "Ctrl"), (SettingKey::UpKeys, "r")]);
        let said = |key, device| {
            Words::english().say(key, &Prompts { device, settings, in_browser: false }.variables())
        };
        assert_eq!(said(message!("arrows"), Device::Keyboard), "R Left Down Right");
        assert_eq!(
            said(message!("how-to-flag"), Device::Keyboard),
            "Move there, and press F to flag it."
        );
        assert_eq!(said(message!("how-to-sow"), Device::Keyboard), "Choose it, and press Ctrl.");
        assert_eq!(said(message!("how-to-sow"), Device::Controller), "Choose it, and press A.");
    }

    #[test]
    fn buttons_are_named_by_the_same_rule() {
        let settings = &settings([(DigPads, "b"), (HintPads, "leftshoulder")]);
        let pad = Prompts { device: Device::Controller, settings, in_browser: false };
        assert_eq!(pad.action(Action::Hint).unwrap(), "L");
        let usual = [Pad::A, Pad::B, Pad::X, Pad::LeftShoulder];
        assert_eq!(usual.map(|it| pad.pad(it).unwrap_or_default()), ["B", "", "X", ""]);
    }
}
