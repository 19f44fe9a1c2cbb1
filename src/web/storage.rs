//! The data folder in the browser's storage. `assets/web/storage.js` says where each file lies.
//!
//! A write is made before its call returns, so a tab can save as it closes. The lock has to be
//! waited for, so requests queue until this tab's turn.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

use super::bridge::{Call, Refusal};
use crate::cabinet::{StoreReply, StoreRequest};
use crate::day::Day;
use crate::runner::Storage;
use crate::store::{Lock, Platform, Source, Store};
use crate::stored::{Ending, Recording};
use crate::words::{Trouble, message};

/// Other pages of the same site share the storage.
const FOLDER: &str = "pithead";
const EXPORT: &str = "pithead-games.zip";

pub fn today() -> Day {
    Browser.today()
}

pub fn store() -> Store {
    Store::on(Box::new(Browser), PathBuf::from(FOLDER))
}

/// The runner sends to one handle to it, and the page gives it its turns through another.
#[derive(Clone)]
pub struct Queue(Rc<RefCell<State>>);

struct State {
    store: Store,
    requests: Vec<StoreRequest>,
    /// The requests that need the database. Each gets a turn of its own.
    errands: VecDeque<StoreRequest>,
    replies: VecDeque<StoreReply>,
    /// The replies to an import, which are true only once the database has taken it.
    unconfirmed: Vec<StoreReply>,
    has_asked_to_persist: bool,
}

impl Queue {
    pub fn new(mut store: Store) -> Self {
        Self(Rc::new(RefCell::new(State {
            replies: store.warnings_as_reply().into_iter().collect(),
            store,
            requests: Vec::new(),
            errands: VecDeque::new(),
            unconfirmed: Vec::new(),
            has_asked_to_persist: false,
        })))
    }

    /// Carries out every waiting request, and says whether one was to save a game.
    pub fn take_turn(&self) -> bool {
        let State { store, requests, replies, has_asked_to_persist, .. } =
            &mut *self.0.borrow_mut();
        let saves = requests.iter().any(|request| matches!(request, StoreRequest::Save(_)));
        let wins = requests.iter().any(|it| matches!(it, StoreRequest::Save(game) if is_won(game)));
        if wins && !std::mem::replace(has_asked_to_persist, true) {
            Call::Persist.tell();
        }
        replies.extend(requests.drain(..).flat_map(|request| store.perform(request)));
        saves
    }

    pub fn run_errand(&self) {
        let State { store, errands, replies, unconfirmed, .. } = &mut *self.0.borrow_mut();
        match errands.pop_front() {
            Some(StoreRequest::Export) => {
                let mut said = Vec::new();
                if let Some(zip) = store.export_or_explain(&mut said) {
                    Call::Download(EXPORT).send(&zip);
                    said.push(StoreReply::Exported(EXPORT.into()));
                }
                replies.extend(said.into_iter().chain(store.warnings_as_reply()));
            }
            // Games that are waiting to be saved would share the fate of an import that fails.
            Some(StoreRequest::Import { .. }) if !store.flush().is_empty() => {
                let why = Trouble::new(message!("not-saving"), "games are waiting to be saved");
                replies.push_back(StoreReply::Troubles(vec![why.under(message!("not-imported"))]));
            }
            Some(import @ StoreRequest::Import { .. }) => {
                Call::BeAtomic.tell();
                *unconfirmed = store.perform(import);
            }
            Some(request) => replies.extend(store.perform(request)),
            None => {}
        }
    }

    /// `refusal` says why the database could not be read for the errand, or did not take its writes.
    pub fn end_errand(&self, refusal: Option<Refusal>) {
        let State { replies, unconfirmed, .. } = &mut *self.0.borrow_mut();
        let held = std::mem::take(unconfirmed);
        let Some(refusal) = refusal else { return replies.extend(held) };
        let heading =
            if held.is_empty() { message!("old-games-missing") } else { message!("not-imported") };
        replies.push_back(StoreReply::Troubles(vec![trouble(&refusal.into()).under(heading)]));
    }
}

