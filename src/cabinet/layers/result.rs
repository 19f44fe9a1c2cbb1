//! How a game ended, which stays in the panel until the next.

use serde_json::{Map, Value};

use super::parts::buttons::Situation;
use super::parts::visitor;
use crate::action::Action;
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands, Notice, Role, Status};
use crate::games::{Answer, Job, Marks, Report};
use crate::screens::Event;
use crate::settings::{Setting, Settings};
use crate::stored::{GameId, Header};
use crate::time::Ticks;
use crate::widgets::{ALARM, Block, SOFT, TEXT};
use crate::words::{Message, message, say};

/// How long a screen's own banner may hide a square that the result has marked.
const BANNER_SHOWS: Ticks = Ticks::from_seconds(2);

#[derive(Default)]
pub struct Results {
    ended: Option<Ended>,
}

struct Ended {
    game: GameId,
    job: Option<Job>,
    answer: Option<Answer>,
    is_in_front: bool,
    banner: Banner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Banner {
    Stays,
    GoesAt(Ticks),
    Gone,
}

impl Results {
    /// A finished game that was left for another, and come back to, has only its figures.
    fn judged(&self, view: &View) -> Option<Report> {
        let play = view.play().filter(|play| play.is_over() && view.role() == Role::Player)?;
        let ended = self.ended.as_ref().filter(|ended| ended.game == play.header().id);
        Some(play.ending_report(ended.and_then(|it| it.answer.as_ref()), view.words()))
    }

    fn is_a_mark_hidden(&self, view: &View) -> bool {
        let marks = shown_marks(&self.judged(view).unwrap_or_default(), view);
        marks.iter().any(|&(target, _)| view.is_covered(target))
    }

    /// Without a panel the verdict is said for a moment, unless the screen shows the result itself.
    fn announce(&self, view: &View, out: &mut Commands) {
        let is_needed =
            !view.has_panel() && !visitor::is_quick_loss(view) && !view.listing().shows_result;
        let Some(report) = self.judged(view) else { return };
        let is_unsaved = view.shared.is_unsaved && !view.has_panel();
        let unsaved = is_unsaved.then(|| say!(view.words(), "result-not-saved"));
        let lines = Vec::from_iter(report.verdict.filter(|_| is_needed).into_iter().chain(unsaved));
        if !lines.is_empty() {
            out.push(CabinetEvent::Notice(Notice::unasked(lines.join("\n"))));
        }
    }
}

/// The marks of the details need their words beside them. A screen that is wanted bare gets none.
fn shown_marks(report: &Report, view: &View) -> Marks {
    let has_details = view.shared.settings.details && view.has_panel();
    let details = report.detail_marks.iter().filter(|_| has_details);
    details.chain(report.marks.iter().filter(|_| view.wants_panel())).copied().collect()
}

/// A visitor who has lost at once gets a way on, and no figures.
fn oops(view: &View) -> Card {
    let [headline, advice] =
        [message!("oops"), message!("oops-advice")].map(|it| say!(view.words(), it));
    let mut card = Card { summary: Some(format!("{headline}\n{advice}")), ..Card::default() };
    if !view.has_panel() {
        card.buttons = Situation::of(view).visitors_moves(view.shared);
        card.buttons.push(vec![view.shared.button(message!("Menu"), "menu", Action::Menu)]);
    }
    Card {
        headline: Some(headline),
        blocks: vec![Block::Text(advice, TEXT)],
        is_modal: !view.has_panel(),
        ..card
    }
}

/// Why a game counts in no record.
fn caveat(header: Header) -> Option<Message> {
    match header {
        Header { assisted: true, .. } => Some(message!("was-assisted")),
        Header { daily: Some(_), .. } => Some(message!("was-daily")),
        Header { practice: true, .. } => Some(message!("was-known")),
        _ => None,
    }
}

impl Layer for Results {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.studying |=
            self.ended.as_ref().is_some_and(|it| it.is_in_front && it.banner == Banner::Gone);
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let reviews = event == Event::Flag && view.has_panel() && view.has_ended();
        if reviews {
            out.push(Action::Review);
        }
        Flow::taken_if(reviews)
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        if action == Action::Details {
            out.push(Command::Change(Setting::Details(!view.shared.settings.details)));
            // The player has read the screen's banner by now, and it may lie over a mark.
            self.ended.iter_mut().for_each(|ended| ended.banner = Banner::Gone);
        }
        Flow::taken_if(action == Action::Details)
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        if let Some(ended) = &mut self.ended {
            ended.is_in_front = view.play().is_some_and(|play| play.header().id == ended.game);
        }
        let Some(play) = view.play() else { return };
        match event {
            CabinetEvent::Judged => self.announce(view, out),
            CabinetEvent::Ended => {
                self.ended = Some(Ended {
                    game: play.header().id,
                    job: play.ending_job(),
                    answer: None,
                    is_in_front: true,
                    banner: Banner::Stays,
                });
                self.announce(view, out);
            }
            CabinetEvent::NewPlay => self.ended = None,
            _ => {}
        }
    }

    fn due(&self, _: &View) -> Option<Ticks> {
        let Banner::GoesAt(at) = self.ended.as_ref()?.banner else { return None };
        Some(at)
    }

    fn wake(&mut self, view: &View, _: &mut Commands) {
        let is_due = self.due(view).is_some_and(|at| view.now() >= at);
        if let Some(ended) = self.ended.as_mut().filter(|_| is_due) {
            ended.banner = Banner::Gone;
        }
    }

    fn job(&self) -> Option<&Job> {
        self.ended.as_ref()?.job.as_ref()
    }

    fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {
        if let Some(ended) = &mut self.ended {
            (ended.job, ended.answer) = (None, Some(answer.clone()));
        }
        let is_hidden = self.is_a_mark_hidden(view);
        if let Some(ended) = self.ended.as_mut().filter(|_| is_hidden) {
            ended.banner = Banner::GoesAt(view.now() + BANNER_SHOWS);
        }
        self.announce(view, out);
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let (Some(report), Some(play)) =
            (self.judged(view).filter(|_| view.has_ended()), view.play())
        else {
            return;
        };
        if visitor::is_quick_loss(view) {
            (content.marks, content.card) = (shown_marks(&report, view), oops(view));
            return;
        }
        let (words, has_details) = (view.words(), view.shared.settings.details);
        let mut blocks =
            Vec::from_iter(report.is_record.then(|| Block::Ribbon(say!(words, "new-best"))));
        let time = words.seconds(play.recording(view.screen_time()).elapsed().ms());
        blocks.push(Block::Text(say!(words, "time-taken", time = time), TEXT));
        let caveat = caveat(play.header()).or(report.caveat);
        blocks.extend(caveat.map(|caveat| Block::Small(say!(words, caveat), SOFT)));
        if view.shared.is_unsaved {
            blocks.push(Block::Text(say!(words, "result-not-saved"), ALARM));
        }
        content.marks = shown_marks(&report, view);
        if has_details {
            blocks.push(Block::Gap);
            blocks.extend(report.details);
        }
        content.card = Card {
            headline: Some(report.headline),
            blocks,
            summary: report.verdict,
            ..Card::default()
        };
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        state.insert("verdict".into(), self.judged(view).and_then(|it| it.verdict).into());
    }
}
