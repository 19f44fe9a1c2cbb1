//! `--script`: from a file's lines to the driver, and from its errors to messages.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::failure::Failure;
use super::lines::Lines;
use crate::cabinet::Cabinet;
use crate::host::feed::Feed;
use crate::host::script::{Driver, Fault, Line, ScriptError, Show};
use crate::host::storage::Direct;
use crate::host::{is_standard_stream, sdl, signals};
use crate::runner::{InPlace, Runner};
use crate::store::Store;

/// A script that is shown is read ahead of its playing, so its length has a limit.
const MOST_LINES_SHOWN: usize = 1_000_000;
/// How far a reader's thread may get ahead of the playing.
const LINES_AHEAD: usize = 64;
/// A script that is stuck on a full pipe never hears of a signal, which then ends it after this.
const GRACE: Duration = Duration::from_secs(10);

/// The signal that has asked the program to end, or 0.
static SIGNAL: AtomicI32 = AtomicI32::new(0);

/// A line with its number.
type Parsed = Result<(usize, Line), Failure>;

fn parsed(lines: Lines) -> impl Iterator<Item = Parsed> + Send {
    lines.map(|line| {
        let (place, text) = line?;
        Ok((place.line(), text.parse().map_err(|cause| place.refuse(cause))?))
    })
}

/// Plays without a window, each line as it arrives.
pub fn run(cabinet: Cabinet, store: Option<Store>, feed: Feed, path: &Path) -> Result<(), Failure> {
    let lines = Lines::open(path)?;
    let source = lines.source().to_owned();
    // A signal has to leave time to save a game, or to end a program.
    let lines: Box<dyn Iterator<Item = Parsed>> = if store.is_some() || feed.has_program() {
        Box::new(until_signal(parsed(lines))?)
    } else {
        Box::new(parsed(lines))
    };
    let mut runner = Runner::new(cabinet, Box::new(Direct::new(store)), Box::new(InPlace));
    let played = play(&mut runner, feed, lines, &source, path.is_file());
    if let Err(unwritten) = runner.finish() {
        played.err().into_iter().for_each(|failure| _ = failure.report());
        return Err(Failure::Runtime(unwritten.into()));
    }
    // The game is saved by now, and whoever sent a signal expects to see it end the program.
    match SIGNAL.load(Ordering::SeqCst) {
        0 => played,
        signal => Ok(signal_hook::low_level::emulate_default_handler(signal)?),
    }
}

fn play(
    runner: &mut Runner,
    feed: Feed,
    mut lines: impl Iterator<Item = Parsed>,
    source: &str,
    is_file: bool,
) -> Result<(), Failure> {
    let (mut driver, is_stopped) =
        (Driver::new(feed.clone()), || SIGNAL.load(Ordering::SeqCst) != 0);
    while let Some(line) = lines.next() {
        let (number, line) = line?;
        feed.look();
        runner.with(|cabinet| feed.deliver(cabinet));
        if !driver.play(runner, number, line, is_stopped).map_err(|error| blame(source, error))? {
            // The rest of a pipe may never come.
            return if is_file { refuse_unmade_checks(lines, source) } else { Ok(()) };
        }
    }
    driver.finish(runner).map_err(|error| blame(source, error))
}

/// A script that ends early must not pass for one whose checks were met.
fn refuse_unmade_checks(rest: impl Iterator<Item = Parsed>, source: &str) -> Result<(), Failure> {
    let unmade = rest.map_while(Result::ok).find(|(_, line)| line.is_check());
    let fault = Fault::Unmet("the game ended before this check".to_owned());
    unmade.map_or(Ok(()), |(number, _)| Err(blame(source, fault.at(number))))
}

/// Reads on a thread, so that a signal can end the wait for a line that never comes.
fn until_signal(
    lines: impl Iterator<Item = Parsed> + Send + 'static,
) -> Result<impl Iterator<Item = Parsed>, Failure> {
    let (sender, receiver) = mpsc::sync_channel(LINES_AHEAD);
    let alarm = sender.clone();
    signals::on_termination(move |signal| {
        SIGNAL.store(signal, Ordering::SeqCst);
        let _ = alarm.try_send(None);
        thread::sleep(GRACE);
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    })
    .context("cannot listen for signals")?;
    thread::spawn(move || {
        lines.map(Some).chain([None]).try_for_each(|line| sender.send(line).ok())
    });
    Ok(receiver.into_iter().map_while(|line| line))
}

/// Plays in a window. A mistake in a file is found before the window opens.
pub fn show(
    cabinet: Cabinet,
    store: Option<Store>,
    feed: Feed,
    path: &Path,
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
    if is_standard_stream(path) {
        thread::spawn(read);
    } else {
        read();
        failure.try_recv().map_or(Ok(()), Err)?;
    }
    let mut show = Show::new(receiver, feed.clone());
    sdl::run(cabinet, store, feed, Some(&mut show))?;
    let error = show.into_error().map(|error| blame(&source, error));
    error.or(failure.try_recv().ok()).map_or(Ok(()), Err)
}

fn blame(source: &str, ScriptError { line, fault }: ScriptError) -> Failure {
    let message = format!("{source}, line {line}: {fault}");
    match fault {
        Fault::Refused(_) => Failure::Input(message),
        Fault::Unwritten { error, .. } if error.kind() == ErrorKind::BrokenPipe => {
            Failure::ClosedPipe
        }
        Fault::Unmet(_) | Fault::Unwritten { .. } => Failure::Runtime(anyhow!(message)),
    }
}
