//! Performs a script's lines on a runner.

use std::fmt;
use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::listening::Listening;
use super::recording::Recording;
use super::viewer::{Compared, FrameWait};
use super::{Fault, Line, ScriptError, gestures, pictures, targets};
use crate::cabinet::{Cabinet, Display, Frames, Output, Purpose};
use crate::host::feed::Feed;
use crate::input::{Input, Key, Stroke};
use crate::mines::Layout;
use crate::render::{Canvas, Projection};
use crate::runner::{PresetDeal, Runner};
use crate::stored::Setup;
use crate::time::Ticks;

const LOOK_FOR_FRAME_EVERY: Duration = Duration::from_millis(1);

/// What a line has asked for and is still to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Waiting {
    For(Ticks),
    ToSettle,
    /// The only wait that is in real time.
    ForFrame(FrameWait),
}

#[derive(Default)]
pub struct Driver {
    pub(super) feed: Feed,
    compared: Compared,
    modifiers: Vec<Key>,
    /// The target of the last `point` line.
    pointed: String,
    /// What earlier waits had over a whole number of ticks.
    spare_ms: u64,
    /// The number of the last `deal` line.
    deal_line: usize,
    /// When the last line began, for `timing`.
    began: Option<Instant>,
    /// Kept from one `timing` to the next, as a window keeps them.
    frames: Frames,
    /// The same for `repaint`.
    canvas: Canvas,
    /// It stands in for the system's, where there is no window.
    clipboard: String,
    recording: Option<Recording>,
    listening: Option<Listening>,
}

impl Driver {
    pub fn new(feed: Feed) -> Self {
        Self { feed, ..Self::default() }
    }

    /// Performs a line as fast as it can, and says whether the game goes on.
    pub fn play(
        &mut self,
        runner: &mut Runner,
        number: usize,
        line: Line,
        is_stopped: impl Fn() -> bool,
    ) -> Result<bool, ScriptError> {
        let mut waiting = self.begin(runner, number, line)?;
        while self.perform_outputs(runner) && !is_stopped() {
            self.check_deal(runner)?;
            waiting = match waiting {
                Some(Waiting::For(left)) if left > Ticks::ZERO => {
                    Some(Waiting::For(left - self.step(runner, left)?))
                }
                Some(Waiting::ToSettle) if !runner.cabinet().picture().is_settled() => {
                    self.step(runner, Ticks::ONE)?;
                    waiting
                }
                Some(Waiting::ForFrame(wait)) if !wait.is_over(&self.feed, runner)? => {
                    thread::sleep(LOOK_FOR_FRAME_EVERY);
                    self.feed.look();
                    waiting
                }
                _ => return Ok(true),
            };
        }
        self.compared.check_the_rest(runner.cabinet())?;
        self.stop_recording(runner)?;
        self.stop_listening()?;
        Ok(false)
    }

    /// [`Runner::step`], on film if a recording runs, and heard if the script listens.
    pub(super) fn step(&mut self, runner: &mut Runner, most: Ticks) -> Result<Ticks, ScriptError> {
        if let Some(recording) = &mut self.recording {
            let span = runner.cabinet().due().map_or(most, |due| due.min(most));
            recording.film(runner.cabinet(), span)?;
        }
        let Some(listening) = &mut self.listening else { return Ok(runner.step(most)) };
        let (sounding, span) = (runner.sounding().clone(), runner.step(most));
        listening.hear(sounding, span).map(|()| span)
    }

    fn stop_listening(&mut self) -> Result<(), ScriptError> {
        self.listening.take().map_or(Ok(()), Listening::finish)
    }

    fn stop_recording(&mut self, runner: &Runner) -> Result<(), ScriptError> {
        self.recording.take().map_or(Ok(()), |recording| recording.finish(runner.cabinet()))
    }

    /// Says whether the game goes on.
    fn perform_outputs(&mut self, runner: &mut Runner) -> bool {
        let mut keys = Vec::new();
        // A script's jobs run in place, so none can fail to answer.
        for output in runner.take_outputs().into_iter().flatten() {
            match output {
                // Only a browser's menu has these.
                Output::SaveReplay(_) | Output::ChooseReplay | Output::ChooseZip => {}
                Output::Quit => return false,
                Output::Print(line) => keys.push(line),
                Output::Copy(text) => self.clipboard = text,
                Output::Share { result, link } => self.clipboard = format!("{result} {link}"),
                Output::AskDate => runner.with(|cabinet| cabinet.play_daily(crate::store::today())),
                Output::Paste => runner.with(|cabinet| cabinet.paste(&self.clipboard)),
                Output::Play(..) | Output::Silence => {}
            }
        }
        self.feed.send_keys(&keys).is_ok()
    }

    /// Performs the part of a line that takes no time.
    pub(super) fn begin(
        &mut self,
        runner: &mut Runner,
        number: usize,
        line: Line,
    ) -> Result<Option<Waiting>, ScriptError> {
        match line {
            Line::Record(_) => self.stop_recording(runner)?,
            Line::Listen(_) => self.stop_listening()?,
            _ => {}
        }
        self.perform(runner, number, line).map_err(|fault| fault.at(number))
    }