fn is_won(game: &Recording) -> bool {
    game.replayed().is_some_and(|play| play.progress().ending == Some(Ending::Won))
}

impl Storage for Queue {
    fn send(&mut self, request: StoreRequest) {
        let State { requests, errands, .. } = &mut *self.0.borrow_mut();
        let needed = match &request {
            StoreRequest::LoadReplay(name) => format!("replays/{}", name.0),
            StoreRequest::Export => "replays/".to_owned(),
            StoreRequest::Import { .. } => "history.dat".to_owned(),
            _ => {
                if requests.is_empty() {
                    Call::AwaitTurn.tell();
                }
                return requests.push(request);
            }
        };
        Call::AwaitErrand(&format!("{FOLDER}/{needed}")).tell();
        errands.push_back(request);
    }

    fn receive(&mut self) -> Option<StoreReply> {
        self.0.borrow_mut().replies.pop_front()
    }
}

/// A file that is read in pieces, so that a long history costs no more than a short one.
struct OpenFile {
    name: String,
    length: u64,
    at: u64,
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let call = Call::ReadFile { name: &self.name, start: self.at, length: buffer.len() };
        let length = call.attempt(&[])?.as_slice().read(buffer)?;
        self.at += length as u64;
        Ok(length)
    }
}

impl Seek for OpenFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.at.checked_add_signed(offset),
        };
        self.at = at.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}

/// Storage that is blocked has no files, and takes none.
struct Browser;

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        let is_full = refusal.name == "QuotaExceededError";
        Self::new(
            if is_full { ErrorKind::StorageFull } else { ErrorKind::ReadOnlyFilesystem },
            refusal,
        )
    }
}

fn trouble(error: &io::Error) -> Trouble {
    let is_full = error.kind() == ErrorKind::StorageFull;
    Trouble::new(
        if is_full { message!("storage-full") } else { message!("storage-blocked") },
        error,
    )
}

impl Platform for Browser {
    /// The queue has waited for it.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>> {
        if !self.exists(path) {
            return Err(ErrorKind::NotFound.into());
        }
        let name = path.to_string_lossy().into_owned();
        // A file has no length while it lies unfetched in the database.
        let length = Call::FileLength(&name).try_ask::<Option<u64>>()?;
        Ok(Box::new(OpenFile { length: length.ok_or(ErrorKind::WouldBlock)?, name, at: 0 }))
    }

    fn exists(&self, path: &Path) -> bool {
        Call::HasFile(&path.to_string_lossy()).try_ask().unwrap_or(false)
    }

    fn list(&self, dir: &Path) -> Vec<String> {
        let prefix = format!("{}/", dir.display());
        let paths: Vec<String> = Call::Files(&prefix).try_ask().unwrap_or_default();
        paths.iter().filter_map(|path| path.strip_prefix(&prefix)).map(str::to_owned).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        Ok(Call::WriteFile(&path.to_string_lossy()).attempt(bytes).map(drop)?)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        Ok(Call::AppendFile(&path.to_string_lossy()).attempt(bytes).map(drop)?)
    }

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.open(old)?.read_to_end(&mut bytes)?;
        self.replace(new, &bytes)?;
        self.remove(old)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        Ok(Call::RemoveFile(&path.to_string_lossy()).attempt(&[]).map(drop)?)
    }

    fn now(&self) -> Timestamp {
        Timestamp::from_second(Call::Date.ask()).unwrap_or_default()
    }

    fn time_zone(&self, at: Timestamp) -> TimeZone {
        let offset = Offset::from_seconds(Call::UtcOffset(at.as_second()).ask());
        offset.map_or(TimeZone::UTC, TimeZone::fixed)
    }

    fn cannot_save(&self, _: &Path, _: &Path, error: &io::Error) -> Trouble {
        trouble(error)
    }
}
