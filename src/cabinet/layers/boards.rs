//! Boards and positions that are played again, copied or pasted.

use crate::cabinet::Output;
use crate::cabinet::bulletin::Bulletin;
use crate::cabinet::engine::read_code;
use crate::cabinet::games::{GameCommand, Given, Role};
use crate::cabinet::layer::{Action, Commands, Flow, Layer, Notification};
use crate::cabinet::listing::is_within;
use crate::cabinet::view::View;
use crate::cabinet::widgets::marks::Mark;
use crate::cabinet::words::say;
use crate::play::Game;
use crate::screens::ScreenId;
use crate::time::Ticks;

pub struct Boards;

impl Layer for Boards {
    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match (action, view.play().zip(view.engine())) {
            (Action::SameBoard, Some((play, _))) => {
                let start = Given::after(&play.recording(Ticks::ZERO), 0);
                out.push(GameCommand::PlayGuest(play.header().game, start));
            }
            (Action::CopyBoard, Some((_, engine))) => match engine.code() {
                Some(code) => {
                    out.push(Output::Copy(code));
                    let key = if view.shared.in_browser() { "copied-link" } else { "copied" };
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
    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        let Notification::Pasted(text) = notification else { return };
        let is_here = |&&game: &&Game| is_within(ScreenId::Game(game), view.games.front().id());
        let read =
            |&game: &Game| Ok(GameCommand::PlayGuest(game, read_code(game, text, view.words())?));
        match view.shared.offered.iter().filter(is_here).map(read).min_by_key(Result::is_err) {
            Some(Ok(begin)) => out.push(begin),
            Some(Err::<_, String>(why)) => out.reply(why),
            None => {}
        }
    }

    fn post(&self, bulletin: &mut Bulletin, view: &View) {
        let start = view.engine().filter(|_| view.role() == Role::Player).and_then(|it| it.start());
        if let Some(start) = start {
            bulletin.marks = vec![(start, Mark::Good)];
            // The menu would show a remark in place of its own explanations, for as long as it stood.
            if !view.status.menu_open {
                bulletin.remark = Some(say!(view.words(), "known-board"));
            }
        }
    }
}
