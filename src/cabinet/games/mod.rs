//! The screens and their plays: opening and leaving them, and starting, saving and ending games.

mod autosave;
mod command;
mod stage;
mod supply;

pub use command::{GameCommand, ReplayCommand};
pub use stage::{Role, Stage};
pub use supply::{Given, Supply, Wish};

use super::layer::{Action, Command, Commands, Notification};
use super::listing::{is_within, listing};
use super::view::{Shared, Status};
use super::words::say;
use super::{Effect, Output};
use crate::input::Mouse;
use crate::play::{
    Answer, GameId, Header, Job, Play, PlayEvent, PlayRef, Recording, Settings, Setup, StoreRequest,
};
use crate::screens::device::Viewer;
use crate::screens::{Event, Request, ScreenId};
use crate::time::{Ticks, earliest};
use autosave::Autosave;
use stage::{Origin, abandonment};

pub struct Games {
    /// The screen that the command line named. Leaving it ends the program.
    home: ScreenId,
    supply: Supply,
    /// The player's screen.
    current: Stage,
    /// A replay or a lesson, which hides that and stops its clock.
    guest: Option<Stage>,
    /// The screens that were left, as they were left.
    waiting: Vec<Stage>,
    last_game: Option<Recording>,
    /// The buttons whose press the screen has heard, and whose release it therefore will.
    held: Vec<Mouse>,
}

impl Games {
    pub fn new(
        home: ScreenId,
        mut supply: Supply,
        last_game: Option<Recording>,
        shared: &Shared,
        out: &mut Commands,
    ) -> Self {
        let current = Stage::open(home, Role::Player, &mut supply, &shared.settings);
        out.push(Notification::Opened { saved: current.autosave.is_stored() });
        Self {
            home,
            supply,
            current,
            guest: None,
            waiting: Vec::new(),
            last_game,
            held: Vec::new(),
        }
    }

    pub fn front(&self) -> &Stage {
        self.guest.as_ref().unwrap_or(&self.current)
    }

    fn front_mut(&mut self) -> &mut Stage {
        self.guest.as_mut().unwrap_or(&mut self.current)
    }

    /// The stage that time and jobs reach. A replay has its moves already, and a layer runs it.
    fn running(&self) -> Option<&Stage> {
        Some(self.front()).filter(|stage| stage.role() != Role::Replay)
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        self.current.screen.viewer_mut()
    }

    /// The last game that was played to its end.
    pub fn last_game(&self) -> Option<&Recording> {
        self.last_game.as_ref()
    }

    /// Where the other games are. A kiosk keeps to the machine that was named.
    pub fn shelf(&self, shared: &Shared) -> Option<ScreenId> {
        let shelf = if shared.kiosk { self.home } else { ScreenId::Shelf };
        let id = self.current.id();
        (shelf.is_shelf() && shelf != id && listing(id).shelf.is_some()).then_some(shelf)
    }

    pub fn is_held(&self, button: Mouse) -> bool {
        self.held.contains(&button)
    }

