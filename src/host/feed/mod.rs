//! The viewer's pictures: from files that are watched, from a stream, or from a running program.

mod file;
mod mail;
mod program;
mod step;
mod stream;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

pub use file::{DIFFERENCE_ENDING, pictures_in, read};
pub use mail::Awaited;

use super::{Waker, is_standard_stream};
use crate::cabinet::Cabinet;
use crate::preview::{Options, Panel};
use crate::screens::device::ViewerNews;
use file::Files;
use mail::Mailbox;
use program::Program;

/// Looking at a file's date works on any file system, and however an editor saves.
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// A clone is the same feed. The default one has nothing to give until a picture is dropped on it.
#[derive(Clone, Default)]
pub struct Feed {
    files: Arc<Mutex<Files>>,
    mailbox: Mailbox,
    watcher: Arc<OnceLock<()>>,
    sender: Sender,
}

/// Whoever sends frames, and gets the keys.
#[derive(Clone, Default)]
enum Sender {
    #[default]
    Nobody,
    /// It reads the keys from standard output.
    Stream,
    /// It ends with the last clone of the feed.
    Program(Arc<Program>),
}

impl Feed {
    /// Each page is a file, a folder or a stream. `-` is standard input.
    pub fn open(pages: &[PathBuf], capture: Option<&Path>, options: Options) -> Result<Self> {
        let mut feed = Self::with_capture(capture, options)?;
        for path in pages {
            feed.add(path, pages.len()).with_context(|| name(path))?;
        }
        lock(&feed.files).post(&feed.mailbox);
        Ok(feed)
    }

    /// Starts a program. Under a script, standard input and output are the script's alone.
    pub fn run(
        command: Vec<OsString>,
        capture: Option<&Path>,
        panel: Option<Panel>,
        is_scripted: bool,
    ) -> Result<Self> {
        let feed = Self::with_capture(capture, Options { panel, ..Options::default() })?;
        let panel = lock(&feed.files).options().panel;
        let program = Program::start(command, panel, is_scripted, feed.mailbox.clone())?;
        Ok(Self { sender: Sender::Program(Arc::new(program)), ..feed })
    }

    fn with_capture(capture: Option<&Path>, options: Options) -> Result<Self> {
        let feed = Self { files: Arc::new(Mutex::new(Files::new(options))), ..Self::default() };
        if let Some(path) = capture {
            let mut files = lock(&feed.files);
            refuse_terminal(path).and_then(|()| files.set_capture(path)).context(name(path))?;
            files.post(&feed.mailbox);
        }
        Ok(feed)
    }

    fn add(&mut self, path: &Path, count: usize) -> Result<()> {
        refuse_terminal(path)?;
        let is_stream = is_standard_stream(path) || stream::is_windows_pipe(path) || {
            let metadata = fs::metadata(path)?;
            !metadata.is_file() && !metadata.is_dir()
        };
        let mut files = lock(&self.files);
        let options = files.options();
        let Some(order) = options.raw.filter(|_| is_stream) else {
            return files.add(path).map(drop);
        };
        ensure!(count == 1, "--raw reads one pipe, or any number of files");
        self.sender = Sender::Stream;
        stream::follow(path, order, &options, self.mailbox.clone())
    }

    pub fn has_program(&self) -> bool {
        matches!(self.sender, Sender::Program(_))
    }

    /// Whether something that was dropped on the window is the viewer's, rather than a replay.
    pub fn takes(path: &Path) -> bool {
        path.is_dir() || Options::default().takes(path)
    }

    /// Shows a picture that was dropped on the window. Beside a stream, it is what to compare with.
    pub fn open_dropped(&self, path: &Path, cabinet: &mut Cabinet) {
        if cabinet.is_kiosk() {
            return;
        }
        let mut files = lock(&self.files);
        let news = match self.sender {
            Sender::Nobody => files.add(path).map(ViewerNews::TurnTo),
            _ => files.set_capture(path).map(|()| ViewerNews::ShowCapture),
        };
        files.post(&self.mailbox);
        drop(files);
        self.start_watching();
        match news {
            Ok(news) => cabinet.open_viewer([self.mailbox.take_news(), vec![news]].concat()),
            Err(cause) => cabinet.refuse_picture(&short_name(path), &format!("{cause:#}")),
        }
    }

    /// From now on a thread watches the files, and `waker` says when there is something new.
    pub fn watch(&self, waker: Waker) {
        self.mailbox.wake_with(waker);
        self.start_watching();
    }

    /// A game has no files to watch, and so no thread that wakes ten times a second.
    fn start_watching(&self) {
        if lock(&self.files).is_empty() {
            return;
        }
        let (files, mailbox) = (Arc::clone(&self.files), self.mailbox.clone());
        self.watcher.get_or_init(|| {
            thread::spawn(move || {
                loop {
                    lock(&files).look(&mailbox);
                    thread::sleep(LOOK_EVERY);
                }
            });
        });
    }

    /// Hands over the latest of whatever has changed.
    pub fn deliver(&self, cabinet: &mut Cabinet) {
        self.mailbox.take_news().into_iter().for_each(|news| cabinet.tell_viewer(news));
    }

    /// Looks at the files, where no thread does.
    pub fn look(&self) {
        lock(&self.files).look(&self.mailbox);
    }

    /// Passes on the lines for some keys. They arrive together, so a program that reads all that
    /// there is does not draw between a key's press and its release.
    pub fn send_keys(&self, lines: &[String]) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let text = lines.join("\n") + "\n";
        if let Sender::Program(program) = &self.sender {
            program.send_keys(&text, lines.len() as u64);
            return Ok(());
        }
        self.mailbox.forget_frame();
        io::stdout().write_all(text.as_bytes())
    }

    /// Takes a frame that no earlier call has taken, and that came after every key so far.
    pub fn take_new_frame(&self) -> Awaited {
        self.mailbox.take_new_frame()
    }
}

fn refuse_terminal(path: &Path) -> Result<()> {
    let is_terminal = is_standard_stream(path) && io::stdin().is_terminal();
    ensure!(!is_terminal, "it is a terminal: pipe pictures in, or name a file");
    Ok(())
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn name(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// A panel has no room for a whole path.
fn short_name(path: &Path) -> String {
    name(path.file_name().map_or(path, Path::new))
}
