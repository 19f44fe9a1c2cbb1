//! Performs a script's lines on a runner.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;
use std::{fmt, fs};

use anyhow::Context;
use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::{Line, targets};
use crate::cabinet::{Display, Frames, Purpose};
use crate::input::{Input, Key, Stroke};
use crate::mines::Layout;
use crate::render;
use crate::runner::{Output, PresetDeal, Runner};
use crate::time::Ticks;

#[derive(Debug)]
pub enum ScriptError {
    /// The line of this number asks for something that cannot be.
    Refused { line: usize, cause: String },
    /// A `shot` could not be written.
    Shot(anyhow::Error),
    /// A `state` could not be written.
    Output(io::Error),
}

/// Game time that a line has asked for and that is still to pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Waiting {
    For(Ticks),
    ToSettle,
}

#[derive(Default)]
pub struct Driver {
    modifiers: Vec<Key>,
    /// What earlier waits had over a whole number of ticks.
    spare_ms: u64,
    /// The number of the last `deal` line.
    deal_line: usize,
    /// When the last line began, for `timing`.
    began: Option<Instant>,
    /// Kept from one `timing` to the next, as a window keeps them.
    frames: Frames,
    /// It stands in for the system's, where there is no window.
    clipboard: String,
}

impl Driver {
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
                    Some(Waiting::For(left - runner.step(left)))
                }
                Some(Waiting::ToSettle) if !runner.cabinet().picture().is_settled() => {
                    runner.step(Ticks::ONE);
                    waiting
                }
                _ => return Ok(true),
            };
        }
        Ok(false)
    }

    /// Says whether the game goes on.
    fn perform_outputs(&mut self, runner: &mut Runner) -> bool {
        for output in runner.take_outputs() {
            match output {
                // Only a browser's menu has these.
                Output::SaveReplay(_) | Output::ChooseReplay => {}
                Output::Quit => return false,
                Output::Copy(text) => self.clipboard = text,
                Output::Paste => runner.with(|cabinet| cabinet.paste(&self.clipboard)),
                Output::Tune(_) | Output::Silence | Output::Fail(_) => {}
            }
        }
        true
    }

    /// Performs the part of a line that takes no time.
    pub(super) fn begin(
        &mut self,
        runner: &mut Runner,
        number: usize,
        line: Line,
    ) -> Result<Option<Waiting>, ScriptError> {
        let last_began = self.began.replace(Instant::now());
        match line {
            Line::Comment => {}
            Line::Timing => {
                runner.cabinet().picture().draw(&mut self.frames, Purpose::Window);
                print(last_began.map_or(0, |began| began.elapsed().as_micros()))?;
            }
            Line::Keys(keys) => {
                keys.into_iter().for_each(|(key, down)| runner.input(self.stroke(key, down)))
            }
            Line::Inputs(inputs) => inputs.into_iter().for_each(|input| runner.input(input)),
            Line::Point(name) => {
                let motion = targets::point(runner.cabinet(), &name);
                runner.input(motion.map_err(|cause| ScriptError::Refused { line: number, cause })?);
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
            Line::Shot(path) => write_png(&runner.cabinet().picture().shot(), &path)?,
            Line::Snap(path) => write_png(&render::snap(runner.cabinet()), &path)?,
            Line::Display(size) => {
                let upright = runner.cabinet().settings().rotate.turn(size);
                runner.with(|cabinet| cabinet.set_display(Display::whole(upright)));
            }
            Line::Clipboard(text) => self.clipboard = text,
            Line::Layout => print(targets::layout(runner.cabinet()))?,
            Line::State => print(runner.cabinet().picture().state())?,
        }
        Ok(None)
    }

    /// A `deal` is judged when it is used, since the level may change after the line.
    pub(super) fn check_deal(&self, runner: &Runner) -> Result<(), ScriptError> {
        match &runner.preset_deal {
            PresetDeal::Unfit(error) => {
                Err(ScriptError::Refused { line: self.deal_line, cause: error.to_string() })
            }
            PresetDeal::None | PresetDeal::Waiting(_) => Ok(()),
        }
    }

    /// At the script's end, a `deal` that was never used must still suit the field in front.
    pub fn finish(&self, runner: &Runner) -> Result<(), ScriptError> {
        match (&runner.preset_deal, runner.cabinet().picture().field_size()) {
            (PresetDeal::Waiting(mines), Some(size)) => {
                Layout::new(size, mines).map(drop).map_err(|error| ScriptError::Refused {
                    line: self.deal_line,
                    cause: error.to_string(),
                })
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

fn write_png(picture: &RgbImage, path: &Path) -> Result<(), ScriptError> {
    let mut png = Vec::new();
    // PNG's row filters only scramble dithering: without them a picture is a fifth of the size.
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::NoFilter);
    let written = picture
        .write_with_encoder(encoder)
        .map_err(io::Error::other)
        .and_then(|()| fs::write(path, png));
    written.with_context(|| format!("cannot write {}", path.display())).map_err(ScriptError::Shot)
}

fn print(line: impl fmt::Display) -> Result<(), ScriptError> {
    writeln!(io::stdout(), "{line}").map_err(ScriptError::Output)
}
