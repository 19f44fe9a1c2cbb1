//! The data folder: its lock, and what becomes of a file that cannot be used.
//!
//! Names are relative to the folder. A `None` means that a warning has said why.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::format::{Format, ReadError};
use super::platform::{Lock, Platform, Source, parent};
use super::together;
use crate::words::{Trouble, message};

const LOCK: &str = ".lock";

pub enum Found<T> {
    Good(T),
    /// There is no such file, or it was damaged and has been set aside.
    Nothing,
    /// There is a file that can be neither used nor replaced.
    Untouchable,
}

impl<T> Found<T> {
    pub fn good(self) -> Option<T> {
        self.replaceable().flatten()
    }

    /// What the file holds, if anything, provided that a new one may take its place.
    pub fn replaceable(self) -> Option<Option<T>> {
        match self {
            Self::Good(value) => Some(Some(value)),
            Self::Nothing => Some(None),
            Self::Untouchable => None,
        }
    }
}

pub struct Folder {
    platform: Box<dyn Platform>,
    dir: PathBuf,
    lock: Option<Lock>,
    /// Every warning so far, so that none is given twice.
    warnings: Vec<Trouble>,
    warnings_taken: usize,
    /// The troubles with the disk that have been reported.
    faults: Vec<Fault>,
}

/// What is wrong, so that each trouble is reported once however many files it spoils.
#[derive(PartialEq)]
enum Fault {
    /// The whole disk is full or read-only.
    Disk(ErrorKind),
    Path(PathBuf, ErrorKind),
}

impl Folder {
    pub fn new(platform: Box<dyn Platform>, dir: PathBuf) -> Self {
        let (warnings, faults) = (Vec::new(), Vec::new());
        Self { platform, dir, lock: None, warnings, warnings_taken: 0, faults }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.join(name)
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn exists(&self, name: &str) -> bool {
        self.platform.exists(&self.path(name))
    }

    pub fn open(&self, name: &str) -> io::Result<Box<dyn Source>> {
        self.platform.open(&self.path(name))
    }

    pub fn bytes(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(name)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn modified(&self, name: &str) -> Option<Timestamp> {
        self.platform.modified(&self.path(name))
    }

    pub fn now(&self) -> Timestamp {
        self.platform.now()
    }

    #[cfg(feature = "web")]
    pub fn today(&self) -> crate::day::Day {
        self.platform.today()
    }

    pub fn time_zone(&self, at: Timestamp) -> TimeZone {
        self.platform.time_zone(at)
    }

    /// Runs `work` while no other copy of the program can change anything here.
    pub fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.lock.is_some() {
            return work(self);
        }
        let path = self.path(LOCK);
        self.lock = Some(self.written(&path, self.platform.lock(&path))?);
        let outcome = together::finish(self).and_then(|()| work(self));
        self.lock = None;
        outcome
    }

    /// For reading several files that have to agree. A folder that takes no lock, such as one on a
    /// read-only disk, is read without.
    pub fn held_still<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.lock = self.platform.lock(&self.path(LOCK)).ok();
        let found = read(self);
        self.lock = None;
        found
    }

