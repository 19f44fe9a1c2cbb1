//! The entries of the menu's first page.

use super::content::{Choice, Item, Look, Section};
use crate::cabinet::games::Role;
use crate::cabinet::layer::Action;
use crate::cabinet::options;
use crate::cabinet::view::View;

/// Every game has the same entries in the same places, and greys those that do not apply.
pub fn entries(view: &View) -> Vec<Item> {
    let entry = |name, icon, choice: Choice, enabled: bool| {
        let shortcut = match choice {
            Choice::Act(action) => view.shared.prompts().action(action),
            _ => None,
        };
        let (label, about) = (view.words().label(name), view.words().about(name));
        Item {
            name,
            label,
            about,
            look: Look::Entry { icon, shortcut },
            choice: enabled.then_some(choice),
        }
    };
    let act = |name, icon, action, enabled| entry(name, icon, Choice::Act(action), enabled);
    let open = |name, icon, section| entry(name, icon, Choice::Open(section), true);
    let resume = entry("Resume", "resume", Choice::Back, true);
    let watch = act("Last game", "film", Action::Watch, view.games.last_game().is_some());
    let pages = [
        open("Display/sound", "display", Section::Display),
        open("Records", "records", Section::Records),
        open("Help", "help", Section::Help),
    ];
    // A kiosk has no way out but to its other games. A script that names no display may still
    // point at the entries that it has not.
    let (is_kiosk, has_way_out) = (view.shared.kiosk, view.has_way_out());
    let shelf = act("Shelf", "shelf", Action::Shelf, has_way_out);
    let quit = match is_kiosk {
        true => Item {
            about: view.words().about("Other games"),
            ..act("Quit", "quit", Action::Shelf, has_way_out)
        },
        false if view.shared.in_browser() => {
            match view.role() == Role::Replay || view.has_ended() {
                true => act("Save replay", "download", Action::SaveReplay, true),
                false => act("Open replay", "upload", Action::OpenReplay, true),
            }
        }
        false => act("Quit", "quit", Action::Quit, true),
    };
    let groups = match (view.role(), view.play()) {
        (role @ (Role::Replay | Role::Lesson), _) => {
            let name = if role == Role::Replay { "End replay" } else { "End lesson" };
            [vec![resume], pages.into(), vec![act(name, "shelf", Action::Shelf, true), quit]]
        }
        (_, None) if view.listing().shelf.is_some() => {
            [vec![resume, watch], pages.into(), vec![shelf, quit]]
        }
        (_, None) => [vec![resume, watch], pages.into(), vec![quit]],
        (_, Some(play)) => {
            let mut first = vec![
                resume,
                act("New game", "new", Action::NewGame, true),
                act("Hint", "hint", Action::Hint, true),
                act("Odds", "odds", Action::Odds, true),
                act("Take back", "undo", Action::TakeBack, view.games.can_take_back()),
                watch,
            ];
            first.extend(
                play.is_over().then(|| act("Same board again", "again", Action::SameBoard, true)),
            );
            first.push(open("Options", "options", Section::Options));
            let extra = match play.is_over() && !is_kiosk {
                true => act("Copy board", "copy", Action::CopyBoard, true),
                false => act("Show me how", "teach", Action::Lesson, true),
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
        ..act("Language", "language", Action::Language, true)
    });
    groups
        .concat()
        .into_iter()
        .filter(|item| !is_shut(item) || view.shared.display.is_none())
        .filter(|item| !is_empty(item))
        .chain(language)
        .collect()
}
