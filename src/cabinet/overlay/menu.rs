//! The entries of the overlay's first page.

use super::{Action, Page};
use crate::cabinet::aid::AidKind;
use crate::cabinet::{Cabinet, Mode};
use crate::play::Play;

pub struct Entry {
    pub label: &'static str,
    pub icon: &'static str,
    pub about: &'static str,
    pub action: Action,
    pub enabled: bool,
}

const fn entry(
    label: &'static str,
    icon: &'static str,
    action: Action,
    about: &'static str,
) -> Entry {
    Entry { label, icon, about, action, enabled: true }
}

const RESUME: Entry = entry("Resume", "resume", Action::Back, "Close this menu.");
const NEW_GAME: Entry = entry(
    "New game",
    "new",
    Action::NewGame,
    "Give this game up and start another. F2 does the same.",
);
const HINT: Entry = entry(
    "Hint",
    "hint",
    Action::Aid(AidKind::Hint),
    "The best move, and why (F3). The game will set no record.",
);
const ODDS: Entry = entry(
    "Odds",
    "odds",
    Action::Aid(AidKind::Odds),
    "How every move stands (F4). The game will set no record.",
);
const TAKE_BACK: Entry = entry(
    "Take back",
    "undo",
    Action::TakeBack,
    "Undo your last move in Mancala. The game will set no record.",
);
const WATCH: Entry =
    entry("Last game", "film", Action::Watch, "Watch the last finished game again.");
const OPTIONS: Entry =
    entry("Options", "options", Action::Open(Page::Options), "This game's level and rules.");
const DISPLAY: Entry = entry(
    "Display/sound",
    "display",
    Action::Open(Page::Display),
    "Picture, sound, touch and pausing.",
);
const RECORDS: Entry =
    entry("Records", "records", Action::Open(Page::Records), "Best times, wins and streaks.");
const HELP: Entry =
    entry("Help", "help", Action::Open(Page::Help), "The rules, the controls, some advice.");
const SHELF: Entry = entry("Shelf", "shelf", Action::Shelf, "Choose another game. This one waits.");
const END_REPLAY: Entry = entry("End replay", "shelf", Action::Shelf, "Stop watching.");
const QUIT: Entry =
    entry("Quit", "quit", Action::Quit, "End the program. An unfinished game is there next time.");

impl Cabinet {
    /// Every game has the same entries in the same places, and greys those that do not apply.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let only_if = |enabled: bool, entry: Entry| Entry { enabled, ..entry };
        let watch = only_if(self.last_game.is_some(), WATCH);
        let quit = if self.lent.kiosk {
            Entry { about: "This machine stays on for the next player.", ..QUIT }
        } else {
            QUIT
        };
        match (&self.mode, self.stage.screen.play()) {
            (Mode::Replay(_), _) => vec![RESUME, DISPLAY, RECORDS, HELP, END_REPLAY, quit],
            (_, None) if self.stage.id.is_handheld() => {
                vec![RESUME, watch, DISPLAY, RECORDS, HELP, SHELF, quit]
            }
            (_, None) => vec![RESUME, watch, DISPLAY, RECORDS, HELP, quit],
            (_, Some(play)) => vec![
                RESUME,
                NEW_GAME,
                only_if(!play.is_over(), HINT),
                only_if(!play.is_over(), ODDS),
                only_if(matches!(play, Play::Kalah(play) if play.can_take_back()), TAKE_BACK),
                watch,
                OPTIONS,
                DISPLAY,
                RECORDS,
                HELP,
                SHELF,
                quit,
            ],
        }
    }
}
