//! Boards and positions that are played again, copied or pasted, and today's board.

use serde_json::{Map, Value};

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, GameCommand, Output};
use crate::games::{GuestGame, Play, daily, read_code};
use crate::screens::ScreenId;
use crate::stored::Game;
use crate::time::Ticks;
use crate::words::{message, say};

pub struct Boards;

fn to_share(play: &dyn Play, view: &View) -> Option<Output> {
    let Some(day) = play.header().daily else { return play.code().map(Output::Copy) };
    let result = daily::result_line(play, view.listing().title, day, view.words());
    Some(Output::Share { result, link: daily::link(play.header().game, day) })
}

impl Layer for Boards {
    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match (action, view.play()) {
            (Action::SameBoard, Some(play)) => {
                let start = GuestGame::after(&play.recording(Ticks::ZERO), 0);
                out.push(GameCommand::PlayGuest(play.header().game, start));
            }
            (Action::Daily, _) => out.push(Output::AskDate),
            (Action::CopyBoard, Some(play)) => match to_share(play, view) {
                Some(copy) => {
                    out.push(copy);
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
        if let Some((text, marks)) = prompt {
            content.marks = marks;
            // The menu would show a notice in place of its own explanations, for as long as it stood.
            if !view.status.menu_open {
                content.notice = Some(text);
            }
        }
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        let day = view.play().and_then(|play| play.header().daily);
        state.insert("daily".into(), day.map(|day| day.to_string()).into());
    }
}
