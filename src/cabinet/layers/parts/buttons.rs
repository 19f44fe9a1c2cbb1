//! The buttons that the panel offers in a game or on a shelf.

use super::visitor;
use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::state::Shared;
use crate::games::{Guide, Play, back_end};
use crate::input::Pad;
use crate::stored::Ending;
use crate::widgets::Button;
use crate::words::message;

/// What decides which buttons there are.
#[derive(Default)]
pub struct Situation {
    /// A shelf has none.
    pub guide: Option<&'static Guide>,
    /// The player has yet to win this game. In a kiosk that is everyone.
    pub is_newcomer: bool,
    /// Once the last move has been shown.
    pub ending: Option<Ending>,
    /// The player has made no move.
    pub is_untouched: bool,
    pub is_quick_loss: bool,
    pub can_take_back: bool,
    /// Today's board is offered between games, and so is practice once a game has been played.
    pub offers_daily: bool,
    pub offers_practice: bool,
    pub has_way_out: bool,
    pub tap_flags: bool,
    /// Whether tilting moves the cursor, if a finger can switch that on.
    pub is_tilted: Option<bool>,
}

impl Situation {
    pub fn of(view: &View) -> Self {
        let has_been_won =
            |play: &dyn Play| back_end(play.header().game).has_been_won(&view.shared.records);
        // Under a finger a new field may have only a bar, so there its result offers them too.
        let may_lack_panel =
            view.shared.has_finger() && view.guide().is_some_and(|it| it.has_flags);
        let is_between_games =
            |play: &&dyn Play| !play.has_moved() || (may_lack_panel && view.has_ended());
        let play = view.play().filter(|_| !view.shared.kiosk).filter(is_between_games);
        let header = play.map(|play| play.header());
        Self {
            offers_daily: header.is_some_and(|it| it.game.has_daily() && it.daily.is_none()),
            offers_practice: header.is_some() && view.games.last_game().is_some(),
            guide: view.guide(),
            is_newcomer: view.shared.kiosk || !view.play().is_some_and(has_been_won),
            ending: view
                .play()
                .filter(|_| view.has_ended())
                .and_then(|play| play.progress().ending),
            is_untouched: view.play().is_some_and(|play| !play.has_moved()),
            is_quick_loss: visitor::is_quick_loss(view),
            can_take_back: view.games.can_take_back(),
            has_way_out: view.has_way_out(),
            tap_flags: view.tap_flags(),
            is_tilted: view.screen().is_tilted().filter(|_| view.shared.can_tilt()),
        }
    }

    pub fn offers_lesson(&self) -> bool {
        self.is_newcomer && self.ending.is_none()
    }

    /// The two sides of a finger's switch. While tilting moves the cursor, they act there instead.
    pub fn dig_and_flag(&self, shared: &Shared) -> [Button; 2] {
        [(message!("Dig"), "spade", false), (message!("Flag"), "flag", true)].map(
            |(name, icon, flags)| {
                let is_tilted = self.is_tilted == Some(true);
                let action =
                    if is_tilted { Action::AtCursor { flags } } else { Action::TapFlags(flags) };
                let button =
                    shared.button(name, icon, action).lit_if(!is_tilted && self.tap_flags == flags);
                Button { is_large: true, ..button }
            },
        )
    }

    pub fn tilt(&self, shared: &Shared) -> Option<Button> {
        Some(shared.button(message!("Tilt"), "tilt", Action::Tilt).lit_if(self.is_tilted?))
    }

    fn training(&self, shared: &Shared) -> Vec<Button> {
        let daily = shared.button(message!("Daily"), "star", Action::Daily);
        let daily = self.offers_daily.then_some(Button { name: "Today's board", ..daily });
        let practise = shared.button(message!("Practise"), "review", Action::Practise);
        daily.into_iter().chain(self.offers_practice.then_some(practise)).collect()
    }

    /// In groups, each of which starts a row.
    pub fn buttons(&self, shared: &Shared) -> Vec<Vec<Button>> {
        if shared.kiosk {
            return self.visitors_buttons(shared);
        }
        let take_back = shared.button(message!("Take back"), "undo", Action::TakeBack);
        let (mut groups, mut last) = (Vec::new(), Vec::new());
        match (self.guide, self.ending) {
            (None, _) => {}
            (Some(_), Some(ending)) => {
                let mut review = shared.button(message!("Review"), "review", Action::Review);
                review.shortcut = review.shortcut.or(shared.prompts().pad(Pad::X));
                let again = shared.button(message!("Play again"), "again", Action::NewGame);
                groups.extend([self.training(shared), vec![again.lit_if(true), review]]);
                last.extend((self.can_take_back && ending != Ending::Won).then_some(take_back));
                last.push(shared.button(message!("Same board"), "again", Action::SameBoard));
                let share = shared.button(message!("Share"), "copy", Action::CopyBoard);
                last.push(share);
                last.push(shared.button(message!("Details"), "records", Action::Details));
            }
            (Some(guide), None) => {
                let lesson = shared.button(message!("Show me how"), "teach", Action::Lesson);
                let lesson = self.offers_lesson().then_some(lesson);
                groups.push(lesson.into_iter().chain(self.training(shared)).collect());
                if shared.has_finger() && guide.has_flags {
                    groups.push(self.dig_and_flag(shared).into());
                }
                last.push(shared.button(message!("New game"), "new", Action::NewGame));
                last.push(shared.button(message!("Hint"), "hint", Action::Hint));
                last.extend(self.tilt(shared));
                if self.can_take_back || guide.has_free_take_back {
                    last.push(take_back.only_if(self.can_take_back));
                }
            }
        }
        last.extend(
            self.has_way_out.then(|| shared.button(message!("Games"), "shelf", Action::Games)),
        );
        // A result has enough buttons, and takes `Help` only to fill its last row.
        if self.ending.is_none() || last.len().is_multiple_of(2) {
            last.push(shared.button(message!("Help"), "help", Action::Help));
        }
        last.push(shared.button(message!("Menu"), "menu", Action::Menu));
        groups.extend([last, visitor::languages(shared)]);
        groups
    }
}
