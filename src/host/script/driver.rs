//! Performs a script's lines on a runner.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::Line;
use crate::cabinet::Purpose;
use crate::gfx::Frame;
use crate::input::{Input, Key, Stroke};
use crate::mines::Layout;
use crate::runner::{Output, PresetDeal, Runner};
use crate::screens::{Spot, Target};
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
    /// Kept from one `timing` to the next, as a window keeps its frame.
    frame: Option<Frame>,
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
        while !runner.take_outputs().contains(&Output::Quit) && !is_stopped() {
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
                let frame = self
                    .frame
                    .get_or_insert_with(|| Frame::new(runner.cabinet().picture().format()));
                runner.cabinet().picture().draw(frame, Purpose::Window);
                let taken = last_began.map_or(0, |began| began.elapsed().as_micros());
                writeln!(io::stdout(), "{taken}").map_err(ScriptError::Output)?;
            }
            Line::Keys(keys) => {
                keys.into_iter().for_each(|(key, down)| runner.input(self.stroke(key, down)))
            }
            Line::Inputs(inputs) => inputs.into_iter().for_each(|input| runner.input(input)),
            Line::Point(name) => {
                let spot = find(&runner.cabinet().picture().targets(), &name);
                let spot = spot.map_err(|cause| ScriptError::Refused { line: number, cause })?;
                runner.input(Input::Motion(spot.rect.centre()));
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
            Line::Shot(path) => shoot(runner, &path).map_err(ScriptError::Shot)?,
            Line::State => writeln!(io::stdout(), "{}", runner.cabinet().picture().state())
                .map_err(ScriptError::Output)?,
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

fn shoot(runner: &Runner, path: &Path) -> anyhow::Result<()> {
    let mut png = Vec::new();
    // PNG's row filters only scramble dithering: without them a picture is a fifth of the size.
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::NoFilter);
    runner.cabinet().picture().shot().write_with_encoder(encoder)?;
    fs::write(path, png).with_context(|| format!("cannot write {}", path.display()))
}

/// A label is found as it is written, or without a colon or dots at its end.
fn find(spots: &[Spot], name: &str) -> Result<Spot, String> {
    let bare = |text: &str| text.trim_end_matches([':', '.']).to_lowercase();
    let named =
        spots.iter().find(|spot| !name.is_empty() && bare(&spot.target.to_string()) == bare(name));
    named
        .copied()
        .ok_or_else(|| format!("there is no target `{name}` here; there are: {}", list(spots)))
}

fn list(spots: &[Spot]) -> String {
    let targets = || spots.iter().map(|spot| spot.target);
    let mut names: Vec<String> = targets()
        .filter(|target| matches!(target, Target::Label(_)))
        .map(|label| label.to_string())
        .collect();
    let corner = targets().filter_map(|target| match target {
        Target::Square(square) => Some((square.col, square.row)),
        _ => None,
    });
    names.extend(corner.max().map(|(col, row)| format!("cell 0 0 to cell {col} {row}")));
    if targets().any(|target| matches!(target, Target::Pit(..))) {
        names.push("pit bottom 1 to 6, pit top 1 to 6".to_owned());
    }
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
