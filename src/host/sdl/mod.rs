//! The cabinet in a window. Nothing outside this folder imports SDL.
//!
//! The loop sleeps until something is due or an event comes. It then runs the ticks up to now,
//! hands over every waiting input, presents once if the picture changed, and plays the sounds.

mod alarm;
mod console;
mod controllers;
mod cursor;
mod display;
mod echo;
mod keyboard;
mod listener;
mod mappings;
mod monitors;
mod permissions;
mod pointer;
mod screensaver;
mod setup;
mod sink;
mod sizing;
mod speaker;
mod watchdog;
mod window;

use std::fs::File;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use sdl2::VideoSubsystem;
use sdl2::event::{Event, WindowEvent};

use super::feed::Feed;
use super::script::Show;
use super::storage::{Background, Direct};
use super::warn;
use super::worker::Worker;
use crate::audio::Voice;
use crate::cabinet::{Cabinet, Output};
use crate::input::Input;
use crate::runner::Runner;
use crate::runner::pacer::{Change, Pacer, Passed, Throttle};
use crate::store::{ReadError, Store, read_replay, read_zip, refusal};
use crate::time::{Ticks, earliest};
use alarm::Alarm;
use display::Display;
use listener::Listener;
use screensaver::Screensaver;
use sink::Textures;
use speaker::Speaker;
use watchdog::Watchdog;

/// The icon and the search for controllers wait this long. A window manager may show the window
/// only after its first frame was sent, and the loop must then be free to send it again.
const EXTRAS_AFTER: Duration = Duration::from_millis(100);

/// Plays in a window until the user or a signal ends it.
pub fn run(
    cabinet: Cabinet,
    store: Option<Store>,
    feed: Feed,
    show: Option<&mut Show>,
) -> Result<()> {
    let mappings = store.as_ref().map(|store| store.path(mappings::FILE));
    let (kiosk, storage) = (cabinet.is_kiosk(), Direct::new(store));
    let sdl = setup::start(kiosk)?;
    let alarm = Alarm::new(&sdl)?;
    let video = setup::video(&sdl)?;
    let listener = Listener::new(&sdl, &video)?;
    let textures = Textures::new();
    let display = Display::open(&sdl, &video, &cabinet, &textures)?;
    let storage = Box::new(Background::new(storage, alarm.waker()));
    feed.watch(alarm.waker());
    let mut host = Host {
        runner: Runner::new(cabinet, storage, Box::new(Worker::new(alarm.waker()))),
        show,
        pictures: feed,
        display,
        video,
        listener,
        speaker: Speaker::new(sdl.clone()),
        screensaver: Screensaver::new(kiosk),
        start: Instant::now(),
        pacer: Pacer::default(),
        throttle: Throttle::default(),
    };
    host.fit_cabinet();
    host.advance(Ticks::ZERO);
    host.draw()?;
    let (mut watchdog, mut extras_at) = (Watchdog::ready(), Some(EXTRAS_AFTER));
    while !alarm.is_signalled() && host.show_and_perform()? {
        if extras_at.take_if(|&mut at| host.now() >= at).is_some() {
            host.display.window.set_icon()?;
            host.listener.look_for_controllers(&sdl, mappings.as_deref());
        }
        watchdog.ping(host.now());
        host.mind_desktop();
        host.sleep_and_listen(watchdog.ping_at().into_iter().chain(extras_at).min())?;
    }
    Ok(host.runner.finish()?)
}

struct Host<'a> {
    /// First, so that the game is saved before anything of SDL's can fail.
    runner: Runner,
    show: Option<&'a mut Show>,
    pictures: Feed,
    display: Display<'a>,
    video: VideoSubsystem,
    listener: Listener,
    speaker: Speaker,
    screensaver: Screensaver,
    start: Instant,
    pacer: Pacer,
    throttle: Throttle,
}

