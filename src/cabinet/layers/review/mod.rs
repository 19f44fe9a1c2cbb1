//! A recorded game in its own screen, with a timeline, and with what the solvers make of its moves.

mod controls;
mod playback;

pub use playback::Pace;

use crate::action::{Action, ReviewControl};
use crate::cabinet::contract::{Card, FRAME, Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{
    CabinetEvent, Commands, GameCommand, Output, ReplayCommand, Role, Status,
};
use crate::games::{Answer, Commentary, GuestGame, Job, Moment, Review, back_end};
use crate::input::{Button, Device, Pad};
use crate::screens::Event;
use crate::settings::Settings;
use crate::stored::Recording;
use crate::time::Ticks;
use crate::widgets::Timeline;
use crate::widgets::marks::Marker;
use crate::words::say;
use playback::Playback;

pub struct Reviewer {
    /// The replay that the program was started for, until it starts.
    named: Option<(Recording, Pace)>,
    open: Option<Open>,
    woken: Ticks,
}

struct Open {
    playback: Playback,
    exit: Exit,
    /// How many of the back end's jobs have been answered, and what came of the last.
    rounds: usize,
    review: Option<Box<dyn Review>>,
    job: Option<Job>,
}

/// Where closing it leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Exit {
    Game,
    /// So that the game behind stays paused.
    Menu,
    Quit,
}

impl Open {
    fn commentary(&self, view: &View) -> Option<Commentary> {
        Some(self.review.as_ref()?.commentary(self.playback.made(), view.words()))
    }

    /// The mistakes nearest to the present move, before it and after it.
    fn mistakes(&self, moments: &[Moment]) -> [Option<usize>; 2] {
        let mistakes = || moments.iter().filter(|moment| moment.is_mistake).map(|it| it.before);
        let made = self.playback.made();
        [mistakes().rfind(|&before| before < made), mistakes().find(|&before| before > made)]
    }

    /// Nothing of the analysis shows in a replay that plays with no panel, so none is done.
    fn next_job(&self, view: &View) -> Option<Job> {
        let is_seen = self.playback.pace() == Pace::Watched
            && (view.has_panel() || self.playback.is_paused());
        let is_exact = self.review.as_ref().is_some_and(|review| review.is_exact());
        let game = Some(self.playback.recording())
            .filter(|_| is_seen && !is_exact && self.job.is_none())?;
        back_end(game.game()).review_jobs(game).into_iter().nth(self.rounds)
    }

    fn analyse(&mut self, view: &View) {
        if let Some(job) = self.next_job(view) {
            self.job = Some(job);
        }
    }
}

impl Reviewer {
    pub fn new(named: Option<(Recording, Pace)>) -> Self {
        Self { named, open: None, woken: Ticks::ZERO }
    }

    /// A review that replaces another leaves by the same way.
    fn start(
        &mut self,
        recording: Recording,
        pace: Pace,
        exit: Exit,
        out: &mut Commands,
    ) -> &mut Open {
        let exit = self.open.as_ref().map_or(exit, |open| open.exit);
        let playback = Playback::start(recording, pace, out);
        self.open.insert(Open { playback, exit, rounds: 0, review: None, job: None })
    }

