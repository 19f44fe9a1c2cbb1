//! The screens and their games: opening and leaving them, and passing time and events on to them.

mod autosave;
mod dealer;
mod keeper;
mod stage;

pub use dealer::Dealer;
pub use keeper::{GameRequest, Keeper};
pub use stage::Stage;

use super::state::{
    CabinetEvent, Command, Commands, GameCommand, Output, ReplayCommand, Role, Shared, Status,
};
use crate::action::Action;
use crate::games::{Answer, Job, Play, PlayEvent, new_setup, restore};
use crate::input::Button;
use crate::machines::{Machine, Sound};
use crate::screens::device::ViewerNews;
use crate::screens::{Event, Request, ScreenId};
use crate::settings::Settings;
use crate::stored::{GameId, Header, Recording, Records};
use crate::time::{Ticks, earliest};
use crate::words::{Message, message, say};

pub struct Games {
    /// The screen that the command line named. Leaving it ends the program.
    home: ScreenId,
    keeper: Keeper,
    /// The player's screen.
    current: Stage,
    /// It has been opened since the store last listed the saves.
    has_just_opened: bool,
    /// A replay, a lesson or a puzzle, which hides that and stops its clock.
    study: Option<Stage>,
    /// The screens that were left, as they were left.
    waiting: Vec<Stage>,
    last_game: Option<Recording>,
    /// The buttons whose press the screen has heard, and whose release it therefore will.
    held: Vec<Button>,
}

impl Games {
    pub fn new(
        home: ScreenId,
        mut keeper: Keeper,
        last_game: Option<Recording>,
        shared: &Shared,
        out: &mut Commands,
    ) -> Self {
        let current = keeper.open(past_lone_shelf(home, shared), Role::Player, &shared.settings);
        out.push(CabinetEvent::Opened { saved: current.autosave.is_saved() });
        Self {
            home,
            keeper,
            current,
            has_just_opened: false,
            study: None,
            waiting: Vec::new(),
            last_game,
            held: Vec::new(),
        }
    }

    pub fn front(&self) -> &Stage {
        self.study.as_ref().unwrap_or(&self.current)
    }

    fn front_mut(&mut self) -> &mut Stage {
        self.study.as_mut().unwrap_or(&mut self.current)
    }

    /// The stage that time and jobs reach. A replay has its moves already, and a layer runs it.
    fn running(&self) -> Option<&Stage> {
        Some(self.front()).filter(|stage| stage.role() != Role::Replay)
    }

    /// The viewer follows its files while another screen is in front, too.
    pub fn tell_viewer(&mut self, news: ViewerNews) {
        let mut stages = std::iter::once(&mut self.current).chain(&mut self.waiting);
        if let Some((now, viewer)) = stages.find_map(|it| Some((it.now, it.screen.viewer_mut()?))) {
            viewer.hear(news, now);
        }
    }

    /// The last game that was played to its end.
    pub fn last_game(&self) -> Option<&Recording> {
        self.last_game.as_ref()
    }

    /// An import has changed the history, which ends with this game.
    pub fn hear_last_game(&mut self, last: Option<Recording>) {
        self.last_game = last.or(self.last_game.take());
    }

    /// Where the other games are. A kiosk keeps to the machine that was named.
    pub fn shelf(&self, shared: &Shared) -> Option<ScreenId> {
        let shelf = if shared.kiosk { self.home } else { ScreenId::Shelf };
        let id = self.current.id();
        // The viewer stands on no shelf, but a dropped picture may have led to it from one.
        let has_shelf = id.listing().shelf.is_some() || id != self.home;
        (shelf.is_shelf() && past_lone_shelf(shelf, shared) != id && has_shelf).then_some(shelf)
    }

