//! `device run`: a developer's program, started again whenever it is rebuilt.
//!
//! Its frames come through a pipe and its keys go through a file, both named in its environment.
//! So its standard streams stay its own, and it may run behind `make` or a debugger.
//! `assets/preview/pithead.h` is the other end.

mod frames;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::file::{Stamp, stamp};
use super::mail::{Live, Mailbox};
use super::{LOOK_EVERY, lock, short_name};
use crate::preview::Panel;
use system::{Pipe, Process};

/// How long the frames that a program sent before it ended may take to be read.
const LAST_FRAMES: Duration = Duration::from_secs(2);

/// Dropping it ends the program.
pub struct Program {
    keys: Keys,
    mailbox: Mailbox,
    stop: Sender<()>,
    supervisor: Option<JoinHandle<()>>,
}

/// The file that the present run reads its keys from.
type Keys = Arc<Mutex<Option<File>>>;

impl Program {
    /// `command` has at least the program's name.
    pub fn start(
        command: Vec<OsString>,
        panel: Option<Panel>,
        is_scripted: bool,
        mailbox: Mailbox,
    ) -> Result<Self> {
        let (first, watched) = (PathBuf::from(&command[0]), built_file(&command));
        let name = short_name(watched.as_ref().unwrap_or(&first));
        let live =
            Arc::new(Mutex::new(Live::new(name, panel.unwrap_or_default(), mailbox.clone())));
        let keys = Keys::default();
        let supervisor =
            Supervisor { command, watched, panel, is_scripted, live, keys: Arc::clone(&keys) };
        let ((stop, stopped), (report, outcome)) = (mpsc::channel(), mpsc::channel());
        // Linux ends a program with the thread that started it, so one thread starts every run.
        let supervisor = Some(thread::spawn(move || {
            let built = supervisor.stamp();
            match supervisor.start() {
                Ok(run) => {
                    let _ = report.send(Ok(()));
                    supervisor.follow(run, built, &stopped);
                }
                Err(error) => _ = report.send(Err(error)),
            }
        }));
        outcome.recv()?.map_err(|error| anyhow!("{}: {error:#}", first.display()))?;
        Ok(Self { keys, mailbox, stop, supervisor })
    }

    /// A program that has ended misses them, as a device that is off would.
    pub fn send_keys(&self, lines: &str, count: u64) {
        if let Some(file) = &mut *lock(&self.keys) {
            self.mailbox.count_keys(count);
            file.write_all(lines.as_bytes()).unwrap_or_else(crate::host::warn);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.supervisor.take().map(JoinHandle::join);
    }
}

/// The file that a build replaces: the program, or what a command such as `python3` is to run.
fn built_file(command: &[OsString]) -> Option<PathBuf> {
    let mut with_suffix = command[0].clone();
    with_suffix.push(EXE_SUFFIX);
    let words = [&command[0], &with_suffix].into_iter().chain(&command[1..]);
    words.map(PathBuf::from).find(|path| path.is_file())
}

struct Supervisor {
    command: Vec<OsString>,
    watched: Option<PathBuf>,
    panel: Option<Panel>,
    is_scripted: bool,
    live: Arc<Mutex<Live>>,
    keys: Keys,
}

/// One start of the program, with a pipe and a file of its own.
struct Run {
    process: Process,
    pipe: Pipe,
    /// Its other end is dropped when the last frame has been read.
    reading: Receiver<()>,
    folder: TempDir,
}

impl Run {
    /// Ends the program and all that it has started, and waits for what it had sent.
    fn end(self) {
        drop(self.process);
        drop(self.pipe);
        let _ = self.reading.recv_timeout(LAST_FRAMES);
        drop(self.folder);
    }
}

impl Supervisor {
    fn stamp(&self) -> Option<Stamp> {
        self.watched.as_deref().and_then(stamp)
    }

    fn start(&self) -> Result<Run> {
        let folder = TempDir::with_prefix("pithead-").context("cannot make a temporary folder")?;
        let keys_path = folder.path().join("keys");
        let keys = File::create(&keys_path).context("cannot make the file for its keys")?;
        let (pipe, frames) = Pipe::new(folder.path()).context("cannot make its screen's pipe")?;
        let mut command = system::command(Path::new(&self.command[0]), folder.path())?;
        command.args(&self.command[1..]);
        command.env("PITHEAD_SCREEN", pipe.path()).env("PITHEAD_KEYS", keys_path);
        if self.is_scripted {
            command.stdin(Stdio::null()).stdout(io::stderr());
        }
        let process = Process::start(&mut command).context("cannot start it")?;
        // No key may be counted for one run and written for another.
        let mut present_keys = lock(&self.keys);
        *present_keys = Some(keys);
        lock(&self.live).begin();
        let (live, panel, (is_reading, reading)) =
            (Arc::clone(&self.live), self.panel, mpsc::channel());
        thread::spawn(move || {
            frames::show(frames, panel, &live);
            drop(is_reading);
        });
        Ok(Run { process, pipe, reading, folder })
    }

    /// `built` is the stamp of the file that is running.
    fn follow(&self, first: Run, mut built: Option<Stamp>, stopped: &Receiver<()>) {
        let (mut run, mut last_seen) = (Some(first), built);
        while stopped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            if let Some(status) = run.as_mut().and_then(|run| run.process.status()) {
                run.take().into_iter().for_each(Run::end);
                lock(&self.live).end(failure(status), true);
            }
            // A linker is still writing until the file looks the same twice.
            let seen = self.stamp();
            if std::mem::replace(&mut last_seen, seen) == seen && seen.is_some() && seen != built {
                run.take().into_iter().for_each(Run::end);
                match self.start() {
                    Ok(started) => (run, built) = (Some(started), seen),
                    // It is tried again at each look, as it may not be executable yet.
                    Err(error) => lock(&self.live).end(Some(format!("{error:#}")), false),
                }
            }
        }
        *lock(&self.keys) = None;
        run.into_iter().for_each(Run::end);
    }
}

fn failure(status: ExitStatus) -> Option<String> {
    (!status.success()).then(|| format!("it ended with {status}"))
}
