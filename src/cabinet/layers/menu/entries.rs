//! The entries of the menu's first page, and of `More`.

use super::content::{self, Choice, Item, Look, Section};
use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::layers::parts::buttons::Situation;
use crate::cabinet::layers::parts::score_tables;
use crate::cabinet::state::Role;
use crate::widgets::{Button, Response};
use crate::words::{message, say};

/// An entry, with the sentence that says what it does.
macro_rules! entry {
    ($view:expr, $name:literal, $icon:literal, $choice:expr) => {{
        let about = $view.shared.instruction(message!(concat!($name, ".about")));
        Item::entry(message!($name), about, $icon, $choice, $view)
    }};
}

/// Only what can be chosen just now, and of the panel's buttons only `New game` and `Help`.
pub fn entries(view: &View) -> Vec<Item> {
    use Choice::{Act, Open};
    let mut items = vec![entry!(view, "Resume", "resume", Choice::Back)];
    if view.has_panel() && view.is_players() && view.shared.prompts().action(Action::Menu).is_some()
    {
        items[0].about = say!(view.words(), "how-to-reach-panel");
    }
    if let Some(guide) = view.guide().filter(|_| view.is_players()) {
        items.push(entry!(view, "New game", "new", Act(Action::NewGame)));
        if !view.has_ended() {
            let odds = entry!(view, "Odds", "odds", Act(Action::Odds));
            items.push(Item { label: say!(view.words(), guide.odds), ..odds });
        }
        let buttons = Situation::of(view).buttons(view.shared).concat();
        if buttons.iter().all(|button| button.action != Action::Lesson) {
            items.push(entry!(view, "Show me how", "teach", Act(Action::Lesson)));
        }
        let has_code = view.play().is_some_and(|play| play.code().is_some());
        if has_code && !view.has_ended() && !view.shared.kiosk {
            items.push(entry!(view, "Share", "copy", Act(Action::CopyBoard)));
        }
    }
    items.extend(last_game(view).filter(|_| !is_crowded(view)));
    // A kiosk leads its visitor to no page with a single row, or with none.
    let kiosk = view.shared.kiosk;
    match kiosk.then(|| content::usual_options(view).items) {
        Some(rows) if rows.len() < 2 => items.extend(rows),
        _ => items.push(entry!(view, "Options", "options", Open(Section::Options))),
    }
    if !kiosk || score_tables::contests(view.shared).next().is_some() {
        items.push(entry!(view, "Records", "records", Open(Section::Records)));
    }
    if !kiosk || view.play().is_some() {
        items.push(entry!(view, "Help", "help", Open(Section::Help)));
    }
    if kiosk && !view.is_players() {
        let about = Open(Section::About);
        items.push(Item::entry(message!("About this exhibit"), String::new(), "info", about, view));
    }
    if !view.has_panel() && view.is_players() && !more(view).is_empty() {
        items.push(entry!(view, "More", "menu", Open(Section::More)));
    }
    let has_replay = view.role() == Role::Replay || view.has_ended();
    items.extend(match (view.shared.kiosk, view.shared.in_browser()) {
        (true, _) => None,
        (_, true) if has_replay => {
            Some(entry!(view, "Save replay", "download", Act(Action::SaveReplay)))
        }
        (_, true) => Some(entry!(view, "Open replay", "upload", Act(Action::OpenReplay))),
        _ => Some(entry!(view, "Quit", "quit", Act(Action::Quit))),
    });
    items
}

/// A kiosk's menu is short, so there `More` takes the place of `Last game`, and holds it.
fn is_crowded(view: &View) -> bool {
    view.shared.kiosk && !view.has_panel()
}

/// A game that has just ended has `Review` instead.
fn last_game(view: &View) -> Option<Item> {
    let is_wanted = view.games.last_game().is_some() && view.is_players() && !view.has_ended();
    is_wanted.then(|| entry!(view, "Last game", "film", Choice::Act(Action::Watch)))
}

/// The panel's buttons, but for those that the first page has.
pub fn more(view: &View) -> Vec<Item> {
    let is_elsewhere = |button: &Button| {
        button.action.is_dig_or_flag()
            || matches!(button.action, Action::NewGame | Action::Help | Action::Menu)
    };
    let buttons = Situation::of(view).buttons(view.shared).concat().into_iter();
    let item = |button: Button| Item {
        name: button.name,
        label: button.label,
        about: String::new(),
        look: Look::Entry { icon: button.icon.unwrap_or("language"), shortcut: button.shortcut },
        choice: Some(match button.action {
            Action::Details => Choice::Open(Section::Details),
            action => Choice::Act(action),
        }),
    };
    let usable = buttons.filter(|it| !is_elsewhere(it) && it.response() != Response::None);
    usable.map(item).chain(last_game(view).filter(|_| is_crowded(view))).collect()
}