    /// Reads a file, and does nothing about its faults. It takes no lock, since files are replaced whole.
    pub fn peek<T: Format>(&self, name: &str) -> Result<Option<T>, ReadError> {
        match self.open(name) {
            Ok(file) => T::read(file).map(Some),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error.into()),
            },
        }
    }

    /// Reads a file, reports its faults, and sets it aside if it is damaged.
    pub fn read<T: Format>(&mut self, name: &str) -> Found<T> {
        match self.peek(name) {
            Ok(found) => return found.map_or(Found::Nothing, Found::Good),
            Err(error) if error.is_unfetched() => {}
            Err(ReadError::Io(error)) => self.unreadable(name, &error),
            Err(newer @ ReadError::Newer(_)) => self.left_alone(name, &newer),
            Err(ReadError::Damaged(damage)) => {
                // Another copy may have put a good file there before this one has the lock.
                let found = match self.lock {
                    None => self.locked(|folder| Some(folder.read(name))),
                    Some(_) => self.set_aside(name).map(|aside| {
                        let detail = format!("{name} is damaged: {damage}. It is kept as {aside}.");
                        self.kept_as(name, &aside, &detail);
                        Found::Nothing
                    }),
                };
                match found {
                    Some(found) => return found,
                    None => {
                        let detail = format!("{name} is damaged: {damage}.");
                        self.warn(Trouble::in_file(message!("file-damaged"), name, detail));
                    }
                }
            }
        }
        Found::Untouchable
    }

    fn set_aside(&mut self, name: &str) -> Option<String> {
        let aside = self.name_for_damaged(name);
        self.rename(name, &aside)?;
        Some(aside)
    }

    pub fn name_for_damaged(&self, name: &str) -> String {
        self.unused(|number| format!("{name}.damaged-{number}"))
    }

    /// The names in a subfolder. One that cannot be listed has none.
    pub fn list(&self, subfolder: &str) -> impl Iterator<Item = String> + use<> {
        self.platform.list(&self.path(subfolder)).into_iter()
    }

    /// The first of the names numbered from 1 that nothing has.
    pub fn unused(&self, name: impl Fn(u64) -> String) -> String {
        let is_taken = |&number: &u64| {
            let path = self.path(&name(number));
            self.platform.exists(&path) || self.platform.link_target(&path).is_some()
        };
        name((1..).take_while(is_taken).last().unwrap_or(0) + 1)
    }

    pub fn write<T: Format>(&mut self, name: &str, value: &T) -> Option<()> {
        let bytes = value.encode();
        if bytes.len() > T::LIMIT {
            let detail = format!("{name} is not written: it would pass {} bytes.", T::LIMIT);
            let trouble = Trouble::in_file(message!("file-too-large"), name, detail);
            self.warn(trouble.under(message!("not-saved")));
            return None;
        }
        self.write_bytes(name, &bytes)
    }

    pub fn write_bytes(&mut self, name: &str, bytes: &[u8]) -> Option<()> {
        let path = self.path(name);
        self.locked(|folder| folder.written(&path, folder.platform.replace(&path, bytes)))
    }

    /// Adds to a file that exists.
    pub fn append(&mut self, name: &str, bytes: &[u8]) -> Option<()> {
        let path = self.path(name);
        self.locked(|folder| folder.written(&path, folder.platform.append(&path, bytes)))
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> Option<()> {
        let (old, new) = (self.path(name), self.path(new_name));
        self.written(&old, self.platform.rename(&old, &new))
    }

    /// Removes files of one subfolder, with one sync for them all.
    pub fn remove(&mut self, names: &[String]) {
        for name in names {
            let path = self.path(name);
            self.written(&path, self.platform.remove(&path));
        }
        if let Some(last) = names.last() {
            self.platform.sync_removal(&self.path(last));
        }
    }

    fn written<T>(&mut self, path: &Path, outcome: io::Result<T>) -> Option<T> {
        let error = match outcome {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let warning =
            self.platform.cannot_save(&self.dir, path, &error).under(message!("not-saved"));
        let fault = match error.kind() {
            kind @ (ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded
            | ErrorKind::FileTooLarge
            | ErrorKind::ReadOnlyFilesystem)
                if self.platform.link_target(path).is_none() =>
            {
                Fault::Disk(kind)
            }
            // Each game brings new names to a subfolder.
            kind if parent(path) != self.dir => Fault::Path(parent(path).to_owned(), kind),
            kind => Fault::Path(path.to_owned(), kind),
        };
        self.report(fault, warning);
        None
    }

    pub fn unreadable(&mut self, name: &str, error: &io::Error) {
        let path = self.path(name);
        let detail = format!("Cannot read {}: {error}.", path.display());
        let warning = Trouble::in_file(message!("file-unreadable"), name, detail);
        self.report(Fault::Path(path, error.kind()), warning);
    }

    pub fn left_alone(&mut self, name: &str, error: &ReadError) {
        self.warn(
            error.trouble(name, format_args!("{name} is neither used nor changed: {error}.")),
        );
    }

    /// Reports that a damaged file has been set aside.
    pub fn kept_as(&mut self, name: &str, aside: &str, detail: &str) {
        self.warn(Trouble::in_file(message!("file-set-aside"), name, detail).with("copy", aside));
    }

    fn report(&mut self, fault: Fault, warning: Trouble) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
            self.warn(warning);
        }
    }

    pub fn warn(&mut self, warning: Trouble) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn take_warnings(&mut self) -> Vec<Trouble> {
        let taken = std::mem::replace(&mut self.warnings_taken, self.warnings.len());
        self.warnings[taken..].to_vec()
    }
}
