//! The entries of the menu's first page.

use super::{Choice, Section};
use crate::cabinet::games::Role;
use crate::cabinet::layer::Action;
use crate::cabinet::view::View;

pub struct Entry {
    pub label: &'static str,
    pub icon: &'static str,
    pub about: &'static str,
    pub choice: Choice,
    pub enabled: bool,
}

const fn entry(
    label: &'static str,
    icon: &'static str,
    choice: Choice,
    about: &'static str,
) -> Entry {
    Entry { label, icon, about, choice, enabled: true }
}

const RESUME: Entry = entry("Resume", "resume", Choice::Back, "Close this menu.");
const NEW_GAME: Entry = entry(
    "New game",
    "new",
    Choice::Act(Action::NewGame),
    "Give this game up and start another. F2 does the same.",
);
const HINT: Entry = entry(
    "Hint",
    "hint",
    Choice::Act(Action::Hint),
    "The best move, and why (F3). The game will set no record.",
);
const ODDS: Entry = entry(
    "Odds",
    "odds",
    Choice::Act(Action::Odds),
    "How every move stands (F4). The game will set no record.",
);
const TAKE_BACK: Entry = entry(
    "Take back",
    "undo",
    Choice::Act(Action::TakeBack),
    "Undo your last move in Mancala. The game will set no record.",
);
const WATCH: Entry =
    entry("Last game", "film", Choice::Act(Action::Watch), "Watch the last finished game again.");
const OPTIONS: Entry =
    entry("Options", "options", Choice::Open(Section::Options), "This game's level and rules.");
const DISPLAY: Entry = entry(
    "Display/sound",
    "display",
    Choice::Open(Section::Display),
    "Picture, sound, touch and pausing.",
);
const RECORDS: Entry =
    entry("Records", "records", Choice::Open(Section::Records), "Best times, wins and streaks.");
const HELP: Entry =
    entry("Help", "help", Choice::Open(Section::Help), "The rules, the controls, some advice.");
const SHELF: Entry =
    entry("Shelf", "shelf", Choice::Act(Action::Shelf), "Choose another game. This one waits.");
const END_REPLAY: Entry =
    entry("End replay", "shelf", Choice::Act(Action::Shelf), "Stop watching.");
const QUIT: Entry = entry(
    "Quit",
    "quit",
    Choice::Act(Action::Quit),
    "End the program. An unfinished game is there next time.",
);

/// Every game has the same entries in the same places, and greys those that do not apply.
pub fn entries(view: &View) -> Vec<Entry> {
    let only_if = |enabled: bool, entry: Entry| Entry { enabled, ..entry };
    let watch = only_if(view.games.last_game().is_some(), WATCH);
    let quit = if view.shared.kiosk {
        Entry { about: "This machine stays on for the next player.", ..QUIT }
    } else {
        QUIT
    };
    match view.play() {
        _ if view.role() == Role::Replay => vec![RESUME, DISPLAY, RECORDS, HELP, END_REPLAY, quit],
        None if view.listing().shelf.is_some() => {
            vec![RESUME, watch, DISPLAY, RECORDS, HELP, SHELF, quit]
        }
        None => vec![RESUME, watch, DISPLAY, RECORDS, HELP, quit],
        Some(play) => vec![
            RESUME,
            NEW_GAME,
            only_if(!play.is_over(), HINT),
            only_if(!play.is_over(), ODDS),
            only_if(play.can_take_back(), TAKE_BACK),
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
