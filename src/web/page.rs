//! The page's loop, which the browser turns.
//!
//! Each event runs the ticks up to now, is handed to the cabinet, and ends with a request for the
//! next timer and frame. If nothing is due it requests neither.

use std::io;
use std::time::Duration;

use super::address;
use super::bridge::{Call, attachment};
use super::canvas::Canvas;
use super::event::Event;
use super::gamepads::Gamepads;
use super::jobs::Worker;
use super::keys::Keyboard;
use super::launch::{Visit, launch};
use super::pointers::Pointers;
use super::sound::Speaker;
use super::storage::{self, Queue};
use crate::audio::{SAMPLE_RATE, Voice};
use crate::cabinet::{Cabinet, Mirror, Narrator, Output};
use crate::gfx::Extent;
use crate::input::Input;
use crate::preview::{self, Options, Slide};
use crate::render::Projection;
use crate::runner::controller::POLL_EVERY;
use crate::runner::pacer::{Pacer, Passed};
use crate::runner::{JobFailed, Runner};
use crate::screens::ScreenId;
use crate::screens::device::ViewerNews;
use crate::settings::{Setting, TiltSource};
use crate::store::{ReadError, read_replay, replay_bytes};
use crate::stored::{Game, GameId};
use crate::time::Ticks;
use crate::words::{Trouble, message};

pub struct Page {
    runner: Runner,
    storage: Queue,
    worker: Worker,
    canvas: Canvas,
    keyboard: Keyboard,
    pointers: Pointers,
    gamepads: Gamepads,
    speaker: Speaker,
    start: Duration,
    pacer: Pacer,
    /// The picture may have changed since it was last shown.
    is_stale: bool,
    has_focus: bool,
    /// Its own address, and the screen that the address bar names.
    address: String,
    addressed: ScreenId,
    /// The game that the page opened on, for as long as the address bar may hold its board.
    linked: Option<GameId>,
    narrator: Narrator,
    /// As the page has it.
    mirror: Mirror,
    switches: Switches,
    /// Those that have been dropped on the page.
    pictures: Vec<Slide>,
}

/// What the browser has been told to turn on.
#[derive(Clone, Copy, Default)]
struct Switches {
    speaker: bool,
    tilt: bool,
    fullscreen: bool,
    menu: bool,
}

impl Page {
    pub fn open(visit: Visit) -> Self {
        let mut store = storage::store();
        let cabinet = launch(&visit, &mut store);
        let (storage, worker) = (Queue::new(store), Worker::default());
        Self {
            addressed: cabinet.picture().screen(),
            linked: cabinet.picture().game_id(),
            narrator: Narrator::default(),
            mirror: Mirror::default(),
            runner: Runner::new(cabinet, Box::new(storage.clone()), Box::new(worker.clone())),
            storage,
            worker,
            canvas: Canvas::blank(Extent::new(1, 1), 1.0),
            keyboard: Keyboard::default(),
            pointers: Pointers::default(),
            gamepads: Gamepads::default(),
            speaker: Speaker::default(),
            start: clock(),
            pacer: Pacer::default(),
            is_stale: true,
            has_focus: true,
            address: address::page(&visit.address).to_owned(),
            switches: Switches::default(),
            pictures: Vec::new(),
        }
    }

    /// Says whether the browser should do nothing more about it.
    pub fn hear(&mut self, event: Event) -> bool {
        let is_taken = matches!(&event, Event::Key(key) if key.is_taken());
        // These come many times a second, and show only through what they lead to.
        self.is_stale |=
            !matches!(event, Event::Wake | Event::Orientation(_) | Event::Report | Event::Describe);
        self.catch_up();
        // Each event puts the timer off, so any of them has to do its work.
        if self.gamepads.any() {
            self.poll_gamepads();
        }
        self.handle(event);
        for output in self.runner.take_outputs() {
            match output {
                Ok(output) => self.perform(output),
                Err(failed) => self.fail(failed),
            }
        }
        self.follow_cabinet();
        self.schedule();
        is_taken
    }

    fn now(&self) -> Duration {
        clock().saturating_sub(self.start)
    }

