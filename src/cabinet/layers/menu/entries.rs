//! The entries of the menu's first page.

use super::content::{Choice, Item, Look, Section};
use super::options;
use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::state::Role;
use crate::words::{Message, message, say};

/// An entry's label, and the sentence that says what it does.
macro_rules! explained {
    ($name:literal) => {
        [message!($name), message!(concat!($name, ".about"))]
    };
}

/// Every game has the same entries in the same places, and greys those that do not apply.
pub fn entries(view: &View) -> Vec<Item> {
    let entry = |[label, about]: [Message; 2], icon, choice: Choice, enabled: bool| {
        let shortcut = match choice {
            Choice::Act(action) => view.shared.prompts().action(action),
            _ => None,
        };
        Item {
            name: label.name(),
            label: say!(view.words(), label),
            about: say!(view.words(), about),
            look: Look::Entry { icon, shortcut },
            choice: enabled.then_some(choice),
        }
    };
    let act = |name, icon, action, enabled| entry(name, icon, Choice::Act(action), enabled);
    let open = |name, icon, section| entry(name, icon, Choice::Open(section), true);
    let resume = entry(explained!("Resume"), "resume", Choice::Back, true);
    let watch =
        act(explained!("Last game"), "film", Action::Watch, view.games.last_game().is_some());
    let pages = [
        open(explained!("Display/sound"), "display", Section::Display),
        open(explained!("Records"), "records", Section::Records),
        open(explained!("Help"), "help", Section::Help),
    ];
    // A kiosk has no way out but to its other games.
    let (is_kiosk, has_way_out) = (view.shared.kiosk, view.has_way_out());
    let shelf = act(explained!("Shelf"), "shelf", Action::Shelf, has_way_out);
    let quit = match is_kiosk {
        true => Item {
            about: say!(view.words(), "other-games.about"),
            ..act(explained!("Quit"), "quit", Action::Shelf, has_way_out)
        },
        false if view.shared.in_browser() => {
            match view.role() == Role::Replay || view.has_ended() {
                true => act(explained!("Save replay"), "download", Action::SaveReplay, true),
                false => act(explained!("Open replay"), "upload", Action::OpenReplay, true),
            }
        }
        false => act(explained!("Quit"), "quit", Action::Quit, true),
    };
    let groups = match (view.role(), view.play()) {
        (role @ (Role::Replay | Role::Lesson), _) => {
            let name = if role == Role::Replay {
                explained!("End replay")
            } else {
                explained!("End lesson")
            };
            [vec![resume], pages.into(), vec![act(name, "shelf", Action::Shelf, true), quit]]
        }
        (_, None) if view.listing().shelf.is_some() => {
            [vec![resume, watch], pages.into(), vec![shelf, quit]]
        }
        (_, None) => [vec![resume, watch], pages.into(), vec![quit]],
        (_, Some(play)) => {
            let mut first = vec![
                resume,
                act(explained!("New game"), "new", Action::NewGame, true),
                act(explained!("Hint"), "hint", Action::Hint, true),
                act(explained!("Odds"), "odds", Action::Odds, true),
                act(explained!("Take back"), "undo", Action::TakeBack, view.games.can_take_back()),
                watch,
            ];
            first
                .extend(play.is_over().then(|| {
                    act(explained!("Same board again"), "again", Action::SameBoard, true)
                }));
            first.push(open(explained!("Options"), "options", Section::Options));
            let extra = match play.is_over() && !is_kiosk {
                true => act(explained!("Copy board"), "copy", Action::CopyBoard, true),
                false => act(explained!("Show me how"), "teach", Action::Lesson, true),
            };
            [first, pages.into(), vec![extra, shelf, quit]]
        }
    };
    let is_shut = |item: &Item| ["Shelf", "Quit"].contains(&item.name) && item.choice.is_none();
    let is_empty = |item: &Item| match item.choice {
        Some(Choice::Open(Section::Options)) => {
            options::shown(view.listing().options, view.shared).is_empty()
        }
        Some(Choice::Open(Section::Display)) => options::display_and_sound(view.shared).is_empty(),
        _ => false,
    };
    // A panel has a button for it.
    let language = view.words().next_language().filter(|_| !view.has_panel()).map(|next| Item {
        label: next.language_name(),
        ..act(explained!("Language"), "language", Action::Language, true)
    });
    groups
        .concat()
        .into_iter()
        .filter(|item| !is_shut(item))
        .filter(|item| !is_empty(item))
        .chain(language)
        .collect()
}
