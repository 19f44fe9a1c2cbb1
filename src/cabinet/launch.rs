//! All that a cabinet is started with.

use super::games::{Dealer, GameRequest};
use super::layers::Pace;
use crate::play::{Recording, Records, Settings, WordsFile};
use crate::screens::ScreenId;

/// Where the cabinet stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Desktop,
    /// There is nothing to quit to, no folder of replays to look in, and some keys are taken.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Browser {
        /// Its main pointer is a finger.
        is_touched: bool,
    },
}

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
}
