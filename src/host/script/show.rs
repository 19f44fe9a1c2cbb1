//! A script played in a window, in real time. The user's own inputs are heard all along.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::driver::Waiting;
use super::{Driver, Line, ScriptError};
use crate::gfx::Extent;
use crate::host::feed::Feed;
use crate::runner::Runner;
use crate::time::Ticks;

/// How often to look for a line that has not arrived yet.
const POLL: Ticks = Ticks::from_ms(15);

/// A line with its number. `None` ends the program, as the next line could not be read.
type Queued = Option<(usize, Line)>;

pub struct Show {
    driver: Driver,
    lines: Receiver<Queued>,
    waiting: Option<Waiting>,
    progress: Progress,
    has_named_display: bool,
    /// A size that the window has yet to be given.
    new_display: Option<Extent>,
}

enum Progress {
    Playing,
    /// The game is the user's now.
    Finished,
    /// The program has to end. A line that could not be read is not the driver's to report.
    Failed(Option<ScriptError>),
}

impl Show {
    pub fn new(lines: Receiver<Queued>, feed: Feed) -> Self {
        let (driver, progress) = (Driver::new(feed), Progress::Playing);
        Self { driver, lines, waiting: None, progress, has_named_display: false, new_display: None }
    }

    /// A script that names no display was written for the screen alone.
    pub fn is_shared(&self) -> bool {
        self.has_named_display || !matches!(self.progress, Progress::Playing)
    }

    pub fn take_new_display(&mut self) -> Option<Extent> {
        self.new_display.take()
    }

    /// How long until its next line.
    pub fn due(&self) -> Option<Ticks> {
        matches!(self.progress, Progress::Playing).then_some(match self.waiting {
            Some(Waiting::For(left)) => left.max(Ticks::ONE),
            Some(Waiting::ToSettle | Waiting::ForFrame(_)) | None => POLL,
        })
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.progress, Progress::Failed(_))
    }

    pub fn into_error(self) -> Option<ScriptError> {
        if let Progress::Failed(error) = self.progress { error } else { None }
    }

    /// Runs the game for `span`, and performs each line as it comes due.
    pub fn advance(&mut self, runner: &mut Runner, mut span: Ticks) {
        self.perform_due_lines(runner);
        while span > Ticks::ZERO {
            let passed =
                match self.driver.step(runner, self.due().map_or(span, |due| due.min(span))) {
                    Ok(passed) => passed,
                    Err(error) => return self.progress = Progress::Failed(Some(error)),
                };
            span = span - passed;
            if let Some(Waiting::For(left)) = &mut self.waiting {
                *left = *left - passed;
            }
            self.perform_due_lines(runner);
        }
    }

    fn perform_due_lines(&mut self, runner: &mut Runner) {
        if let Progress::Playing = self.progress {
            self.progress = self.play(runner).unwrap_or_else(|error| Progress::Failed(Some(error)));
        }
    }

    fn play(&mut self, runner: &mut Runner) -> Result<Progress, ScriptError> {
        while !runner.is_ending() {
            self.driver.check_deal(runner)?;
            match self.waiting {
                Some(Waiting::For(left)) if left > Ticks::ZERO => break,
                Some(Waiting::ToSettle) if !runner.cabinet().picture().is_settled() => break,
                // The keys before this line are among the outputs until the window has sent them.
                Some(Waiting::ForFrame(_)) if runner.has_outputs() => break,
                Some(Waiting::ForFrame(wait)) if !wait.is_over(&self.driver.feed, runner)? => break,
                _ => self.waiting = None,
            }
            let (number, line) = match self.lines.try_recv() {
                Ok(Some(numbered)) => numbered,
                Ok(None) => return Ok(Progress::Failed(None)),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    return self.driver.finish(runner).map(|()| Progress::Finished);
                }
            };
            if let Line::Display(size, _) = line {
                (self.has_named_display, self.new_display) = (true, Some(size));
            }
            self.waiting = self.driver.begin(runner, number, line)?;
        }
        Ok(Progress::Playing)
    }
}