    pub fn is_held(&self, button: Button) -> bool {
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

    /// Whether `Take back` would bring back the game that `New game` has just replaced.
    pub fn has_given_up(&self) -> bool {
        self.study.is_none() && self.keeper.has_given_up()
    }

    pub fn can_take_back(&self) -> bool {
        self.has_given_up()
            || (self.study.is_none()
                && self.current.screen.play().is_some_and(|play| play.progress().can_take_back))
    }

    pub fn autosave(&mut self, shared: &Shared, status: Status, out: &mut Commands) {
        let is_paused = status.paused || self.study.is_some();
        self.keeper.autosave(&mut self.current, is_paused, shared.now, out);
    }

    /// Saves the game in hand with its clock stopped.
    pub fn put_away(&mut self, out: &mut Commands) {
        self.keeper.put_away(&mut self.current, out);
    }

    /// The player is leaving the screen or the program, so `New game` can no longer be taken back.
    pub fn leave(&mut self, out: &mut Commands) {
        self.put_away(out);
        self.keeper.abandon(out);
    }

    pub fn hear_saves(&mut self, saved: Vec<Recording>, out: &mut Commands) {
        let has_opened = std::mem::take(&mut self.has_just_opened) && self.study.is_none();
        if self.keeper.hear_saves(saved, has_opened.then_some(&mut self.current), out).is_some() {
            announce_opening(true, out);
        }
    }

    /// Another copy of the program has taken a game further.
    pub fn take_newer(
        &mut self,
        id: GameId,
        newer: Option<Recording>,
        shared: &Shared,
        out: &mut Commands,
    ) {
        let (stage, mut news) = (&mut self.current, Commands::default());
        let is_taken =
            self.keeper.take_newer(stage, id, newer, &shared.settings, &mut news).is_some();
        let is_unfinished = stage.autosave.is_saved();
        if is_taken && self.study.is_none() {
            out.extend(news.0);
            announce_opening(is_unfinished, out);
        }
        if is_taken {
            out.reply(say!(
                shared.words,
                if is_unfinished {
                    message!("played-elsewhere")
                } else {
                    message!("ended-elsewhere")
                }
            ));
        }
    }

    /// Judges a game that has ended by the store's records, which hold other copies' games too.
    pub fn compare_with(&mut self, id: GameId, records: &Records, out: &mut Commands) {
        if self.current.screen.play().is_some_and(|play| play.header().id == id) {
            self.current.screen.play_mut().into_iter().for_each(|play| play.compare_with(records));
            out.push(CabinetEvent::Judged);
        }
    }

    pub fn obey(
        &mut self,
        command: GameCommand,
        shared: &Shared,
        status: Status,
        out: &mut Commands,
    ) {
        let is_running = !status.is_stopped() && self.running().is_some();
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
            GameCommand::ShowShelf => self.show(ScreenId::Shelf, shared, out),
            GameCommand::Leave => {
                let is_last = self.home.is_within(self.current.id());
                out.push(if is_last { Action::Quit.into() } else { open(ScreenId::Shelf) });
            }
            GameCommand::NewGame if self.study.is_none() => {
                self.keeper.new_game(&mut self.current, shared, out);
                out.push(Output::Silence);
            }
            GameCommand::ApplyOptions if self.study.is_none() => {
                self.keeper.apply_options(&mut self.current, shared, out);
            }
            GameCommand::NewGame | GameCommand::ApplyOptions => {}
            GameCommand::PlayGuest(game, start) => {
                self.open(ScreenId::Game(game), shared, out);
                let is_open = self.current.id() == ScreenId::Game(game);
                let is_saved = is_open && self.keeper.admit(&mut self.current, &start, shared, out);
                announce_opening(is_saved, out);
            }
            GameCommand::Refresh => self.keeper.refresh(&self.current, out),
            GameCommand::Assist => self.front_mut().assist(),
            GameCommand::TapFlags(flags) => self.front_mut().set_tap_flags(flags),
            GameCommand::TakeBack => self.take_back(shared, out),
            GameCommand::Reset(id, role) => self.reset(id, role, shared, out),
            GameCommand::StartReplay(recording) => {
                if let Ok(play) = restore(&recording, Ticks::ZERO) {
                    self.start_study(Role::Replay, play, out);
                }
            }
            GameCommand::StartPuzzle(recording) => {
                if let Ok(play) = restore(&recording, Ticks::ZERO) {
                    self.start_study(Role::Puzzle, play, out);
                }
            }
            GameCommand::Replay(command) => {
                let has_jumped = matches!(command, ReplayCommand::Seek(_));
                self.study.iter_mut().for_each(|stage| stage.obey(&command, shared, status));
                out.extend(has_jumped.then_some(CabinetEvent::Moved));
                self.hear_play(shared, out);
            }
            GameCommand::StartLesson(game, given) => {
                let header = Header::blank(game);
                let play = given.play(header, &Settings::default(), Ticks::ZERO);
                self.start_study(Role::Lesson, play, out);
            }
            GameCommand::EndLesson => self.end_lesson(out),
            GameCommand::EndReplay => {
                self.study = None;
                announce_opening(false, out);
            }
        }
    }

    fn reset(&mut self, id: ScreenId, role: Role, shared: &Shared, out: &mut Commands) {
        self.put_away(out);
        self.keeper.abandon_all(out);
        (self.waiting, self.study, self.last_game) = (Vec::new(), None, None);
        self.current = self.keeper.open(id, role, &shared.settings);
        announce_opening(false, out);
    }

    fn start_study(&mut self, role: Role, play: Box<dyn Play>, out: &mut Commands) {
        self.cancel_presses();
        let id = ScreenId::Game(play.header().game);
        self.study = Some(Stage::new(id, role, Some(play)));
        announce_opening(false, out);
    }

