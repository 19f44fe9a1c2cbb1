//! A recorded game in its own screen, with a timeline, and with what the solvers make of its moves.

mod controls;
mod open;
mod playback;

pub use playback::Pace;

use crate::action::{Action, ReviewControl};
use crate::cabinet::contract::{FRAME, Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{
    CabinetEvent, Commands, GameCommand, Output, ReplayCommand, Role, Status,
};
use crate::games::{Answer, Job};
use crate::input::{Button, Device, Pad};
use crate::screens::Event;
use crate::settings::Settings;
use crate::stored::Recording;
use crate::time::Ticks;
use crate::widgets::marks::Marker;
use crate::words::say;
use open::{Open, PULSE};

pub struct Reviewer {
    /// The replay that the program was started for, until it starts.
    named: Option<(Recording, Pace)>,
    open: Option<Open>,
    /// The review that waits while one of its mistakes is tried again.
    waiting: Option<Open>,
    exit: Exit,
    woken: Ticks,
}

/// Where closing it leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Exit {
    Game,
    /// So that the game behind stays paused.
    Menu,
    Quit,
}

impl Reviewer {
    pub fn new(named: Option<(Recording, Pace)>) -> Self {
        Self { named, open: None, waiting: None, exit: Exit::Game, woken: Ticks::ZERO }
    }

    /// A review that replaces another leaves by the same way.
    fn start(&mut self, game: Recording, pace: Pace, exit: Exit, out: &mut Commands) -> &mut Open {
        if self.open.is_none() && self.waiting.take().is_none() {
            self.exit = exit;
        }
        self.open.insert(Open::start(game, pace, out))
    }

    fn act_while_closed(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        // The game in front is the one that is meant, if it has ended.
        let ended = || view.games.front().recording().filter(|_| view.has_ended());
        match (action, view.games.last_game()) {
            (Action::SaveReplay, _) => out.extend(ended().map(save)),
            (Action::Watch, Some(last)) => {
                self.start(last.clone(), Pace::Watched, exit_for(view), out);
            }
            (Action::Review, _) if self.waiting.is_some() => {
                self.open = self.waiting.take();
                self.open.iter_mut().for_each(|open| open.resume(out));
            }
            (Action::Review, last) => match ended().or_else(|| last.cloned()) {
                Some(game) => {
                    let end = game.length();
                    self.start(game, Pace::Watched, exit_for(view), out).seek_in_game(end, out);
                }
                None => out.reply(say!(view.words(), "nothing-to-review")),
            },
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn obey(&mut self, control: ReviewControl, view: &View, out: &mut Commands) {
        let Some(open) = &mut self.open else { return };
        if control != ReviewControl::Close || open.shows_line() {
            open.obey(control, view, out);
        } else if self.exit == Exit::Quit {
            out.push(Action::Quit);
        } else {
            out.push(GameCommand::EndReplay);
            out.extend((self.exit == Exit::Menu).then_some(Action::Menu));
        }
    }
}

/// A game under way must not start to run as a review closes.
fn exit_for(view: &View) -> Exit {
    let is_under_way = view.play().is_some_and(|play| play.is_under_way());
    // A lesson or a puzzle hides the player's game, which may be under way.
    let may_run = is_under_way || matches!(view.role(), Role::Lesson | Role::Puzzle);
    if view.status.menu_open || may_run { Exit::Menu } else { Exit::Game }
}

fn save(game: Recording) -> Output {
    Output::SaveReplay(Box::new(game))
}

impl Layer for Reviewer {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.studying |=
            self.open.as_ref().is_some_and(|it| it.playback().pace() == Pace::Watched);
    }

    fn is_busy(&self, view: &View) -> bool {
        self.open.as_ref().is_some_and(|open| open.playback().is_playing(view))
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let Some(open) = &self.open else { return Flow::Pass };
        match (event, ReviewControl::of(event)) {
            // A controller has no button to spare, so at a mistake X tries that again.
            (Event::Flag, _) if open.offers(view).can_retry => {
                self.obey(ReviewControl::TryAgain, view, out)
            }
            (Event::Pad(Pad::Back), _) => out.push(Action::Odds),
            // It may be the start of a drag.
            (Event::Down(Button::Finger), _) if view.arrangement().viewport.is_some() => {}
            (_, Some(control)) => self.obey(control, view, out),
            (_, None) => {}
        }
        Flow::Taken
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        let Some(open) = &mut self.open else { return self.act_while_closed(action, view, out) };
        match action {
            Action::ControlReview(control) => self.obey(control, view, out),
            Action::SaveReplay => out.push(save(open.recording().clone())),
            Action::Seek(made) => open.seek_in_game(made, out),
            Action::Games | Action::Review => self.obey(ReviewControl::Close, view, out),
            Action::Hint | Action::Odds => {
                open.playback_mut().pause();
                open.tell_hint(out);
            }
            // A controller's Y has no new game to start here.
            Action::NewGame if view.shared.device() == Device::Controller => {
                let why = Action::ControlReview(ReviewControl::ShowWhy);
                out.push(if open.offers(view).has_why { why } else { Action::Hint });
            }
            Action::NewGame | Action::TakeBack | Action::Watch => {}
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        match (event, &mut self.open) {
            (CabinetEvent::Started, _) => {
                if let Some((recording, pace)) = self.named.take() {
                    self.start(recording, pace, Exit::Quit, out);
                }
            }
            (CabinetEvent::Replay(recording), _) => {
                self.start(Recording::clone(recording), Pace::Watched, exit_for(view), out);
            }
            (CabinetEvent::Opened { .. }, _) if view.role() != Role::Replay => {
                self.waiting = self.open.take().filter(|_| view.role() == Role::Puzzle);
            }
            (CabinetEvent::Opened { .. } | CabinetEvent::Moved, Some(open)) => {
                let [last, _] = open.playback().targets(view);
                out.extend(last.map(|last| GameCommand::Replay(ReplayCommand::PointOut(last))));
                open.analyse(view);
            }
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        // A panel may appear at any time, and then wants the analysis.
        let open = self.open.as_ref()?;
        if open.next_job(view).is_some() || (self.is_busy(view) && view.status.is_live()) {
            return Some(view.now() + FRAME);
        }
        open.job().map(|_| view.now() + view.now().until_next(PULSE))
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        let span = view.now() - std::mem::replace(&mut self.woken, view.now());
        let Some(open) = &mut self.open else { return };
        open.analyse(view);
        if open.playback().is_playing(view) && view.status.is_live() {
            open.playback_mut().run(span, view, out);
        }
    }

    fn job(&self) -> Option<&Job> {
        self.open.as_ref()?.job()
    }

    fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {
        self.open.iter_mut().for_each(|open| open.answer(answer, view, out));
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let watched = self.open.iter().filter(|open| open.playback().pace() == Pace::Watched);
        watched.for_each(|open| open.post(content, view));
    }

    /// A pointer at rest would only hide what is being studied.
    fn draw(&self, marker: &mut Marker, view: &View) {
        let moving =
            self.open.as_ref().filter(|it| !it.playback().is_paused() && !view.status.menu_open);
        let at = moving.and_then(|open| open.playback().pointer(view));
        if let Some((pointer, at)) = view.screen().pointer(&view.context()).zip(at) {
            marker.pointer(pointer, at);
        }
    }
}