    fn act_while_closed(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        // The game in front is the one that is meant, if it has ended.
        let ended = || view.games.front().recording().filter(|_| view.has_ended());
        match (action, view.games.last_game()) {
            (Action::SaveReplay, _) => out.extend(ended().map(save)),
            (Action::Watch, Some(last)) => {
                self.start(last.clone(), Pace::Watched, exit_for(view), out);
            }
            (Action::Review, last) => match ended().or_else(|| last.cloned()) {
                Some(game) => {
                    let Open { playback, .. } =
                        self.start(game, Pace::Watched, exit_for(view), out);
                    playback.seek(playback.length(), out);
                }
                None => out.reply(say!(view.words(), "nothing-to-review")),
            },
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn obey(&mut self, control: ReviewControl, view: &View, out: &mut Commands) {
        let Some(open) = &mut self.open else { return };
        let mistakes = || open.mistakes(&open.commentary(view).unwrap_or_default().moments);
        let (made, length) = (open.playback.made(), open.playback.length());
        let place = match control {
            ReviewControl::Start => Some(0),
            ReviewControl::Back => Some(made.saturating_sub(1)),
            ReviewControl::Forward => Some(made + 1),
            ReviewControl::End => Some(length),
            ReviewControl::PreviousMistake => Some(mistakes()[0].unwrap_or(made)),
            ReviewControl::NextMistake => Some(mistakes()[1].unwrap_or(made)),
            _ => None,
        };
        match (control, place) {
            (_, Some(place)) => open.playback.seek(place, out),
            (ReviewControl::Pause, _) => open.playback.toggle(view, out),
            (ReviewControl::Speed, _) => open.playback.cycle_speed(),
            (ReviewControl::Faster, _) => open.playback.change_speed(1),
            (ReviewControl::Slower, _) => open.playback.change_speed(-1),
            (ReviewControl::PlayFromHere, _) if open.playback.can_be_played_on(view) => {
                let game = open.playback.recording();
                out.push(GameCommand::PlayGuest(game.game(), GuestGame::after(game, made)));
                out.reply(say!(view.words(), "playing-from-here"));
            }
            (ReviewControl::Close, _) if open.exit == Exit::Quit => out.push(Action::Quit),
            (ReviewControl::Close, _) => {
                out.push(GameCommand::EndReplay);
                out.extend((open.exit == Exit::Menu).then_some(Action::Menu));
            }
            _ => {}
        }
        open.analyse(view);
    }
}

/// A game under way must not start to run as a review closes.
fn exit_for(view: &View) -> Exit {
    let is_under_way = view.play().is_some_and(|play| play.is_under_way());
    // A lesson hides the player's game, which may be under way.
    let may_run = is_under_way || view.role() == Role::Lesson;
    if view.status.menu_open || may_run { Exit::Menu } else { Exit::Game }
}

fn save(game: Recording) -> Output {
    Output::SaveReplay(Box::new(game))
}

impl Layer for Reviewer {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.studying |= self.open.as_ref().is_some_and(|it| it.playback.pace() == Pace::Watched);
    }

    fn is_busy(&self, view: &View) -> bool {
        self.open.as_ref().is_some_and(|open| open.playback.is_playing(view))
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        match (event, ReviewControl::of(event)) {
            _ if self.open.is_none() => return Flow::Pass,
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
            Action::SaveReplay => out.push(save(open.playback.recording().clone())),
            Action::Seek(made) => open.playback.seek(made, out),
            Action::Games | Action::Review => self.obey(ReviewControl::Close, view, out),
            Action::Hint | Action::Odds => open.playback.pause(),
            // A controller's Y has no new game to start here.
            Action::NewGame if view.shared.device() == Device::Controller => out.push(Action::Hint),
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
            (CabinetEvent::Opened { .. }, _) if view.role() != Role::Replay => self.open = None,
            (CabinetEvent::Opened { .. } | CabinetEvent::Moved, Some(open)) => {
                let [last, _] = open.playback.targets(view);
                out.extend(last.map(|last| GameCommand::Replay(ReplayCommand::PointOut(last))));
                open.analyse(view);
            }
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        // A panel may appear at any time, and then wants the analysis.
        let has_work = self.open.as_ref()?.next_job(view).is_some();
        (has_work || (self.is_busy(view) && view.status.is_live())).then(|| view.now() + FRAME)
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        let span = view.now() - std::mem::replace(&mut self.woken, view.now());
        let Some(open) = &mut self.open else { return };
        open.analyse(view);
        if open.playback.is_playing(view) && view.status.is_live() {
            open.playback.run(span, view, out);
        }
    }

    fn job(&self) -> Option<&Job> {
        self.open.as_ref()?.job.as_ref()
    }

    fn answer(&mut self, answer: &Answer, view: &View, _: &mut Commands) {
        if let Some(open) = &mut self.open {
            let game = open.playback.recording();
            open.review = back_end(game.game()).review(game, Some(answer));
            (open.job, open.rounds) = (None, open.rounds + 1);
            open.analyse(view);
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let Some(open) = self.open.as_ref().filter(|it| it.playback.pace() == Pace::Watched) else {
            return;
        };
        let caption = open.job.as_ref().map(|_| say!(view.words(), "thinking"));
        let thinking = || Commentary { text: caption.unwrap_or_default(), ..Commentary::default() };
        let Commentary { text: caption, blocks, marks, moments } =
            open.commentary(view).unwrap_or_else(thinking);
        let (playback, mistakes) = (&open.playback, open.mistakes(&moments));
        let is_notable =
            playback.is_paused() && moments.iter().any(|it| it.before == playback.made());
        let ticks = moments.iter().map(|moment| (moment.before, moment.ink)).collect();
        content.card = Card {
            summary: caption.lines().next().filter(|_| is_notable).map(str::to_owned),
            caption: Some(caption),
            blocks,
            timeline: Some(Timeline { made: playback.made(), length: playback.length(), ticks }),
            buttons: controls::buttons(playback, mistakes.map(|it| it.is_some()), view),
            is_modal: true,
            ..Card::default()
        };
        content.marks = if playback.is_paused() { marks } else { Vec::new() };
    }

    /// A pointer at rest would only hide what is being studied.
    fn draw(&self, marker: &mut Marker, view: &View) {
        let moving =
            self.open.as_ref().filter(|it| !it.playback.is_paused() && !view.status.menu_open);
        let at = moving.and_then(|open| open.playback.pointer(view));
        if let Some((pointer, at)) = view.screen().pointer(&view.context()).zip(at) {
            marker.pointer(pointer, at);
        }
    }
}