    /// A game under way waits for a press, and a finished one makes way for a new one.
    fn end_lesson(&mut self, out: &mut Commands) {
        self.study = None;
        let play = self.current.screen.play();
        announce_opening(play.is_some_and(|play| play.is_under_way()), out);
        if play.is_some_and(|play| play.is_over()) {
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
        // A new level and its new game are granted or refused together.
        if let Some(refusal) = requests.iter().find_map(|request| self.refusal(request, shared)) {
            return out.reply(say!(shared.words, refusal));
        }
        for request in requests {
            out.push(match request {
                Request::Open(id) => open(id),
                Request::Leave => GameCommand::Leave.into(),
                Request::Change(setting) => Command::Change(setting),
                Request::NewGame => Action::NewGame.into(),
                Request::ApplyOptions => GameCommand::ApplyOptions.into(),
                Request::Deactivate => CabinetEvent::Deactivated.into(),
                Request::OpenMenu => Action::Menu.into(),
            });
        }
    }

    /// Why a screen cannot have what it asks for.
    fn refusal(&self, request: &Request, shared: &Shared) -> Option<Message> {
        let Request::Change(setting) = request else { return None };
        if shared.forbids(setting) {
            return Some(message!("fixed-option"));
        }
        let (game, mut changed) =
            (self.study.as_ref()?.recording()?.game(), shared.settings.clone());
        changed.set(setting.clone());
        let is_new_level = new_setup(game, &changed) != new_setup(game, &shared.settings);
        is_new_level.then_some(message!("not-in-a-lesson"))
    }

    fn open(&mut self, id: ScreenId, shared: &Shared, out: &mut Commands) {
        // A kiosk keeps to the machine that was named, and to the games that its operator offers.
        let has_offer = shared.offered.iter().any(|&game| ScreenId::Game(game).is_within(id));
        if shared.kiosk && !(has_offer && id.is_within(self.home)) {
            return out.reply(say!(shared.words, "no-exit"));
        }
        let id = match past_lone_shelf(id, shared) {
            // The only game of a shelf leaves by way of the shelf around that.
            game if game != id && game == self.current.id() => match self.shelf(shared) {
                Some(outer) => outer,
                None => return out.reply(say!(shared.words, "no-exit")),
            },
            id => id,
        };
        if id == ScreenId::Shelf {
            out.push(Action::SwitchOff);
        } else {
            self.show(id, shared, out);
        }
    }

    fn show(&mut self, id: ScreenId, shared: &Shared, out: &mut Commands) {
        if self.study.take().is_some() && id == self.current.id() {
            announce_opening(false, out);
        }
        if id == self.current.id() {
            return;
        }
        self.leave(out);
        self.cancel_presses();
        let waiting = self.waiting.iter().position(|stage| stage.id() == id);
        let stage = match waiting {
            Some(place) => self.waiting.swap_remove(place),
            None => self.keeper.open(id, Role::Player, &shared.settings),
        };
        announce_opening(waiting.is_none() && stage.autosave.is_saved(), out);
        self.waiting.push(std::mem::replace(&mut self.current, stage));
        self.has_just_opened = true;
        out.push(GameCommand::Refresh);
    }

    fn take_back(&mut self, shared: &Shared, out: &mut Commands) {
        if !self.can_take_back() {
            return;
        }
        if self.keeper.take_back_new_game(&mut self.current, out).is_some() {
            announce_opening(false, out);
            out.reply(say!(shared.words, "game-is-back"));
        } else if self.keeper.take_back_move(&mut self.current).is_some() {
            self.hear_play(shared, out);
            out.reply(say!(shared.words, "taken-back"));
        }
    }

    fn hear_play(&mut self, shared: &Shared, out: &mut Commands) {
        let role = self.front().role();
        let machine = Machine::of(self.front().id(), self.front().screen());
        let events = self.front_mut().screen.play_mut().map(|play| play.take_events());
        for event in events.into_iter().flatten() {
            match event {
                PlayEvent::Moved { by_person } => {
                    self.front_mut().note_change();
                    if by_person && role == Role::Player {
                        self.keeper.abandon(out);
                        self.current.origin.iter_mut().for_each(|origin| origin.is_passing = false);
                    }
                    out.push(CabinetEvent::Moved);
                }
                PlayEvent::Ended if role == Role::Player => {
                    self.last_game = self.current.recording();
                    self.keeper.finish(&mut self.current, shared, out);
                    out.push(CabinetEvent::Ended);
                }
                PlayEvent::Notice(message) => out.reply(say!(shared.words, message)),
                PlayEvent::Sound(notes) => {
                    let tune = machine.map(|machine| Sound::Tune(notes, machine.sounds().speaker));
                    out.extend(tune.map(Command::Sound));
                }
                PlayEvent::Finale(finale) => out.push(CabinetEvent::Finale(finale)),
                PlayEvent::Ended => {}
            }
        }
    }
}

/// A shelf with one game on offer is skipped.
fn past_lone_shelf(id: ScreenId, shared: &Shared) -> ScreenId {
    let mut games =
        shared.offered.iter().map(|&game| ScreenId::Game(game)).filter(|it| it.is_within(id));
    if let (Some(only), None) = (games.next(), games.next()) { only } else { id }
}

fn open(id: ScreenId) -> Command {
    GameCommand::Open(id).into()
}

fn announce_opening(saved: bool, out: &mut Commands) {
    out.push(Command::Interrupt);
    out.push(CabinetEvent::Opened { saved });
}
