//! `--script`: from a file's lines to the driver, and from its errors to messages.

use std::path::Path;
use std::sync::mpsc;
use std::thread;

use super::failure::Failure;
use super::lines::Lines;
use crate::host::Runner;
use crate::host::script::{Driver, Line, ScriptError, Show};

/// A script that is shown is read ahead of its playing, so its length has a limit.
const MOST_LINES_SHOWN: usize = 1_000_000;

/// Each line with its number.
fn parsed(lines: Lines) -> impl Iterator<Item = Result<(usize, Line), Failure>> + Send {
    lines.map(|line| {
        let (place, text) = line?;
        Ok((place.line(), text.parse().map_err(|cause| place.refuse(cause))?))
    })
}

/// Plays without a window, each line as it arrives.
pub fn run(runner: &mut Runner, path: &Path) -> Result<(), Failure> {
    let lines = Lines::open(path)?;
    let source = lines.source().to_owned();
    let mut driver = Driver::default();
    for line in parsed(lines) {
        let (number, line) = line?;
        if !driver.play(runner, number, line).map_err(|error| blame(&source, error))? {
            return Ok(());
        }
    }
    driver.finish(runner).map_err(|error| blame(&source, error))
}

/// Plays in the window that `open` runs. A mistake in a file is found before the window opens.
pub fn show(
    runner: &mut Runner,
    path: &Path,
    open: impl FnOnce(&mut Runner) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let lines = Lines::open(path)?;
    let source = lines.source().to_owned();
    let too_long =
        Failure::Input(format!("{source}: --show plays at most {MOST_LINES_SHOWN} lines"));
    let (sender, receiver) = mpsc::channel();
    let (failures, failure) = mpsc::channel();
    let read = move || {
        let mut lines = parsed(lines);
        let sent = lines
            .by_ref()
            .take(MOST_LINES_SHOWN)
            .try_for_each(|line| line.map(|line| _ = sender.send(Some(line))));
        if let Some(failure) = sent.err().or_else(|| lines.next().map(|_| too_long)) {
            let _ = (failures.send(failure), sender.send(None));
        }
    };
    if path == Path::new("-") {
        thread::spawn(read);
    } else {
        read();
        failure.try_recv().map_or(Ok(()), Err)?;
    }
    runner.show(Show::new(receiver));
    open(runner)?;
    let error = runner.take_show_error().map(|error| blame(&source, error));
    error.or(failure.try_recv().ok()).map_or(Ok(()), Err)
}

fn blame(source: &str, error: ScriptError) -> Failure {
    match error {
        ScriptError::Refused { line, cause } => {
            Failure::Input(format!("{source}, line {line}: {cause}"))
        }
        ScriptError::Shot(error) => error.into(),
        ScriptError::Output(error) => error.into(),
    }
}