    fn catch_up(&mut self) {
        let due = self.runner.cabinet().due();
        let Passed { ticks, stalled } = self.pacer.catch_up(self.now(), due);
        if stalled > Ticks::ZERO {
            self.runner.with(|cabinet| cabinet.stall(stalled));
        }
        self.runner.advance(ticks);
        self.is_stale |= due.is_some_and(|due| ticks >= due);
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Resize { width, height, density } => {
                self.canvas = Canvas::blank(Extent::new(width.max(1), height.max(1)), density);
                // A frame's wait would flash the blank canvas.
                self.draw();
            }
            Event::Frame => self.draw(),
            Event::Wake => {}
            Event::Gamepad => self.poll_gamepads(),
            Event::Key(key) => {
                let inputs = self.keyboard.translate(&key);
                self.feed(inputs);
            }
            Event::Pointer(pointer) => {
                let layout = Projection::of(self.runner.cabinet()).upright;
                let inputs = self.pointers.translate(pointer, &layout);
                self.feed(inputs);
            }
            Event::Orientation(orientation) => {
                self.runner.input(Input::Accelerometer(orientation.acceleration()));
            }
            Event::Navigate { address, menu } => {
                if let Ok(destination) = address::read(&address, storage::today()) {
                    self.runner.with(|cabinet| cabinet.navigate(destination.screen, menu));
                }
            }
            Event::Focus => self.set_focus(true),
            Event::Blur => self.set_focus(false),
            Event::Hide => self.put_away(),
            Event::Fullscreen { on } => self.note_fullscreen(on),
            Event::FullscreenRefused => {
                self.note_fullscreen(false);
                self.runner.with(|cabinet| cabinet.announce(message!("no-fullscreen")));
            }
            Event::Paste { text } => self.runner.with(|cabinet| cabinet.paste(&text)),
            Event::File { name, error } if Options::default().takes(name.as_ref()) => {
                self.open_picture(&name, error)
            }
            Event::File { name, error } => {
                let read = match error {
                    Some(cause) => Err(ReadError::Io(io::Error::other(cause))),
                    None => read_replay(&attachment()[..]),
                };
                let replay = read.map_err(|error| error.trouble(name, &error));
                self.runner.with(|cabinet| cabinet.open_replay(replay));
            }
            Event::Zip { name, error, oversized } => {
                let why = if oversized {
                    message!("file-too-large")
                } else {
                    message!("file-unreadable")
                };
                let zip = error
                    .map_or_else(|| Ok(attachment()), |it| Err(Trouble::in_file(why, &name, it)));
                self.runner.with(|cabinet| cabinet.import(name, zip));
            }
            Event::Answer { number } => {
                if self.worker.deliver(number, &attachment()) {
                    self.runner.with(|cabinet| cabinet.announce(message!("no-book")));
                }
                self.runner.work();
            }
            Event::Turn => self.take_turn(),
            Event::Errand => self.storage.run_errand(),
            Event::ErrandDone { refusal } => {
                self.storage.end_errand(refusal);
                self.runner.work();
            }
            Event::MayBeErased => self.runner.with(Cabinet::warn_of_erasing),
            Event::Describe => self.describe(),
            Event::Use { target, how } => {
                self.runner.with(|cabinet| cabinet.use_target(&target, how))
            }
            Event::NewRelease => {
                self.runner.with(|cabinet| cabinet.announce(message!("new-release")))
            }
            Event::Report => Call::Report(&self.runner.cabinet().picture().state()).tell(),
        }
    }

    /// It joins the pictures that were dropped before, in place of one of its name.
    fn open_picture(&mut self, name: &str, error: Option<String>) {
        let read = || preview::read(name, &attachment(), &Options::default());
        match error.map_or_else(|| read().map_err(|cause| cause.to_string()), Err) {
            Ok(slides) => {
                self.pictures.retain(|old| slides.iter().all(|new| new.name != old.name));
                let turn = ViewerNews::TurnTo(self.pictures.len());
                self.pictures.extend(slides);
                let pages = ViewerNews::Pages(self.pictures.clone());
                self.runner.with(|cabinet| cabinet.open_viewer(vec![pages, turn]));
            }
            Err(cause) => self.runner.with(|cabinet| cabinet.refuse_picture(name, &cause)),
        }
    }

    fn poll_gamepads(&mut self) {
        let inputs = self.gamepads.poll();
        self.feed(inputs);
    }

    fn feed(&mut self, inputs: Vec<Input>) {
        self.is_stale |= !inputs.is_empty();
        inputs.into_iter().for_each(|input| self.runner.input(input));
    }

    fn draw(&mut self) {
        let room = self.canvas.room(self.runner.cabinet());
        self.runner.with(|cabinet| cabinet.set_display(room));
        self.canvas.show(self.runner.cabinet());
        self.is_stale = false;
    }

    fn describe(&mut self) {
        let (mirror, news) = self.narrator.describe(self.runner.cabinet());
        if mirror != self.mirror {
            Call::Mirror(&mirror).tell();
            self.mirror = mirror;
        }
        news.iter().for_each(|line| Call::Say(line).tell());
    }

    fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        self.runner.input(Input::Focus(has_focus));
    }

    /// A phone ends a hidden page without warning, so this cannot wait for a turn.
    fn put_away(&mut self) {
        self.set_focus(false);
        self.runner.with(Cabinet::put_away);
        self.take_turn();
    }

    fn take_turn(&mut self) {
        // From now on a reload is to find the saved game, and not the board of a link.
        if self.storage.take_turn() {
            self.name_screen();
        }
        self.runner.work();
    }

    fn name_screen(&mut self) {
        (self.addressed, self.linked) = (self.runner.cabinet().picture().screen(), None);
        Call::Address(&address::of_screen(&self.address, self.addressed)).tell();
    }

    fn note_fullscreen(&mut self, on: bool) {
        self.switches.fullscreen = on;
        self.runner.with(|cabinet| cabinet.set(Setting::Fullscreen(on)));
    }

    fn perform(&mut self, output: Output) {
        let cabinet = self.runner.cabinet();
        match output {
            Output::Play(sound, volume) => self.speaker.play(Voice::new(sound, volume)),
            Output::Silence => self.speaker.silence(),
            Output::Copy(code) => {
                if let ScreenId::Game(game) = cabinet.picture().screen() {
                    Call::Copy(&address::of_board(&self.address, game, &code)).tell();
                }
            }
            Output::Share { result, link } => {
                Call::Copy(&format!("{result} {}{link}", self.address)).tell();
            }
            Output::AskDate => self.runner.with(|cabinet| cabinet.play_daily(storage::today())),
            Output::Paste => Call::Paste.tell(),
            Output::SaveReplay(recording) => {
                let name = format!("pithead-{}.replay", recording.game());
                Call::Download(&name).send(&replay_bytes(&recording));
            }
            // Nothing sends frames to a browser.
            Output::Print(_) => {}
            Output::ChooseReplay => Call::ChooseFile("file").tell(),
            Output::ChooseZip => Call::ChooseFile("zip").tell(),
            Output::Quit => self.runner.with(|cabinet| cabinet.announce(message!("close-the-tab"))),
        }
    }

    fn fail(&mut self, failed: JobFailed) {
        self.put_away();
        Call::Fail(&failed.to_string()).tell();
    }

    fn follow_cabinet(&mut self) {
        let (picture, settings) =
            (self.runner.cabinet().picture(), self.runner.cabinet().settings());
        let (screen, old) = (picture.screen(), self.switches);
        let new = Switches {
            speaker: settings.sound && self.has_focus,
            tilt: screen == ScreenId::Game(Game::DeviceMines) && settings.tilt == TiltSource::Auto,
            fullscreen: settings.fullscreen,
            menu: picture.is_menu_open(),
        };
        let changes = [
            (new.speaker != old.speaker)
                .then_some(Call::Speaker(new.speaker.then_some(SAMPLE_RATE))),
            (new.tilt != old.tilt).then_some(Call::Tilt(new.tilt)),
            (new.fullscreen != old.fullscreen).then_some(Call::Fullscreen(new.fullscreen)),
            (new.menu != old.menu).then_some(Call::Menu(new.menu)),
        ];
        changes.into_iter().flatten().for_each(Call::tell);
        self.switches = new;
        if screen != self.addressed || self.linked.is_some_and(|id| Some(id) != picture.game_id()) {
            self.name_screen();
        }
    }

    fn schedule(&self) {
        let due = self.runner.cabinet().due();
        let tick = due.map(|_| self.pacer.wake_at(due).saturating_sub(self.now()));
        let poll = self.gamepads.any().then_some(POLL_EVERY);
        let wake = tick.into_iter().chain(poll).min().map(|span| span.as_micros().div_ceil(1000));
        Call::Schedule { wake, frame: self.is_stale }.tell();
    }
}

fn clock() -> Duration {
    Duration::from_secs_f64(Call::Clock.ask::<f64>() / 1000.0)
}
