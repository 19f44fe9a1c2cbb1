//! The entries of the menu's first page.

use super::content::{Choice, Item, Look, Section};
use crate::cabinet::games::Role;
use crate::cabinet::layer::Action;
use crate::cabinet::shortcuts;
use crate::cabinet::view::View;

/// Every game has the same entries in the same places, and greys those that do not apply.
pub fn entries(view: &View) -> Vec<Item> {
    let entry = |name, icon, choice: Choice, enabled: bool| {
        let shortcut = match choice {
            Choice::Act(action) => shortcuts::name(action, view.shared.prompted()),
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
    let shelf = act("Shelf", "shelf", Action::Shelf, true);
    let quit = act("Quit", "quit", Action::Quit, true);
    let groups = match view.play() {
        _ if view.role() == Role::Replay => [
            vec![resume],
            pages.into(),
            vec![act("End replay", "shelf", Action::Shelf, true), quit],
        ],
        None if view.listing().shelf.is_some() => {
            [vec![resume, watch], pages.into(), vec![shelf, quit]]
        }
        None => [vec![resume, watch], pages.into(), vec![quit]],
        Some(play) => {
            let mut first = vec![
                resume,
                act("New game", "new", Action::NewGame, true),
                act("Hint", "hint", Action::Hint, true),
                act("Odds", "odds", Action::Odds, true),
                act("Take back", "undo", Action::TakeBack, play.can_take_back()),
                watch,
            ];
            let mut last = vec![shelf, quit];
            if play.is_over() {
                first.push(act("Same board again", "again", Action::SameBoard, true));
                last.insert(1, act("Copy board", "copy", Action::CopyBoard, !view.shared.kiosk));
            }
            first.push(open("Options", "options", Section::Options));
            [first, pages.into(), last]
        }
    };
    groups.concat()
}