impl Host<'_> {
    fn now(&self) -> Duration {
        self.start.elapsed()
    }

    fn sleep_and_listen(&mut self, wake_by: Option<Duration>) -> Result<()> {
        let script_due = self.show.as_ref().and_then(|show| show.due());
        let (due, now) = (earliest([self.runner.cabinet().due(), script_due]), self.now());
        let others = [wake_by, self.throttle.draw_at()];
        let wake_at = others.into_iter().flatten().fold(self.pacer.wake_at(due), Duration::min);
        let heard = self.listener.wait(wake_at.saturating_sub(now));

        let Passed { ticks, stalled } = self.pacer.catch_up(self.now(), due);
        if stalled > Ticks::ZERO {
            self.runner.with(|cabinet| cabinet.stall(stalled));
        }
        self.advance(ticks);
        if due.is_some_and(|due| ticks >= due) {
            self.throttle.note(Change::Likely);
        }
        let events = heard?;
        self.listener.poll_controllers(self.now()).into_iter().for_each(|input| self.feed(input));
        if self.listener.has_guessed_a_mapping() {
            self.runner.with(Cabinet::greet_joystick);
            self.throttle.note(Change::Likely);
        }
        events.iter().for_each(|event| self.hear(event));
        Ok(())
    }

    fn advance(&mut self, span: Ticks) {
        match &mut self.show {
            Some(show) => show.advance(&mut self.runner, span),
            None => self.runner.advance(span),
        }
    }

    fn hear(&mut self, event: &Event) {
        match event {
            Event::User { .. } => {
                self.runner.with(|cabinet| self.pictures.deliver(cabinet));
                self.throttle.note(Change::Likely);
            }
            Event::Window {
                win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..),
                ..
            }
            | Event::Display { .. }
            | Event::RenderDeviceReset { .. } => {
                self.display.forget();
                self.throttle.note(Change::Likely);
            }
            Event::AudioDeviceRemoved { iscapture: false, .. } => self.speaker.lose_device(),
            Event::DropFile { filename, .. } if filename.to_lowercase().ends_with(".zip") => {
                let path = Path::new(filename);
                let name = path.file_name().unwrap_or_default().display().to_string();
                let zip = read_zip(path).map_err(|error| refusal(&name, error));
                self.runner.with(|cabinet| cabinet.import(name, zip));
                self.throttle.note(Change::Likely);
            }
            Event::DropFile { filename, .. } if Feed::takes(Path::new(filename)) => {
                self.runner
                    .with(|cabinet| self.pictures.open_dropped(Path::new(filename), cabinet));
                self.throttle.note(Change::Likely);
            }
            Event::DropFile { filename, .. } => {
                let path = Path::new(&filename);
                let read = File::open(path).map_err(ReadError::Io).and_then(read_replay);
                let name = path.file_name().unwrap_or_default().display();
                let replay = read.map_err(|error| error.trouble(name, &error));
                self.runner.with(|cabinet| cabinet.open_replay(replay));
                self.throttle.note(Change::Likely);
            }
            _ => {
                self.fit_cabinet();
                let around =
                    self.display.surroundings(self.runner.cabinet(), self.listener.devices);
                let inputs = self.listener.translate(event, &around, self.now());
                inputs.into_iter().for_each(|input| self.feed(input));
            }
        }
    }

    fn feed(&mut self, input: Input) {
        self.screensaver.note(input, self.now());
        self.runner.input(input);
        match input {
            // It never rests, and a screen that uses it samples it in its own time.
            Input::Accelerometer(_) => {}
            Input::Point(_) | Input::Stick(_) => self.throttle.note(Change::Slight),
            _ => self.throttle.note(Change::Likely),
        }
    }

    /// Sounds wait for their frame. Says whether the game goes on.
    fn show_and_perform(&mut self) -> Result<bool> {
        match self.throttle.draw_at() {
            Some(at) if at > self.now() => return Ok(true),
            Some(_) => self.draw()?,
            None => {}
        }
        let mut keys = Vec::new();
        for output in self.runner.take_outputs() {
            match output? {
                Output::Play(sound, volume) => self.speaker.play(Voice::new(sound, volume)),
                Output::Silence => self.speaker.silence(),
                Output::Copy(text) => {
                    self.video.clipboard().set_clipboard_text(&text).unwrap_or_else(warn)
                }
                Output::Share { result, link } => {
                    let line = format!("{result} {link}");
                    self.video.clipboard().set_clipboard_text(&line).unwrap_or_else(warn)
                }
                Output::AskDate => {
                    self.runner.with(|cabinet| cabinet.play_daily(crate::store::today()));
                    self.throttle.note(Change::Likely);
                }
                Output::Paste => {
                    let text = self.video.clipboard().clipboard_text().unwrap_or_default();
                    self.runner.with(|cabinet| cabinet.paste(&text));
                    self.throttle.note(Change::Likely);
                }
                // Only a browser's menu has these.
                Output::SaveReplay(_) | Output::ChooseReplay | Output::ChooseZip => {}
                Output::Print(line) => keys.push(line),
                Output::Quit => return Ok(false),
            }
        }
        // With its reader gone it ends, like any part of a pipeline.
        let Ok(()) = self.pictures.send_keys(&keys) else { return Ok(false) };
        if self.runner.cabinet().picture().may_sound() {
            self.speaker.prepare();
        }
        Ok(!self.show.as_ref().is_some_and(|show| show.has_failed()))
    }

    fn draw(&mut self) -> Result<()> {
        let now = self.now();
        self.display.window.follow_settings(self.runner.cabinet());
        if let Some(size) = self.show.as_mut().and_then(|show| show.take_new_display()) {
            self.display.window.set_pixels(size);
        }
        self.fit_cabinet();
        let presented = self.display.show(self.runner.cabinet(), &self.listener.pump)?;
        self.throttle.drawn(now, presented, self.display.window.refresh());
        Ok(())
    }

    /// Tells the cabinet what room it has.
    fn fit_cabinet(&mut self) {
        let mut display = self.display.window.room(self.runner.cabinet());
        display.is_shared = self.show.as_ref().is_none_or(|show| show.is_shared());
        self.runner.with(|cabinet| cabinet.set_display(display));
    }

    fn mind_desktop(&mut self) {
        let now = self.now();
        if self.screensaver.is_blocked(now) {
            self.video.disable_screen_saver();
        } else {
            self.video.enable_screen_saver();
        }
        if self.runner.cabinet().is_kiosk() {
            self.display.window.reclaim(now);
        }
    }
}

/// Shows `message` in the system's own box, which needs no window, and waits until it is closed.
#[cfg(windows)]
pub fn show_failure(message: &str) {
    use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

    let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Pithead", message, None);
}
