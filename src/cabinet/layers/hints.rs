//! Hints and odds: asked of a solver, marked on the board, and gone with the next move.

use serde_json::{Map, Value};

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, GameCommand, Role, Status};
use crate::games::{Advice, Answer, Job, Play, Question};
use crate::settings::Settings;
use crate::time::Ticks;
use crate::widgets::{Spot, Target, spot_at};
use crate::words::say;

#[derive(Default)]
pub struct Hints {
    asked: Option<Asked>,
}

struct Asked {
    question: Question,
    /// On a finished board, the game before its last move, which is what the advice is about.
    earlier: Option<Box<dyn Play>>,
    job: Option<Job>,
    /// The best so far. There may be a job for a better one.
    answer: Option<Answer>,
}

impl Asked {
    fn play<'a>(&'a self, view: &View<'a>) -> Option<&'a dyn Play> {
        self.earlier.as_deref().or(view.play())
    }

    fn advice(&self, pointed: Option<Target>, view: &View) -> Option<Advice> {
        let (play, answer) = (self.play(view)?, self.answer.as_ref()?);
        if self.question == Question::Odds {
            play.odds(answer, pointed, view.words())
        } else {
            play.hint(answer, view.words())
        }
    }
}

fn before_last_move(view: &View) -> Option<Box<dyn Play>> {
    let has_hints = view.guide()?.has_hints_at_end;
    let recording = view.play().filter(|play| play.is_over() && has_hints)?.recording(Ticks::ZERO);
    recording.cut(recording.length().checked_sub(1)?).replayed()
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
        let question = if action == Action::Odds { Question::Odds } else { Question::Hint };
        let was_showing = self.asked.take().is_some_and(|asked| asked.question == question);
        if was_showing && !view.status.menu_open {
            return Flow::Pass;
        }
        let asked = Asked { question, earlier: before_last_move(view), job: None, answer: None };
        let in_retrospect = view.role() == Role::Replay || asked.earlier.is_some();
        match asked.play(view).map(|play| play.hint_job(in_retrospect)) {
            Some(Ok(job)) => {
                out.push(GameCommand::Assist);
                out.push(CabinetEvent::ClearNotice);
                self.asked = Some(Asked { job: Some(job), ..asked });
            }
            Some(Err(why)) => out.reply(say!(view.words(), why)),
            None => {}
        }
        Flow::Pass
    }

    fn observe(&mut self, event: &CabinetEvent, _: &View, _: &mut Commands) {
        if event.changes_board() {
            self.asked = None;
        }
        if let (CabinetEvent::ReviewsHint(answer), Some(asked)) = (event, &mut self.asked)
            && asked.question == Question::Hint
        {
            (asked.job, asked.answer) = (None, Some(Answer::clone(answer)));
        }
    }

    fn job(&self) -> Option<&Job> {
        self.asked.as_ref()?.job.as_ref()
    }

    fn answer(&mut self, answer: &Answer, view: &View, _: &mut Commands) {
        let Some(asked) = &mut self.asked else { return };
        let further = asked.play(view).and_then(|it| it.further_job(asked.question, answer));
        asked.job = further.filter(|further| asked.job.as_ref() != Some(further));
        asked.answer = Some(answer.clone());
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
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
        content.notice = Some([text].into_iter().chain(footnote).collect::<Vec<_>>().join("\n"));
        content.marks = marks;
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        let advice = self.asked.as_ref().and_then(|asked| asked.advice(None, view));
        // A puzzle may have given its own.
        let hint = state.entry("hint").or_insert(Value::Null);
        advice.into_iter().for_each(|advice| *hint = advice.choice.to_string().into());
    }
}
