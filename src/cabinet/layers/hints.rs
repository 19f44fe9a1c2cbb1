//! Hints and odds: asked of a solver, marked on the board, and gone with the next move.

use serde_json::{Map, Value};

use crate::cabinet::bulletin::Bulletin;
use crate::cabinet::engine::{Advice, Engine, engine};
use crate::cabinet::games::{GameCommand, Role};
use crate::cabinet::layer::{Action, Commands, Flow, Layer, Notification};
use crate::cabinet::view::{Status, View};
use crate::cabinet::words::say;
use crate::play::{Answer, Job, Play, Settings};
use crate::screens::{Spot, Target, spot_at};
use crate::time::Ticks;

#[derive(Default)]
pub struct Hints {
    asked: Option<Asked>,
}

struct Asked {
    wants_odds: bool,
    /// On a finished board, the game before its last move, which is what the advice is about.
    earlier: Option<Play>,
    job: Option<Job>,
    /// The best so far. There may be a job for a better one.
    answer: Option<Answer>,
}

impl Asked {
    fn engine<'a>(&'a self, view: &View<'a>) -> Option<&'a dyn Engine> {
        self.earlier.as_ref().map(|play| engine(play.as_ref())).or(view.engine())
    }

    fn advice(&self, pointed: Option<Target>, view: &View) -> Option<Advice> {
        let (engine, answer) = (self.engine(view)?, self.answer.as_ref()?);
        if self.wants_odds {
            engine.odds(answer, pointed, view.words())
        } else {
            engine.hint(answer, view.words())
        }
    }
}

fn before_last_move(view: &View) -> Option<Play> {
    let recording = view.play().filter(|play| play.is_over())?.recording(Ticks::ZERO);
    Play::restore(&recording.cut(recording.length().checked_sub(1)?), Ticks::ZERO).ok()
}

/// The square under the pointer, or the cursor's if the keys were used last.
fn pointed(spots: &[Spot], view: &View) -> Option<Target> {
    let under = spot_at(spots, view.context().pointer).map(|spot| spot.target);
    let under = under.filter(|target| target.is_board());
    if view.shared.controls.pointer_leads() { under } else { view.screen().cursor() }
}

impl Layer for Hints {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.studying |= self.asked.is_some();
    }

    /// Asking for what is already showing puts it away. A review hears of it too, and pauses.
    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        let (Action::Hint | Action::Odds, Some(_)) = (action, view.play()) else {
            return Flow::Pass;
        };
        let wants_odds = action == Action::Odds;
        let was_showing = self.asked.take().is_some_and(|asked| asked.wants_odds == wants_odds);
        if was_showing && !view.status.menu_open {
            return Flow::Pass;
        }
        let asked = Asked { wants_odds, earlier: before_last_move(view), job: None, answer: None };
        let in_retrospect = view.role() == Role::Replay || asked.earlier.is_some();
        match asked.engine(view).map(|engine| engine.hint_job(in_retrospect)) {
            Some(Ok(job)) => {
                out.push(GameCommand::Assist);
                out.push(Notification::Hush);
                self.asked = Some(Asked { job: Some(job), ..asked });
            }
            Some(Err(why)) => out.reply(say!(view.words(), why)),
            None => {}
        }
        Flow::Pass
    }

    fn notify(&mut self, notification: &Notification, _: &View, _: &mut Commands) {
        if notification.changes_board() {
            self.asked = None;
        }
    }

    fn job(&self) -> Option<&Job> {
        self.asked.as_ref()?.job.as_ref()
    }

    fn answer(&mut self, answer: &Answer, view: &View, _: &mut Commands) {
        let Some(asked) = &mut self.asked else { return };
        let further = asked.engine(view).and_then(|it| it.further_job(answer, asked.wants_odds));
        asked.job = further.filter(|further| asked.job.as_ref() != Some(further));
        asked.answer = Some(answer.clone());
    }

    fn post(&self, bulletin: &mut Bulletin, view: &View) {
        let Some((asked, spots)) =
            self.asked.as_ref().and_then(|it| Some((it, view.open_board()?)))
        else {
            return;
        };
        let words = view.words();
        let (text, marks) = match asked.advice(pointed(&spots, view), view) {
            Some(Advice { text, marks, .. }) => (text, marks),
            None if asked.job.is_some() => (say!(words, "thinking"), Vec::new()),
            None => (say!(words, "too-tangled"), Vec::new()),
        };
        let footnote = match (view.role(), &asked.earlier) {
            (_, Some(_)) => Some(say!(words, "before-last-move")),
            (Role::Player, None) => Some(say!(words, "no-record")),
            _ => None,
        };
        bulletin.remark = Some([text].into_iter().chain(footnote).collect::<Vec<_>>().join("\n"));
        bulletin.marks = marks;
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        let advice = self.asked.as_ref().and_then(|asked| asked.advice(None, view));
        state.insert("hint".into(), advice.map(|advice| advice.choice.to_string()).into());
    }
}
