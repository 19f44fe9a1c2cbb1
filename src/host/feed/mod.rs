//! The viewer's pictures, from files that are watched and from a stream.

mod decode;
mod file;
mod stream;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, mem, thread};

use anyhow::{Context, Result, ensure};

pub use decode::ByteOrder;

use super::{Waker, is_standard_stream};
use crate::cabinet::Cabinet;
use crate::screens::device::{Slide, Slot};
use file::Watched;

/// Looking at a file's date works on any file system, and however an editor saves.
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// The default one has nothing to give.
#[derive(Default)]
pub struct Feed {
    files: Vec<Watched>,
    mailbox: Mailbox,
}

impl Feed {
    /// With a byte order the pages are raw frames, and otherwise PNGs. `-` is standard input.
    pub fn open(pages: &[PathBuf], raw: Option<ByteOrder>, capture: Option<&Path>) -> Result<Self> {
        let mut feed = Self::default();
        let pages =
            pages.iter().enumerate().map(|(it, path)| (Slot::Page(it), path.as_path(), raw));
        for (slot, path, raw) in pages.chain(capture.map(|path| (Slot::Capture, path, None))) {
            feed.add(slot, path, raw).with_context(|| name(path))?;
        }
        Ok(feed)
    }

    fn add(&mut self, slot: Slot, path: &Path, raw: Option<ByteOrder>) -> Result<()> {
        let is_file = if is_standard_stream(path) {
            ensure!(
                !io::stdin().is_terminal(),
                "it is a terminal: pipe pictures in, or name a file"
            );
            false
        } else {
            let metadata = fs::metadata(path)?;
            ensure!(!metadata.is_dir(), "it is a folder: name the pictures in it");
            metadata.is_file()
        };
        if let (Some(order), false) = (raw, is_file) {
            stream::follow(path.to_owned(), order, self.mailbox.clone());
            return Ok(());
        }
        let file = Watched::open(slot, path, raw)?;
        self.mailbox.post(slot, file.slide.clone());
        self.files.extend(is_file.then_some(file));
        Ok(())
    }

    /// From now on a thread watches the files, and `waker` says when there is something new.
    pub fn watch(&mut self, waker: Waker) {
        waker();
        self.mailbox.open().waker = Some(waker);
        let (mut files, mailbox) = (mem::take(&mut self.files), self.mailbox.clone());
        if !files.is_empty() {
            thread::spawn(move || {
                loop {
                    look_at(&mut files, &mailbox);
                    thread::sleep(LOOK_EVERY);
                }
            });
        }
    }

    /// Hands over the latest of whatever has changed.
    pub fn deliver(&mut self, cabinet: &mut Cabinet) {
        look_at(&mut self.files, &self.mailbox);
        let slides = mem::take(&mut self.mailbox.open().slides);
        slides.into_iter().for_each(|(slot, slide)| cabinet.show_slide(slot, slide));
    }
}

fn look_at(files: &mut [Watched], mailbox: &Mailbox) {
    for file in files {
        if file.reload() {
            mailbox.post(file.slot, file.slide.clone());
        }
    }
}

fn name(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// A panel has no room for a whole path.
fn short_name(path: &Path) -> String {
    name(path.file_name().map_or(path, Path::new))
}

/// It holds one picture for each slot, so nothing ever queues.
#[derive(Clone, Default)]
struct Mailbox(Arc<Mutex<Mail>>);

#[derive(Default)]
struct Mail {
    slides: BTreeMap<Slot, Slide>,
    waker: Option<Waker>,
}

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn post(&self, slot: Slot, slide: Slide) {
        self.open().put(slot, slide);
    }
}

impl Mail {
    fn put(&mut self, slot: Slot, slide: Slide) {
        if let (None, Some(wake)) = (self.slides.insert(slot, slide), &self.waker) {
            wake();
        }
    }
}
