//! A script played in a window, in real time.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::driver::Waiting;
use super::{Driver, Line, ScriptError};
use crate::host::Runner;
use crate::time::Ticks;

/// How often to look for a line that has not arrived yet.
const POLL: Ticks = Ticks::from_ms(15);

/// A line with its number. `None` ends the program, as the next line could not be read.
type Cued = Option<(usize, Line)>;

pub struct Show {
    driver: Driver,
    lines: Receiver<Cued>,
    waiting: Option<Waiting>,
}

impl Show {
    pub fn new(lines: Receiver<Cued>) -> Self {
        Self { driver: Driver::default(), lines, waiting: None }
    }

    pub(in crate::host) fn due(&self) -> Ticks {
        match self.waiting {
            Some(Waiting::For(left)) => left.max(Ticks::ONE),
            Some(Waiting::ToSettle) | None => POLL,
        }
    }

    /// Performs the lines that are due after `span`, and says whether there are more.
    pub(in crate::host) fn pass(
        &mut self,
        runner: &mut Runner,
        span: Ticks,
    ) -> Result<bool, ScriptError> {
        if let Some(Waiting::For(left)) = &mut self.waiting {
            *left = *left - span;
        }
        while !runner.is_quitting() {
            self.driver.check_deal(runner)?;
            match self.waiting {
                Some(Waiting::For(left)) if left > Ticks::ZERO => break,
                Some(Waiting::ToSettle) if !runner.cabinet().is_settled() => break,
                _ => self.waiting = None,
            }
            let (number, line) = match self.lines.try_recv() {
                Ok(Some(numbered)) => numbered,
                Ok(None) => {
                    runner.quit();
                    break;
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    return self.driver.finish(runner).map(|()| false);
                }
            };
            self.waiting = self.driver.begin(runner, number, line)?;
        }
        Ok(true)
    }
}