    fn perform(
        &mut self,
        runner: &mut Runner,
        number: usize,
        line: Line,
    ) -> Result<Option<Waiting>, Fault> {
        let last_began = self.began.replace(Instant::now());
        let micros = || last_began.map_or(0, |began| began.elapsed().as_micros());
        match line {
            Line::Comment | Line::Record(None) | Line::Listen(None) => {}
            Line::Timing => {
                runner.cabinet().picture().draw(&mut self.frames, Purpose::Window);
                print(micros())?;
            }
            Line::Repaint { is_whole } => {
                Projection::of(runner.cabinet()).check_size().map_err(Fault::Refused)?;
                if is_whole {
                    self.canvas.forget();
                }
                let parts = self.canvas.repaint(runner.cabinet());
                let pixels: i64 = parts.iter().map(|part| i64::from(part.area())).sum();
                print(format_args!("{} {pixels}", micros()))?;
            }
            Line::Keys(keys) => {
                keys.into_iter().for_each(|(key, down)| runner.input(self.stroke(key, down)))
            }
            Line::Inputs(inputs) => inputs.into_iter().for_each(|input| runner.input(input)),
            Line::Point(name) => {
                targets::point(runner, &name).map_err(Fault::Refused)?;
                // Two targets are two places, even if one has come up just where the other was.
                if !name.eq_ignore_ascii_case(&self.pointed) {
                    runner.with(Cabinet::forget_last_click);
                }
                self.pointed = name;
            }
            Line::Deal(mines) => {
                (runner.preset_deal, self.deal_line) = (PresetDeal::Waiting(mines), number)
            }
            Line::Wait { ms } => {
                let ms = ms + self.spare_ms;
                self.spare_ms = ms % Ticks::MS;
                return Ok(Some(Waiting::For(Ticks::from_ms(ms))));
            }
            Line::Settle => return Ok(Some(Waiting::ToSettle)),
            Line::WaitFrame => {
                return Ok(Some(Waiting::ForFrame(FrameWait::begin(runner.cabinet(), number)?)));
            }
            Line::Save(subject, path) => pictures::save(&subject.take(runner.cabinet())?, &path)?,
            Line::Compare(subject, path) => subject.compare(runner.cabinet(), &path)?,
            Line::Expect(field, value) => {
                self.compared.note(runner.cabinet(), &field, &value, number);
                expect(&runner.cabinet().picture().state(), &field, &value)?
            }
            Line::Record(Some(path)) => {
                self.recording = Some(Recording::start(runner.cabinet(), &path, number)?)
            }
            Line::Listen(Some(path)) => self.listening = Some(Listening::start(&path, number)?),
            Line::Display(size, density) => {
                let upright = runner.cabinet().settings().rotate.turn(size);
                runner.with(|cabinet| {
                    cabinet.set_display(Display { density, ..Display::whole(upright) })
                });
            }
            Line::Swipe(way) => {
                gestures::swipe(runner.cabinet(), way).into_iter().for_each(|it| runner.input(it))
            }
            Line::Pinch(factor) => gestures::pinch(runner.cabinet(), factor)
                .into_iter()
                .for_each(|it| runner.input(it)),
            Line::Clipboard(text) => self.clipboard = text,
            Line::Layout => print(targets::layout(runner.cabinet()))?,
            Line::State => print(runner.cabinet().picture().state())?,
        }
        Ok(None)
    }

    /// A `deal` is judged when it is used, since the level may change after the line.
    pub(super) fn check_deal(&self, runner: &Runner) -> Result<(), ScriptError> {
        match &runner.preset_deal {
            PresetDeal::Unfit(error) => Err(Fault::Refused(error.to_string()).at(self.deal_line)),
            PresetDeal::None | PresetDeal::Waiting(_) => Ok(()),
        }
    }

    /// At the script's end, a `deal` that was never used must still suit the field in front.
    pub fn finish(&mut self, runner: &Runner) -> Result<(), ScriptError> {
        self.stop_recording(runner)?;
        self.stop_listening()?;
        self.compared.check_the_rest(runner.cabinet())?;
        match (&runner.preset_deal, runner.cabinet().picture().setup()) {
            (PresetDeal::Waiting(mines), Some(Setup::Mines(_, size, _))) => {
                Layout::new(size, mines)
                    .map(drop)
                    .map_err(|error| Fault::Refused(error.to_string()).at(self.deal_line))
            }
            _ => self.check_deal(runner),
        }
    }

    fn stroke(&mut self, key: Key, down: bool) -> Input {
        self.modifiers.retain(|&held| held != key);
        if !down {
            return Input::KeyUp(key);
        }
        if matches!(key, Key::Ctrl | Key::Alt | Key::Shift) {
            self.modifiers.push(key);
        }
        let [ctrl, alt, shift] =
            [Key::Ctrl, Key::Alt, Key::Shift].map(|modifier| self.modifiers.contains(&modifier));
        Input::KeyDown(Stroke { ctrl, alt, shift, ..Stroke::plain(key) })
    }
}

fn expect(state: &Value, field: &str, wanted: &Value) -> Result<(), Fault> {
    match state.get(field) {
        Some(value) if value == wanted => Ok(()),
        Some(value) => Err(Fault::Unmet(format!("`{field}` is {value}, not {wanted}"))),
        None => {
            let fields = state.as_object().into_iter().flat_map(|state| state.keys().cloned());
            let fields = fields.collect::<Vec<_>>().join(", ");
            Err(Fault::Unmet(format!(
                "there is no `{field}` here to be {wanted}; there are: {fields}"
            )))
        }
    }
}

fn print(line: impl fmt::Display) -> Result<(), Fault> {
    writeln!(io::stdout(), "{line}").map_err(Fault::writing("standard output"))
}
