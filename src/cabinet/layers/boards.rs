//! Boards and positions that are played again, copied or pasted.

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, GameCommand, Output};
use crate::games::{Advice, GuestGame, read_code};
use crate::screens::ScreenId;
use crate::stored::Game;
use crate::time::Ticks;
use crate::words::{message, say};

pub struct Boards;

impl Layer for Boards {
    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match (action, view.play()) {
            (Action::SameBoard, Some(play)) => {
                let start = GuestGame::after(&play.recording(Ticks::ZERO), 0);
                out.push(GameCommand::PlayGuest(play.header().game, start));
            }
            (Action::CopyBoard, Some(play)) => match play.code() {
                Some(code) => {
                    out.push(Output::Copy(code));
                    let key = if view.shared.in_browser() {
                        message!("copied-link")
                    } else {
                        message!("copied")
                    };
                    out.reply(say!(view.words(), key, input = view.shared.prompted().name()));
                }
                None => out.reply(say!(view.words(), "copy-later")),
            },
            (Action::PasteBoard, _) => out.push(Output::Paste),
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    /// On a shelf a text opens the first game there that can read it.
    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        let CabinetEvent::Pasted(text) = event else { return };
        let is_here = |&&game: &&Game| ScreenId::Game(game).is_within(view.games.front().id());
        let read =
            |&game: &Game| Ok(GameCommand::PlayGuest(game, read_code(game, text, view.words())?));
        match view.shared.offered.iter().filter(is_here).map(read).min_by_key(Result::is_err) {
            Some(Ok(begin)) => out.push(begin),
            Some(Err::<_, String>(why)) => out.reply(why),
            None => {}
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let prompt =
            view.play().filter(|_| view.is_players()).and_then(|it| it.prompt(view.words()));
        if let Some(Advice { text, marks, .. }) = prompt {
            content.marks = marks;
            // The menu would show a notice in place of its own explanations, for as long as it stood.
            if !view.status.menu_open {
                content.notice = Some(text);
            }
        }
    }
}
