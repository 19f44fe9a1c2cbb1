//! The buttons of a kiosk's panel: the one thing to do next, large, and little else.

use super::buttons::Situation;
use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::state::Shared;
use crate::gfx::Rect;
use crate::input::Device;
use crate::stored::Ending;
use crate::time::Ticks;
use crate::widgets::{Button, Emphasis};
use crate::words::message;

/// Whoever hits a mine within this time has probably not understood the game yet.
const QUICK_LOSS: Ticks = Ticks::from_seconds(60);
/// In dots.
pub const SIGN_MARGIN: i32 = 5;

/// The top of a room, which attract mode keeps for its sign and a margin around that.
pub fn sign_room(mut room: Rect) -> Rect {
    const SHARE: i32 = 4;
    room.take_top(room.w.min(room.h) / SHARE + 2 * SIGN_MARGIN)
}

pub fn is_quick_loss(view: &View) -> bool {
    let play = view.play().filter(|play| play.progress().ending == Some(Ending::Lost));
    view.shared.kiosk
        && view.guide().is_some_and(|guide| guide.has_flags)
        && play.is_some_and(|play| play.recording(view.screen_time()).elapsed() < QUICK_LOSS)
}

/// One for each language that the operator lists, if there are several. Its name is the language's own.
pub fn languages(shared: &Shared) -> Vec<Button> {
    let button = |(place, name): (usize, &'static str)| Button {
        label: name.to_owned(),
        icon: None,
        emphasis: if name == shared.words.language_name() {
            Emphasis::Chosen
        } else {
            Emphasis::Plain
        },
        is_minor: true,
        ..Button::icon(name, "", Action::ChooseLanguage(place))
    };
    shared.words.listed_names().enumerate().map(button).collect()
}

/// What stays on offer in a lesson and in attract mode.
pub fn always(shared: &Shared) -> Vec<Vec<Button>> {
    vec![vec![about(shared)], languages(shared)]
}

fn about(shared: &Shared) -> Button {
    Button {
        is_minor: true,
        ..shared.button(message!("About this exhibit"), "info", Action::About)
    }
}

impl Situation {
    /// After the first dig, a finger's switch has the place of `Show me how`.
    fn shows_switch(&self, shared: &Shared) -> bool {
        shared.has_finger() && !self.is_untouched && self.guide.is_some_and(|guide| guide.has_flags)
    }

    /// What there is to do about the game itself.
    pub fn visitors_moves(&self, shared: &Shared) -> Vec<Vec<Button>> {
        let large = |button| Button { is_large: true, ..button };
        let lesson = shared.button(message!("Show me how"), "teach", Action::Lesson);
        let take_back = self
            .can_take_back
            .then(|| shared.button(message!("Take back"), "undo", Action::TakeBack));
        let again = shared.button(message!("Play again"), "again", Action::NewGame);
        let review = shared.button(message!("Review"), "review", Action::Review);
        let new_game = shared.button(message!("New game"), "new", Action::NewGame);
        let mut usual = vec![new_game, shared.button(message!("Hint"), "hint", Action::Hint)];
        usual.extend(self.tilt(shared));
        // A stick's one button plays again, and it starts on whatever is lit.
        let has_stick = shared.device() == Device::Stick;
        match self.ending {
            _ if self.guide.is_none() => Vec::new(),
            Some(_) if self.is_quick_loss => vec![
                Vec::from_iter(take_back.map(|it| large(it).lit_if(!has_stick))),
                vec![lesson, again.lit_if(has_stick)],
            ],
            Some(Ending::Won) => vec![vec![again.lit_if(true), review]],
            Some(_) => vec![
                vec![again.lit_if(true), review],
                take_back.into_iter().chain([lesson]).collect(),
            ],
            None if self.is_untouched => {
                vec![vec![large(lesson).lit_if(true)], take_back.into_iter().chain(usual).collect()]
            }
            None if self.shows_switch(shared) => vec![self.dig_and_flag(shared).into(), usual],
            None => vec![[lesson.lit_if(true)].into_iter().chain(take_back).collect(), usual],
        }
    }

    pub(super) fn visitors_buttons(&self, shared: &Shared) -> Vec<Vec<Button>> {
        let others = [
            Some(about(shared)),
            self.has_way_out.then(|| shared.button(message!("Games"), "shelf", Action::Games)),
            self.guide.map(|_| shared.button(message!("Help"), "help", Action::Help)),
            Some(shared.button(message!("Menu"), "menu", Action::Menu)),
        ];
        let others = others.into_iter().flatten().map(|it| Button { is_minor: true, ..it });
        [self.visitors_moves(shared), vec![others.collect(), languages(shared)]].concat()
    }
}