    /// Whether the screen has hold of the pointer, as in a drag or a chord.
    pub fn has_grab(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn cancel_presses(&mut self) {
        self.held.clear();
        self.front_mut().screen.cancel();
    }

    /// How long until the screen, its play or its save needs waking.
    pub fn due(&self, shared: &Shared, status: Status) -> Option<Ticks> {
        let shown = self.running().filter(|_| status.is_live());
        let save = self.current.autosave.due().map(|at| at - shared.now);
        earliest([shown.and_then(|stage| stage.due(shared, status)), save])
    }

    pub fn job(&self) -> Option<Job> {
        self.running()?.screen.play()?.job()
    }

    pub fn answer(&mut self, answer: Answer, shared: &Shared, out: &mut Commands) {
        let Stage { screen, now, .. } = self.front_mut();
        if let Some(play) = screen.play_mut() {
            play.answer(answer, *now);
        }
        self.hear_play(shared, out);
    }

    /// A game that was resumed twice sets no best time.
    pub fn distrust_clock(&mut self, id: GameId) {
        let stages = self.waiting.iter_mut().chain([&mut self.current]);
        for header in stages.filter_map(|stage| Some(stage.screen.play_mut()?.header())) {
            header.untimed |= header.id == id;
        }
    }

    /// What the store should hear now of the game in hand.
    pub fn autosave(&mut self, shared: &Shared, status: Status) -> Option<StoreRequest> {
        if status.paused || self.guest.is_some() {
            return self.put_away();
        }
        let Stage { screen, now, autosave, .. } = &mut self.current;
        autosave.running(screen.play()?, *now, shared.now)
    }

    /// Saves the game in hand with its clock stopped.
    pub fn put_away(&mut self) -> Option<StoreRequest> {
        self.current.put_away()
    }

    pub fn obey(
        &mut self,
        command: GameCommand,
        shared: &Shared,
        status: Status,
        out: &mut Commands,
    ) {
        let is_running = !status.paused && self.running().is_some();
        match command {
            GameCommand::Deliver(event) if status.is_live() => {
                self.deliver(event, shared, status, out)
            }
            GameCommand::Elapse(span) if is_running => {
                self.front_mut().run(span, shared, status);
                self.hear_play(shared, out);
            }
            GameCommand::Stall(span) if is_running => self.front_mut().now += span,
            GameCommand::Deliver(_) | GameCommand::Elapse(_) | GameCommand::Stall(_) => {}
            GameCommand::Open(id) => self.open(id, shared, out),
            GameCommand::ToShelf => {
                self.open(self.shelf(shared).unwrap_or(ScreenId::Shelf), shared, out)
            }
            GameCommand::Leave => {
                let is_last = is_within(self.home, self.current.id());
                out.push(if is_last { Action::Quit.into() } else { open(ScreenId::Shelf) });
            }
            GameCommand::NewGame => {
                self.start_again(None, shared, out);
                out.push(Output::Silence);
            }
            GameCommand::Begin(game, given) => {
                self.open(ScreenId::Game(game), shared, out);
                self.keep_for_later(out);
                self.start_again(Some(given), shared, out);
                announce_opening(false, out);
            }
            GameCommand::ApplyOptions => {
                let moves = self.current.recording().map(|recording| recording.length());
                let passes_by =
                    moves == self.current.origin.came_back_with && self.has_new_level(shared);
                if moves == Some(0) || passes_by {
                    let given = self.current.origin.given.take();
                    self.start_again(given, shared, out);
                }
            }
            GameCommand::Assist => self.front_mut().assist(shared),
            GameCommand::TakeBack => self.take_back(shared, out),
            GameCommand::Reset(id, role) => self.reset(id, role, shared, out),
            GameCommand::StartReplay(recording) => {
                if let Ok(play) = Play::restore(&recording, Ticks::ZERO) {
                    self.admit_guest(Role::Replay, play, out);
                }
            }
            GameCommand::Replay(command) => {
                let has_jumped = matches!(command, ReplayCommand::Seek(_));
                self.guest.iter_mut().for_each(|stage| stage.obey(&command, shared, status));
                out.extend(has_jumped.then_some(Notification::Moved));
                self.hear_play(shared, out);
            }
            GameCommand::StartLesson(game, given) => {
                let header = Header::new(game, GameId::default(), 0);
                let play = given.play(header, &Settings::default(), Ticks::ZERO);
                self.admit_guest(Role::Lesson, play, out);
            }
            GameCommand::EndLesson => self.end_lesson(out),
            GameCommand::EndReplay => {
                self.guest = None;
                announce_opening(false, out);
            }
        }
    }

    fn reset(&mut self, id: ScreenId, role: Role, shared: &Shared, out: &mut Commands) {
        for stage in self.waiting.iter().chain([&self.current]) {
            let play = stage.screen.play().filter(|_| stage.role() == Role::Player);
            out.extend(play.and_then(|play| abandonment(play, stage.now, shared)).map(store));
        }
        (self.waiting, self.guest, self.last_game) = (Vec::new(), None, None);
        self.current = Stage::open(id, role, &mut self.supply, &shared.settings);
        announce_opening(false, out);
    }

    fn admit_guest(&mut self, role: Role, play: Play, out: &mut Commands) {
        self.cancel_presses();
        let id = ScreenId::Game(play.as_ref().header().game);
        self.guest = Some(Stage::new(id, role, Some(play)));
        announce_opening(false, out);
    }

    /// A game under way waits for a press, and a finished one makes way for a new one.
    fn end_lesson(&mut self, out: &mut Commands) {
        self.guest = None;
        let play = self.current.screen.play();
        announce_opening(play.is_some_and(PlayRef::is_under_way), out);
        if play.is_some_and(PlayRef::is_over) {
            out.push(GameCommand::NewGame);
        }
    }

    fn deliver(&mut self, event: Event, shared: &Shared, status: Status, out: &mut Commands) {
        match event {
            Event::Down(button) => self.held.push(button),
            Event::Up(button) if !self.is_held(button) => return,
            Event::Up(button) => self.held.retain(|&held| held != button),
            _ => {}
        }
        let (stage, mut requests) = (self.front_mut(), Vec::new());
        stage.screen.handle(event, &shared.context(status, stage.now), &mut requests);
        self.hear_play(shared, out);
        for request in requests {
            out.push(match request {
                Request::Open(id) => open(id),
                Request::Leave => GameCommand::Leave.into(),
                Request::Change(setting) => Command::Change(setting),
                Request::NewGame => Action::NewGame.into(),
                Request::ApplyOptions => GameCommand::ApplyOptions.into(),
                Request::Deactivate => Notification::Deactivated.into(),
                Request::OpenMenu => Action::Menu.into(),
            });
        }
    }

    fn open(&mut self, id: ScreenId, shared: &Shared, out: &mut Commands) {
        // A kiosk keeps to the machine that was named, and to the games that its operator offers.
        let has_offer = shared.offered.iter().any(|&game| is_within(ScreenId::Game(game), id));
        if shared.kiosk && !(has_offer && is_within(id, self.home)) {
            return out.reply(say!(shared.words, "no-exit"));
        }
        if self.guest.take().is_some() && id == self.current.id() {
            announce_opening(false, out);
        }
        if id == self.current.id() {
            return;
        }
        out.extend(self.put_away().map(store));
        self.cancel_presses();
        let waiting = self.waiting.iter().position(|stage| stage.id() == id);
        let stage = match waiting {
            Some(place) => self.waiting.swap_remove(place),
            None => Stage::open(id, Role::Player, &mut self.supply, &shared.settings),
        };
        announce_opening(waiting.is_none() && stage.autosave.is_stored(), out);
        self.waiting.push(std::mem::replace(&mut self.current, stage));
    }

    fn has_new_level(&self, shared: &Shared) -> bool {
        let ScreenId::Game(game) = self.current.id() else { return false };
        self.current.origin.setup != Some(Setup::of_new_game(game, &shared.settings))
    }

    /// Replaces the play by a new one, and gives the old game up. A change of level keeps the old
    /// game instead, and brings back the new level's own if it has one.
    fn start_again(&mut self, given: Option<Given>, shared: &Shared, out: &mut Commands) {
        let (ScreenId::Game(game), None) = (self.current.id(), &self.guest) else { return };
        let (setup, now) = (Setup::of_new_game(game, &shared.settings), self.current.now);
        let mut saved = None;
        if self.has_new_level(shared) {
            saved = given.is_none().then(|| self.supply.take_replaced(setup)).flatten();
            self.keep_for_later(out);
        }
        if let Some(play) = self.current.screen.play().filter(|_| !self.current.origin.is_kept) {
            out.extend(abandonment(play, now, shared).map(store));
        }
        let back = saved.as_ref().and_then(|saved| Play::restore(saved, now).ok());
        let (is_fresh, came_back_with) = (back.is_none(), saved.map(|saved| saved.length()));
        let play = back
            .unwrap_or_else(|| self.supply.new_play(game, given.as_ref(), &shared.settings, now));
        self.current.replace_play(play);
        self.current.origin =
            Origin { setup: Some(setup), given, is_fresh, is_kept: false, came_back_with };
        self.current.autosave =
            if is_fresh { Autosave::default() } else { Autosave::of_saved_game() };
        out.push(Command::CancelPresses);
        out.push(Notification::NewPlay);
        if !is_fresh {
            out.reply(say!(shared.words, "came-back"));
        }
    }

    /// The game in hand is about to be replaced, but its save is to stay.
    fn keep_for_later(&mut self, out: &mut Commands) {
        out.extend(self.put_away().map(store));
        if self.current.autosave.is_stored() && !self.current.origin.is_kept {
            self.current.origin.is_kept = true;
            self.supply.saved.extend(self.current.recording());
        }
    }

    fn take_back(&mut self, shared: &Shared, out: &mut Commands) {
        let Stage { screen, now, .. } = &mut self.current;
        if self.guest.is_none() && screen.play().is_some_and(PlayRef::can_take_back) {
            screen.play_mut().into_iter().for_each(|play| play.take_back(*now));
            screen.restart();
            self.hear_play(shared, out);
            out.reply(say!(shared.words, "taken-back"));
        }
    }

    fn hear_play(&mut self, shared: &Shared, out: &mut Commands) {
        let role = self.front().role();
        let settings = &shared.settings;
        let is_audible = settings.sound
            && settings.volume.get() > 0
            && (settings.attract_sound || role != Role::Demo);
        let events = self.front_mut().screen.play_mut().map(|play| play.take_events());
        for event in events.into_iter().flatten() {
            match event {
                PlayEvent::Moved => {
                    if role == Role::Player {
                        self.replace_saved_game(shared, out);
                        self.current.note_change(shared);
                    }
                    out.push(Notification::Moved);
                }
                PlayEvent::Ended if role == Role::Player => self.finish(shared, out),
                PlayEvent::DealFellBack => out.reply(say!(shared.words, "no-field")),
                PlayEvent::Sound(cue) if is_audible => out.push(Output::Tune(cue.tune())),
                PlayEvent::Ended | PlayEvent::Sound(_) => {}
            }
        }
    }

    /// Each level keeps one unfinished game, so the first move of a new one gives up the one before.
    fn replace_saved_game(&mut self, shared: &Shared, out: &mut Commands) {
        let Stage { screen, origin, .. } = &mut self.current;
        let is_ordinary = |play: PlayRef| play.has_moved() && !play.header().practice;
        if screen.play().is_some_and(is_ordinary)
            && std::mem::take(&mut origin.is_fresh)
            && let (Some(setup), None) = (origin.setup, &origin.given)
            && let Some(old) = self.supply.take_replaced(setup)
            && let Ok(old) = Play::restore(&old, Ticks::ZERO)
        {
            out.extend(abandonment(old.as_ref(), Ticks::ZERO, shared).map(store));
        }
    }

    fn finish(&mut self, shared: &Shared, out: &mut Commands) {
        let (Some(recording), Some(play)) = (self.current.recording(), self.current.screen.play())
        else {
            return;
        };
        let result = play.result();
        if result.is_some_and(|result| shared.records.is_best(result)) {
            self.current.screen.play_mut().into_iter().for_each(|play| play.note_best());
        }
        self.current.autosave = Autosave::default();
        let kept = (!shared.kiosk).then(|| recording.clone());
        self.last_game = Some(recording);
        out.push(store(StoreRequest::End { result, recording: kept }));
        out.push(Notification::Ended);
    }
}

fn open(id: ScreenId) -> Command {
    GameCommand::Open(id).into()
}

fn store(request: StoreRequest) -> Command {
    Effect::Store(request).into()
}

fn announce_opening(saved: bool, out: &mut Commands) {
    out.push(Command::Interrupt);
    out.push(Notification::Opened { saved });
}
