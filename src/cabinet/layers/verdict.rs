//! What there is to say after a game: how fast a win was, or whether a loss was luck.

use serde_json::{Map, Value};

use crate::cabinet::engine::Judgement;
use crate::cabinet::layer::{Commands, Layer, Notification, Remark};
use crate::cabinet::view::View;
use crate::play::{Answer, Job};

#[derive(Default)]
pub struct Verdict(Option<Judgement>);

impl Verdict {
    fn pronounce(&mut self, judgement: Option<Judgement>, view: &View, out: &mut Commands) {
        if let Some(Judgement::Known(text)) = &judgement {
            out.push(Notification::Judged(text.clone()));
            if !view.listing().shows_result {
                out.push(Notification::Notice(Remark::unasked(text)));
            }
        }
        self.0 = judgement;
    }
}

impl Layer for Verdict {
    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        if notification.changes_board() {
            self.0 = None;
        } else if let (Notification::Ended, Some(engine)) = (notification, view.engine()) {
            self.pronounce(engine.judge(None), view, out);
        }
    }

    fn job(&self) -> Option<&Job> {
        match self.0.as_ref()? {
            Judgement::Pending(job) => Some(job),
            Judgement::Known(_) => None,
        }
    }

    fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {
        self.pronounce(view.engine().and_then(|engine| engine.judge(Some(answer))), view, out);
    }

    fn report(&self, state: &mut Map<String, Value>, _: &View) {
        let text = match &self.0 {
            Some(Judgement::Known(text)) => Some(text.as_str()),
            _ => None,
        };
        state.insert("verdict".into(), text.into());
    }
}
