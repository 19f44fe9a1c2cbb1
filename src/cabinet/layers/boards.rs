//! Boards and positions that are played again, copied or pasted.

use crate::cabinet::Effect;
use crate::cabinet::bulletin::Bulletin;
use crate::cabinet::games::{GameCommand, Given, Role};
use crate::cabinet::layer::{Action, Commands, Flow, Layer, Notification};
use crate::cabinet::view::View;
use crate::cabinet::widgets::marks::Mark;
use crate::cabinet::words::say;
use crate::time::Ticks;

pub struct Boards;

impl Layer for Boards {
    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        let (Some(play), Some(engine)) = (view.play(), view.engine()) else { return Flow::Pass };
        match action {
            Action::SameBoard => {
                let start = Given::after(&play.recording(Ticks::ZERO), 0);
                out.push(GameCommand::Begin(play.header().game, start));
            }
            Action::CopyBoard => match engine.code() {
                Some(code) => {
                    out.push(Effect::Copy(code));
                    out.reply(say!(view.words(), "copied", input = view.shared.prompted().name()));
                }
                None => out.reply(say!(view.words(), "copy-later")),
            },
            Action::PasteBoard => out.push(Effect::Paste),
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        let (Notification::Pasted(text), Some(play), Some(engine)) =
            (notification, view.play(), view.engine())
        else {
            return;
        };
        let game = play.header().game;
        match engine.read_code(text, game, view.words()) {
            Ok(given) => out.push(GameCommand::Begin(game, given)),
            Err(why) => out.reply(why),
        }
    }

    fn post(&self, bulletin: &mut Bulletin, view: &View) {
        let start = view.engine().filter(|_| view.role() == Role::Player).and_then(|it| it.start());
        if let Some(start) = start {
            bulletin.marks = vec![(start, Mark::Good)];
            bulletin.remark = Some(say!(view.words(), "known-board"));
        }
    }
}
