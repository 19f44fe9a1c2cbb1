//! The running machine: the games, and a stack of layers that holds everything modern.
//!
//! Inputs, ticks and answers go in; a picture, effects and jobs come out. The cabinet itself only
//! passes things between the layers and the games.

mod contract;
mod display;
mod input;
mod launch;
mod layers;
#[cfg(feature = "web")]
mod mirror;
mod obeying;
mod picture;
mod playing;
mod routing;
mod state;
#[cfg(test)]
pub mod tests;
#[cfg(feature = "desktop")]
mod tour;

pub use display::{Arrangement, Display, room_for_game, usual_panel};
#[cfg(feature = "web")]
pub use input::shortcuts::BROWSERS_KEYS;
pub use launch::Launch;
pub use layers::Pace;
#[cfg(feature = "web")]
pub use mirror::{Mirror, Narrator, Use};
pub use picture::{Cursor, Frames, Picture, Purpose};
pub use playing::{Dealer, GameRequest};
pub use state::{Effect, Output, StoreReply, StoreRequest, Venue};

use crate::day::Day;
use crate::games::{Answer, Job, daily};
use crate::screens::device::ViewerNews;
use crate::screens::{Event, ScreenId};
use crate::settings::Settings;
use crate::stored::Recording;
use crate::time::{Ticks, earliest};
use crate::words::{Trouble, message, say};
use contract::{FRAME, Layer, View};
use input::Flow;
use playing::{Games, Keeper};
use routing::{BodyKeys, Dragging, Focus, PressGuard};
use state::{CabinetEvent, Command, Commands, GameCommand, Notice, Shared, Status, Switching};

pub struct Cabinet {
    shared: Shared,
    games: Games,
    /// Front to back.
    layers: Vec<Box<dyn Layer>>,
    focus: Focus,
    press_guard: PressGuard,
    body_keys: BodyKeys,
    dragging: Dragging,
    effects: Vec<Effect>,
}

impl Cabinet {
    pub fn new(mut launch: Launch) -> Self {
        launch.settings.fullscreen |= launch.kiosk;
        let layers = layers::stack(&launch);
        let (words, mistakes) = launch.first_words();
        let shared = launch.shared(words);
        let Launch { home, dealer, request, saved, last_game, kiosk, .. } = launch;
        let mut out = Commands::default();
        let games = Games::new(
            home,
            Keeper::new(dealer, request, saved, kiosk),
            last_game,
            &shared,
            &mut out,
        );
        let (focus, press_guard, body_keys, dragging, effects) = Default::default();
        let mut cabinet =
            Self { shared, games, layers, focus, press_guard, body_keys, dragging, effects };
        cabinet.rearrange();
        out.extend(Command::report(mistakes));
        out.push(CabinetEvent::Started);
        cabinet.perform(out);
        cabinet
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.settings
    }

    pub fn is_kiosk(&self) -> bool {
        self.shared.kiosk
    }

