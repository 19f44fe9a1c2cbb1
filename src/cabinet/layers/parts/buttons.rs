//! The buttons that the panel offers in a game or on a shelf.

use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::state::Shared;
use crate::games::Guide;
use crate::input::Pad;
use crate::widgets::Button;
use crate::words::message;

/// What decides which buttons there are.
#[derive(Default)]
pub struct Situation {
    /// A shelf has none.
    pub guide: Option<&'static Guide>,
    pub is_new: bool,
    pub has_ended: bool,
    pub can_take_back: bool,
    pub has_way_out: bool,
    pub tap_flags: bool,
}

impl Situation {
    pub fn of(view: &View) -> Self {
        Self {
            guide: view.guide(),
            is_new: view.play().is_some_and(|play| !play.has_moved() && !play.is_over()),
            has_ended: view.has_ended(),
            can_take_back: view.games.can_take_back(),
            has_way_out: view.has_way_out(),
            tap_flags: view.status.tap_flags,
        }
    }

    /// In groups, each of which starts a row.
    pub fn buttons(&self, shared: &Shared) -> Vec<Vec<Button>> {
        let mut always = vec![
            shared.button(message!("Help"), "help", Action::Help),
            shared.button(message!("Menu"), "menu", Action::Menu),
        ];
        always.extend(shared.words.next_language().map(|next| Button {
            label: next.language_name(),
            ..Button::icon("Language", "language", Action::Language)
        }));
        let games =
            self.has_way_out.then(|| shared.button(message!("Games"), "shelf", Action::Shelf));
        let Some(guide) = self.guide else {
            return vec![games.into_iter().chain(always).collect()];
        };
        let mut switch = Vec::new();
        let mut first = vec![
            shared.button(message!("New game"), "new", Action::NewGame),
            shared.button(message!("Hint"), "hint", Action::Hint),
        ];
        if self.can_take_back || (guide.has_free_take_back && !self.has_ended) {
            let take_back = shared.button(message!("Take back"), "undo", Action::TakeBack);
            first.push(take_back.only_if(self.can_take_back));
        }
        if self.has_ended {
            let mut review = shared.button(message!("Review"), "review", Action::Review);
            review.shortcut = review.shortcut.or(shared.prompts().pad(Pad::X));
            switch = vec![
                shared.button(message!("Play again"), "again", Action::NewGame).lit_if(true),
                review,
            ];
            first.remove(0);
        } else if shared.has_finger() && guide.has_flags {
            let side = |name, icon, flags| {
                shared.button(name, icon, Action::TapFlags(flags)).lit_if(self.tap_flags == flags)
            };
            switch =
                vec![side(message!("Dig"), "spade", false), side(message!("Flag"), "flag", true)];
        }
        let lesson = self.is_new.then(|| {
            shared.button(message!("Show me how"), "teach", Action::Lesson).lit_if(shared.kiosk)
        });
        first.extend(games);
        first.append(&mut always);
        vec![Vec::from_iter(lesson), switch, first]
    }
}
