//! The data folder in the browser's local storage, a key to each file.
//!
//! That storage is written before a call returns, so a tab can save as it closes. Its lock has to
//! be waited for, so requests queue until this tab's turn.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};

use super::bridge::{Call, Refusal};
use crate::cabinet::{StoreReply, StoreRequest};
use crate::runner::Storage;
use crate::store::{Lock, Platform, Source, Store};
use crate::words::{Trouble, message};

/// Other pages of the same site share the storage.
const FOLDER: &str = "pithead";

pub fn store() -> Store {
    Store::on(Box::new(LocalStorage), PathBuf::from(FOLDER))
}

/// The runner sends to one handle to it, and the page gives it its turns through another.
#[derive(Clone)]
pub struct Queue(Rc<RefCell<State>>);

struct State {
    store: Store,
    requests: Vec<StoreRequest>,
    replies: VecDeque<StoreReply>,
}

impl Queue {
    pub fn new(mut store: Store) -> Self {
        let replies = store.warnings_as_reply().into_iter().collect();
        Self(Rc::new(RefCell::new(State { store, requests: Vec::new(), replies })))
    }

    /// Carries out every waiting request, and says whether one was to save a game.
    pub fn take_turn(&self) -> bool {
        let State { store, requests, replies } = &mut *self.0.borrow_mut();
        let saves = requests.iter().any(|request| matches!(request, StoreRequest::Save(_)));
        replies.extend(requests.drain(..).flat_map(|request| store.perform(request)));
        saves
    }
}

impl Storage for Queue {
    fn send(&mut self, request: StoreRequest) {
        let requests = &mut self.0.borrow_mut().requests;
        if requests.is_empty() {
            Call::AwaitTurn.tell();
        }
        requests.push(request);
    }

    fn receive(&mut self) -> Option<StoreReply> {
        self.0.borrow_mut().replies.pop_front()
    }
}

/// Storage that is blocked has no files, and takes none.
struct LocalStorage;

impl LocalStorage {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if !self.exists(path) {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(Call::ReadFile(&path.to_string_lossy()).attempt(&[])?)
    }
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        let is_full = refusal.name == "QuotaExceededError";
        Self::new(
            if is_full { ErrorKind::StorageFull } else { ErrorKind::ReadOnlyFilesystem },
            refusal,
        )
    }
}

impl Platform for LocalStorage {
    /// The queue has waited for it.
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    fn exists(&self, path: &Path) -> bool {
        Call::HasFile(&path.to_string_lossy()).try_ask().unwrap_or(false)
    }

    fn list(&self, dir: &Path) -> Vec<String> {
        let keys: Vec<String> = Call::Files.try_ask().unwrap_or_default();
        let prefix = format!("{}/", dir.display());
        keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(str::to_owned).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        Ok(Call::WriteFile(&path.to_string_lossy()).attempt(bytes).map(drop)?)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.replace(path, &[&self.read(path)?, bytes].concat())
    }

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
        self.replace(new, &self.read(old)?)?;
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
        let is_full = error.kind() == ErrorKind::StorageFull;
        Trouble::new(
            if is_full { message!("storage-full") } else { message!("storage-blocked") },
            error,
        )
    }
}