    /// How everything looks just now.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(self.view(), &self.layers)
    }

    pub fn set_display(&mut self, display: Display) {
        self.shared.display = Some(display);
        self.rearrange();
    }

    fn rearrange(&mut self) {
        self.shared.is_starting = self.status().switching == Some(Switching::On);
        let front = self.games.front();
        self.shared.rearrange(front.id(), front.screen(), front.role());
    }

    pub fn tell_viewer(&mut self, news: ViewerNews) {
        let is_frame =
            matches!(&news, ViewerNews::Pages(it) if it.iter().any(|it| it.stream.is_some()));
        self.games.tell_viewer(news);
        // A picture may have chosen another panel.
        if is_frame { self.rearrange() } else { self.perform_one(CabinetEvent::Loaded) }
    }

    /// Shows a picture that was dropped on the window.
    pub fn open_viewer(&mut self, news: Vec<ViewerNews>) {
        if !self.shared.kiosk {
            self.perform_one(GameCommand::Open(ScreenId::DeviceView));
            news.into_iter().for_each(|news| self.tell_viewer(news));
        }
    }

    /// Says why a picture that was dropped on the window cannot be shown.
    pub fn refuse_picture(&mut self, file: &str, cause: &str) {
        if !self.shared.kiosk {
            let text = say!(self.shared.words, "view-trouble", file = file, cause = cause);
            self.perform_one(CabinetEvent::Notice(Notice::reply(text)));
        }
    }

    /// Plays the board or the position in a text from the clipboard.
    pub fn paste(&mut self, text: &str) {
        self.perform_one(CabinetEvent::Pasted(text.to_owned()));
    }

    /// Plays a day's board of the game in front, as if its link had been pasted.
    pub fn play_daily(&mut self, day: Day) {
        if let ScreenId::Game(game) = self.games.front().id() {
            self.paste(&daily::link(game, day));
        }
    }

    /// Reviews a replay that was dropped on the window, or says why it cannot be read.
    pub fn open_replay(&mut self, replay: Result<Recording, Trouble>) {
        self.perform_one(match replay {
            _ if self.shared.kiosk => return,
            Ok(recording) => CabinetEvent::Replay(Box::new(recording)),
            Err(trouble) => {
                let text = trouble.under(message!("bad-replay")).said_in(&self.shared.words);
                CabinetEvent::Notice(Notice::reply(text))
            }
        });
    }

    /// Imports a zip that the player has chosen or dropped, or says why it cannot be read.
    pub fn import(&mut self, title: String, zip: Result<Vec<u8>, Trouble>) {
        match zip {
            _ if self.shared.kiosk => {}
            Ok(zip) => self.perform_one(Effect::Store(StoreRequest::Import { title, zip })),
            Err(why) => {
                self.hear_store(StoreReply::Troubles(vec![why.under(message!("not-imported"))]))
            }
        }
    }

    /// Tells the player, with the next result, that the browser may erase what is stored.
    #[cfg(feature = "web")]
    pub fn warn_of_erasing(&mut self) {
        self.perform_one(CabinetEvent::MayBeErased);
    }

    /// Says that a joystick is being read with a plain mapping.
    pub fn greet_joystick(&mut self) {
        let text = say!(self.shared.words, "plain-joystick");
        self.perform_one(CabinetEvent::Notice(Notice::unasked(text)));
    }

    /// Shows the screen that an address names, with the menu open or closed.
    #[cfg(feature = "web")]
    pub fn navigate(&mut self, screen: ScreenId, with_menu: bool) {
        if self.status().menu_open != with_menu {
            self.perform_one(crate::action::Action::Menu);
        }
        if self.games.front().id() != screen {
            self.perform_one(GameCommand::Open(screen));
        }
    }

    /// Follows a change that the host has made, or has been unable to make.
    #[cfg(feature = "web")]
    pub fn set(&mut self, setting: crate::settings::Setting) {
        self.shared.settings.set(setting);
    }

    /// Says one of the words' messages for the host.
    #[cfg(feature = "web")]
    pub fn announce(&mut self, message: crate::words::Message) {
        let text = say!(self.shared.words, message);
        self.perform_one(CabinetEvent::Notice(Notice::reply(text)));
    }

    /// Says why the host could not do what the player asked.
    #[cfg(feature = "web")]
    pub fn explain(&mut self, trouble: &Trouble) {
        let text = trouble.said_in(&self.shared.words);
        self.perform_one(CabinetEvent::Notice(Notice::reply(text)));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// How long until something changes by itself: at least a tick. `None` if nothing will.
    pub fn due(&self) -> Option<Ticks> {
        let view = self.view();
        let layers = self.layers.iter().map(|layer| layer.due(&view));
        let glide = self.shared.camera.way_left().map(|_| self.shared.now + FRAME);
        let own = earliest(layers.chain([self.shared.controls.repeat_due(), glide]));
        let games = self.games.due(&self.shared, view.status);
        earliest([own.map(|at| at - self.shared.now), games]).map(|span| span.max(Ticks::ONE))
    }

    /// Runs until the next thing that is due, or for `most` if that is less. Says how long it ran.
    pub fn advance(&mut self, most: Ticks) -> Ticks {
        let span = self.due().map_or(most, |due| due.min(most));
        self.shared.now += span;
        self.shared.camera.run(span);
        self.perform_one(GameCommand::Elapse(span));
        if let Some(direction) = self.shared.controls.repeat(self.shared.now) {
            self.deliver(Event::Step(direction));
        }
        self.offer(|layer, view, out| {
            layer.wake(view, out);
            Flow::Pass
        });
        span
    }

    /// The program stood still for this long, with the field in view. Only the game's clock counts it.
    pub fn stall(&mut self, span: Ticks) {
        self.perform_one(GameCommand::Stall(span));
    }

    /// The slow work that is wanted now. Whatever was wanted before and is not this can be dropped.
    pub fn job(&self) -> Option<Job> {
        self.games.job().or_else(|| self.layers.iter().find_map(|layer| layer.job()).cloned())
    }

    /// Gives an answer to whoever still asks for its job, which may be nobody.
    pub fn answer(&mut self, job: &Job, answer: &Answer) {
        if self.games.job().as_ref() == Some(job) {
            let mut out = Commands::default();
            self.games.answer(answer.clone(), &self.shared, &mut out);
            self.perform(out);
        }
        self.offer(|layer, view, out| {
            if layer.job() == Some(job) {
                layer.answer(answer, view, out);
            }
            Flow::Pass
        });
    }

    pub fn hear_store(&mut self, reply: StoreReply) {
        let mut out = Commands::default();
        match reply {
            StoreReply::Records(records) => self.shared.records = records,
            StoreReply::Scores(scores) => self.shared.scores = scores,
            StoreReply::RecordsBefore(id, records) => {
                self.games.compare_with(id, &records, &mut out)
            }
            StoreReply::Saves(saved) => self.games.hear_saves(saved, &mut out),
            StoreReply::Superseded(id, newer) => {
                self.games.take_newer(id, newer, &self.shared, &mut out)
            }
            StoreReply::Digest(digest) => out.push(CabinetEvent::Digest(digest)),
            StoreReply::RecentUsage(days) => out.push(CabinetEvent::RecentUsage(days)),
            StoreReply::Replay(recording) => self.open_replay(Ok(recording)),
            StoreReply::Replays(games) => out.push(CabinetEvent::Replays(games)),
            StoreReply::Screenshot(path) => {
                let file = path.display().to_string();
                let text = say!(self.shared.words, "screenshot-saved", file = file);
                out.push(CabinetEvent::Notice(Notice::unasked(text)));
            }
            StoreReply::Exported(path) => {
                out.reply(say!(self.shared.words, "exported", file = path.display().to_string()))
            }
            StoreReply::Imported { games, last } => {
                self.games.hear_last_game(last);
                out.push(CabinetEvent::Imported);
                out.reply(say!(self.shared.words, "imported", games = games));
            }
            StoreReply::Unsaved(is_unsaved) => self.shared.is_unsaved = is_unsaved,
            StoreReply::Troubles(troubles) => {
                let first = troubles.first().map(|trouble| trouble.said_in(&self.shared.words));
                out.extend(first.map(|text| CabinetEvent::Notice(Notice::unasked(text))));
            }
        }
        self.perform(out);
    }

    /// The program is ending, so an unfinished game is saved.
    pub fn close(&mut self) {
        self.perform_one(CabinetEvent::Closing);
        let mut out = Commands::default();
        self.games.leave(&mut out);
        self.obey_all(out);
    }

    /// The program may be ended without warning from now on, so an unfinished game is saved.
    #[cfg(feature = "web")]
    pub fn put_away(&mut self) {
        let mut out = Commands::default();
        self.games.put_away(&mut out);
        self.obey_all(out);
    }

    fn status(&self) -> Status {
        let mut status = Status::default();
        self.layers.iter().for_each(|layer| layer.status(&mut status, &self.shared.settings));
        status
    }

    fn view(&self) -> View<'_> {
        View { shared: &self.shared, games: &self.games, status: self.status(), in_window: true }
    }

    /// Calls the layers, front to back, until one takes what is offered.
    fn ask(
        &mut self,
        out: &mut Commands,
        mut call: impl FnMut(&mut dyn Layer, &View, &mut Commands) -> Flow,
    ) -> Flow {
        let view = View {
            shared: &self.shared,
            games: &self.games,
            status: self.status(),
            in_window: true,
        };
        let mut layers = self.layers.iter_mut();
        Flow::taken_if(layers.any(|layer| call(layer.as_mut(), &view, out) == Flow::Taken))
    }

    /// Like [`Cabinet::ask`], and carries out what the layers command.
    fn offer(&mut self, call: impl FnMut(&mut dyn Layer, &View, &mut Commands) -> Flow) -> Flow {
        let mut out = Commands::default();
        let flow = self.ask(&mut out, call);
        self.perform(out);
        flow
    }

    fn perform_one(&mut self, command: impl Into<Command>) {
        self.perform(Commands(vec![command.into()]));
    }

    fn obey_all(&mut self, Commands(mut waiting): Commands) {
        waiting.reverse();
        while let Some(command) = waiting.pop() {
            let mut out = Commands::default();
            self.obey(command, &mut out);
            self.rearrange();
            waiting.extend(out.0.into_iter().rev());
        }
    }

    /// Carries out commands, and then settles what depends on their outcome.
    fn perform(&mut self, commands: Commands) {
        self.obey_all(commands);
        self.settle_focus();
        self.follow_play();
        let (status, mut out) = (self.status(), Commands::default());
        self.games.autosave(&self.shared, status, &mut out);
        self.obey_all(out);
    }
}
