//! A folder in memory, for tests in which writes fail and copies of the program are killed.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Store;
use super::platform::{Lock, Platform, Source};

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// One copy's way to the files.
#[derive(Clone, Default)]
pub struct Memory {
    files: Arc<Mutex<Files>>,
    /// How many more changes succeed. `None` is all of them.
    allowance: Arc<Mutex<Option<usize>>>,
}

impl Memory {
    pub fn store(&self) -> Store {
        Store::on(Box::new(self.clone()), PathBuf::from("data"))
    }

    /// The same files, with failures of its own.
    pub fn for_another_copy(&self) -> Self {
        Self { files: self.files.clone(), ..Self::default() }
    }

    /// The files as they are now, to look at without changing them.
    pub fn snapshot(&self) -> Self {
        Self { files: Arc::new(self.files.lock().unwrap().clone().into()), ..Self::default() }
    }

    pub fn allow(&self, changes: Option<usize>) {
        *self.allowance.lock().unwrap() = changes;
    }

    pub fn is_healthy(&self) -> bool {
        self.allowance.lock().unwrap().is_none()
    }

    fn change(&self, change: impl FnOnce(&mut Files) -> Option<()>) -> io::Result<()> {
        if let Some(left) = self.allowance.lock().unwrap().as_mut() {
            *left = left.checked_sub(1).ok_or(ErrorKind::StorageFull)?;
        }
        Ok(change(&mut self.files.lock().unwrap()).ok_or(ErrorKind::NotFound)?)
    }
}

impl Platform for Memory {
    fn lock(&self, _: &Path) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>> {
        let bytes = self.files.lock().unwrap().get(path).cloned();
        Ok(Box::new(Cursor::new(bytes.ok_or(ErrorKind::NotFound)?)))
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.lock().unwrap().contains_key(path)
    }

    fn list(&self, dir: &Path) -> Vec<String> {
        let files = self.files.lock().unwrap();
        let names = files.keys().filter_map(|path| path.strip_prefix(dir).ok());
        names.map(|name| name.display().to_string()).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(|files| {
            files.insert(path.to_owned(), bytes.to_vec());
            Some(())
        })
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(|files| files.get_mut(path).map(|file| file.extend(bytes)))
    }

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
        self.change(|files| files.remove(old).map(|bytes| _ = files.insert(new.to_owned(), bytes)))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(|files| files.remove(path).map(drop))
    }

    fn now(&self) -> Timestamp {
        Timestamp::default()
    }

    fn time_zone(&self, _: Timestamp) -> TimeZone {
        TimeZone::UTC
    }
}
