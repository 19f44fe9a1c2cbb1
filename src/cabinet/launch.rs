//! All that a cabinet is started with.

use std::rc::Rc;

use unic_langid::LanguageIdentifier;

use super::display::Arrangement;
use super::input::controls::Controls;
use super::input::pointing::Press;
use super::layers::Pace;
use super::playing::{Dealer, GameRequest};
use super::state::{Shared, Venue};
use crate::gfx::Format;
use crate::kiosk::Scores;
use crate::screens::ScreenId;
use crate::settings::Settings;
use crate::stored::{Game, Recording, Records};
use crate::time::Ticks;
use crate::widgets::Illustration;
use crate::words::{Preferences, Trouble, Words, WordsFile};

pub struct Launch {
    /// The screen that the command line named. Leaving it ends the program.
    pub home: ScreenId,
    pub venue: Venue,
    /// With the flags applied.
    pub settings: Settings,
    pub records: Records,
    pub last_game: Option<Recording>,
    pub kiosk: bool,
    /// A script is playing, with or without a window, and expects no start-up unless it asks for one.
    pub has_script: bool,
    pub dealer: Dealer,
    /// The unfinished games, with the one played last at the end.
    pub saved: Vec<Recording>,
    pub request: Option<GameRequest>,
    /// A replay that is all that the program was started for. It has been checked.
    pub replay: Option<(Recording, Pace)>,
    /// The operator's own.
    pub words: Vec<WordsFile>,
    pub picture: Option<Rc<Illustration>>,
    /// The system's or the browser's, the most wanted first.
    pub system_languages: Vec<LanguageIdentifier>,
}

impl Launch {
    /// With the default settings, and nothing stored.
    #[cfg(test)]
    pub fn plain(home: ScreenId) -> Self {
        Self {
            home,
            venue: Venue::Desktop,
            settings: Settings::default(),
            records: Records::default(),
            last_game: None,
            kiosk: false,
            has_script: true,
            dealer: Dealer::default(),
            saved: Vec::new(),
            request: None,
            replay: None,
            words: Vec::new(),
            picture: None,
            system_languages: Vec::new(),
        }
    }

    /// A kiosk keeps to its operator's list, whoever has used the machine and however it is set up.
    pub(super) fn first_words(&self) -> (Words, Vec<Trouble>) {
        let listed = self.settings.languages.list();
        let preferences = if self.kiosk {
            Preferences { listed, only_listed: true, ..Preferences::default() }
        } else {
            let (chosen, system) = (self.settings.language.tag(), &self.system_languages);
            Preferences { chosen, listed, system, only_listed: false }
        };
        Words::new(&preferences, &self.words)
    }

    pub(super) fn shared(&self, words: Words) -> Shared {
        Shared {
            now: Ticks::ZERO,
            settings: self.settings.clone(),
            records: self.records.clone(),
            is_unsaved: false,
            scores: Scores::default(),
            words,
            picture: self.picture.clone(),
            controls: Controls::default(),
            press: Press::default(),
            focus: None,
            kiosk: self.kiosk,
            venue: self.venue,
            offered: self.offered(),
            display: None,
            camera: Default::default(),
            is_starting: false,
            arrangement: Arrangement::bare(Format::HANDHELD),
        }
    }

    /// The games that may be opened. A kiosk keeps to its operator's list, and to the screen that was named.
    fn offered(&self) -> Vec<Game> {
        let is_here = |&game: &Game| !self.kiosk || ScreenId::Game(game).is_within(self.home);
        let is_listed = |game: &Game| !self.kiosk || self.settings.games.list().contains(game);
        let here: Vec<_> = Game::ALL.iter().copied().filter(is_here).collect();
        // Flags override settings, so a named screen is offered even where the list leaves it out.
        if here.iter().any(is_listed) { here.into_iter().filter(is_listed).collect() } else { here }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::action::Action;
    use crate::cabinet::{Cabinet, Effect, StoreRequest};
    use crate::settings::SettingKey;

    /// On a German system, with a file for French.
    fn cabinet(kiosk: bool, settings: &[(SettingKey, &str)]) -> Cabinet {
        let french = WordsFile { language: "fr".parse().unwrap(), text: "hint = Indice".into() };
        let mut launch = Launch { kiosk, words: vec![french], ..Launch::plain(ScreenId::Shelf) };
        launch.system_languages = vec!["de-DE".parse().unwrap()];
        settings.iter().for_each(|(key, value)| launch.settings.set(key.read(value).unwrap()));
        Cabinet::new(launch)
    }

    /// The language that is spoken after this choice, and what is saved.
    fn choose(cabinet: &mut Cabinet, place: usize) -> (String, Vec<Effect>) {
        cabinet.take_effects();
        cabinet.perform_one(Action::ChooseLanguage(place));
        (cabinet.shared.words.language().to_string(), cabinet.take_effects())
    }

    #[test]
    fn a_chosen_language_is_spoken_at_once_and_remembered() {
        let mut cabinet = cabinet(false, &[]);
        assert_eq!(choose(&mut cabinet, 3), ("de".to_owned(), vec![]));
        let saved = Effect::Store(StoreRequest::Change(SettingKey::Language.read("fr").unwrap()));
        assert_eq!(choose(&mut cabinet, 2), ("fr".to_owned(), vec![saved]));
    }

    #[test]
    fn a_kiosk_has_only_the_listed_languages_and_remembers_none() {
        assert_eq!(choose(&mut cabinet(true, &[]), 1), ("en".to_owned(), vec![]));
        let settings = [(SettingKey::Languages, "fr, en"), (SettingKey::Language, "en")];
        let mut cabinet = cabinet(true, &settings);
        assert_eq!(choose(&mut cabinet, 2), ("fr".to_owned(), vec![]));
        assert_eq!(choose(&mut cabinet, 1), ("en".to_owned(), vec![]));
    }
}
