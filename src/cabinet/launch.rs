//! All that a cabinet is started with.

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
use crate::words::{Words, WordsFile};

pub struct Launch {
    /// The screen that the command line named. Leaving it ends the program.
    pub home: ScreenId,
    pub venue: Venue,
    /// With the flags applied.
    pub settings: Settings,
    pub records: Records,
    pub last_game: Option<Recording>,
    pub kiosk: bool,
    pub dealer: Dealer,
    /// The unfinished games, with the one played last at the end.
    pub saved: Vec<Recording>,
    pub request: Option<GameRequest>,
    /// A replay that is all that the program was started for. It has been checked.
    pub replay: Option<(Recording, Pace)>,
    /// The operator's own, of the languages in the settings.
    pub words: Vec<WordsFile>,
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
            dealer: Dealer::default(),
            saved: Vec::new(),
            request: None,
            replay: None,
            words: Vec::new(),
        }
    }

    pub(super) fn shared(&self, words: Words) -> Shared {
        Shared {
            now: Ticks::ZERO,
            settings: self.settings.clone(),
            records: self.records.clone(),
            scores: Scores::default(),
            words,
            controls: Controls::default(),
            press: Press::default(),
            focus: None,
            kiosk: self.kiosk,
            venue: self.venue,
            offered: self.offered(),
            display: None,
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
