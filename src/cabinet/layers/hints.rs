//! Hints and odds: asked of a solver, drawn on the board, and gone with the next move.

use serde_json::{Map, Value};

use crate::cabinet::engine::Advisor;
use crate::cabinet::games::{GameCommand, NO_RECORD, Role};
use crate::cabinet::layer::{Action, Commands, Flow, Layer, Notification, Remark};
use crate::cabinet::view::View;
use crate::gfx::Frame;
use crate::play::{Answer, Job};
use crate::screens::{Spot, Target, spot_at};

#[derive(Default)]
pub struct Hints {
    asked: Option<(Kind, Progress)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Hint,
    Odds,
}

enum Progress {
    Waiting(Job),
    Answered(Answer),
}

impl Hints {
    fn advisor<'a>(&'a self, view: &View<'a>) -> Option<Box<dyn Advisor + 'a>> {
        let (_, Progress::Answered(answer)) = self.asked.as_ref()? else { return None };
        view.engine()?.advisor(answer)
    }
}

/// The board's targets, unless a menu, a requester or a pause is in front of them.
fn open_board(view: &View) -> Option<Vec<Spot>> {
    let spots = view.screen_spots();
    let is_covered = spots.iter().any(|spot| spot.target == Target::Cover);
    let has_board = spots.iter().any(|spot| spot.target.is_board());
    (has_board && !is_covered && !view.status.paused).then_some(spots)
}

/// The square under the pointer, or the cursor's if the keys were used last.
fn pointed(spots: &[Spot], view: &View) -> Option<Target> {
    let under = spot_at(spots, view.context().pointer).map(|spot| spot.target);
    let under = under.filter(|target| target.is_board() && view.shared.controls.pointer_leads());
    under.or(view.screen().cursor())
}

impl Layer for Hints {
    /// Asking for what is already showing puts it away.
    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        let kind = match action {
            Action::Hint => Kind::Hint,
            Action::Odds => Kind::Odds,
            _ => return Flow::Pass,
        };
        let Some(engine) = view.engine().filter(|_| view.role() == Role::Player) else {
            return Flow::Pass;
        };
        if self.asked.take().is_some_and(|(showing, _)| showing == kind) && !view.status.menu_open {
            return Flow::Taken;
        }
        match engine.hint_job() {
            Ok(job) => {
                out.push(GameCommand::Assist);
                out.push(Notification::Hush);
                self.asked = Some((kind, Progress::Waiting(job)));
            }
            Err(why) => out.reply(why),
        }
        Flow::Taken
    }

    fn notify(&mut self, notification: &Notification, _: &View, _: &mut Commands) {
        if notification.changes_board() {
            self.asked = None;
        }
    }

    fn job(&self) -> Option<&Job> {
        match self.asked.as_ref()? {
            (_, Progress::Waiting(job)) => Some(job),
            (_, Progress::Answered(_)) => None,
        }
    }

    fn answer(&mut self, answer: &Answer, _: &View, _: &mut Commands) {
        if let Some((_, progress)) = &mut self.asked {
            *progress = Progress::Answered(answer.clone());
        }
    }

    fn remark(&self, view: &View) -> Option<Remark> {
        let ((kind, progress), spots) = (self.asked.as_ref()?, open_board(view)?);
        let words = match (self.advisor(view), kind, progress) {
            (Some(advisor), Kind::Hint, _) => advisor.hint(),
            (Some(advisor), Kind::Odds, _) => advisor.odds(pointed(&spots, view)),
            (None, _, Progress::Waiting(_)) => "Thinking...".to_owned(),
            (None, _, Progress::Answered(_)) => "This field is too tangled to work out.".to_owned(),
        };
        // A second line of the advisor's leaves room only for the short form.
        let has_two_lines = words.contains('\n');
        Some(Remark::reply(if has_two_lines {
            words + " No record."
        } else {
            format!("{words}\n{NO_RECORD}")
        }))
    }

    fn mark(&self, frame: &mut Frame, view: &View) {
        let (Some((kind, _)), Some(advisor)) = (&self.asked, self.advisor(view)) else { return };
        let Some(spots) = open_board(view) else { return };
        match kind {
            Kind::Hint => advisor.draw_hint(frame, &spots, view.dot()),
            Kind::Odds => advisor.draw_odds(frame, &spots, view.dot()),
        }
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        let hint = self.advisor(view).map(|advisor| advisor.choice().to_string());
        state.insert("hint".into(), hint.into());
    }
}
