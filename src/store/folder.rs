//! The data folder: its lock, and what becomes of a file that cannot be used.
//!
//! Names are relative to the folder. A `None` means that a warning has said why.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::disk::{self, follow_links, make_dir, parent, sync_parent};
use super::format::{Format, ReadError};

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
    dir: PathBuf,
    lock: Option<File>,
    /// Every warning so far, so that none is given twice.
    warnings: Vec<String>,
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
    pub fn new(dir: PathBuf) -> Self {
        Self { dir, lock: None, warnings: Vec::new(), warnings_taken: 0, faults: Vec::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.join(name)
    }

    /// Runs `work` while no other copy of the program can change anything here.
    pub fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.lock.is_some() {
            return work(self);
        }
        self.lock = Some(self.written(&self.path(LOCK), self.take_lock())?);
        let outcome = work(self);
        self.lock = None;
        outcome
    }

    fn take_lock(&self) -> io::Result<File> {
        make_dir(&self.dir)?;
        let file = File::options().create(true).append(true).read(true).open(self.path(LOCK))?;
        file.lock()?;
        Ok(file)
    }

    /// Reads a file, and does nothing about its faults. It takes no lock, since files are replaced whole.
    pub fn peek<T: Format>(&self, name: &str) -> Result<Option<T>, ReadError> {
        match File::open(self.path(name)) {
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
            Err(ReadError::Io(error)) => self.unreadable(name, &error),
            Err(newer @ ReadError::Newer(_)) => {
                self.warn(format!("{name} is neither used nor changed: {newer}."));
            }
            Err(ReadError::Damaged(damage)) => {
                // Another copy may have put a good file there before this one has the lock.
                let found = match self.lock {
                    None => self.locked(|folder| Some(folder.read(name))),
                    Some(_) => self.set_aside(name).map(|aside| {
                        self.warn(format!("{name} is damaged: {damage}. It is kept as {aside}."));
                        Found::Nothing
                    }),
                };
                match found {
                    Some(found) => return found,
                    None => self.warn(format!("{name} is damaged: {damage}.")),
                }
            }
        }
        Found::Untouchable
    }

    fn set_aside(&mut self, name: &str) -> Option<String> {
        let aside = self.unused(|number| format!("{name}.damaged-{number}"));
        self.rename(name, &aside)?;
        Some(aside)
    }

    /// The names in a subfolder. One that cannot be listed has none.
    pub fn list(&self, subfolder: &str) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(self.path(subfolder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    /// The first of the names numbered from 1 that nothing has.
    pub fn unused(&self, name: impl Fn(u64) -> String) -> String {
        let is_taken = |&number: &u64| self.path(&name(number)).symlink_metadata().is_ok();
        name((1..).take_while(is_taken).last().unwrap_or(0) + 1)
    }

    pub fn write<T: Format>(&mut self, name: &str, value: &T) -> Option<()> {
        let bytes = value.encode();
        if bytes.len() > T::LIMIT {
            self.warn(format!("{name} is not written: it would pass {} bytes.", T::LIMIT));
            return None;
        }
        self.write_bytes(name, &bytes)
    }

    pub fn write_bytes(&mut self, name: &str, bytes: &[u8]) -> Option<()> {
        let path = self.path(name);
        self.locked(|folder| folder.written(&path, disk::replace(&path, bytes)))
    }

    /// Adds to a file that exists.
    pub fn append(&mut self, name: &str, bytes: &[u8]) -> Option<()> {
        let path = self.path(name);
        self.locked(|folder| folder.written(&path, disk::append(&path, bytes)))
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> Option<()> {
        let (old, new) = (self.path(name), self.path(new_name));
        self.written(&old, make_dir(parent(&new)).and_then(|()| fs::rename(&old, &new)))?;
        sync_parent(&new);
        Some(())
    }

    /// Removes files of one subfolder, with one sync for them all.
    pub fn remove(&mut self, names: &[String]) {
        for name in names {
            let path = self.path(name);
            self.written(&path, fs::remove_file(&path));
        }
        if let Some(last) = names.last() {
            sync_parent(&self.path(last));
        }
    }

    fn written<T>(&mut self, path: &Path, outcome: io::Result<T>) -> Option<T> {
        let error = match outcome {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        let target = follow_links(path).ok().filter(|target| target != path);
        let link = target.map(|target| format!(", a link to {}", target.display()));
        let (dir, file) = (self.dir.display(), path.display());
        let warning = format!("Cannot save in {dir}: {file}{}: {error}.", link.unwrap_or_default());
        let fault = match error.kind() {
            kind @ (ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded
            | ErrorKind::FileTooLarge
            | ErrorKind::ReadOnlyFilesystem)
                if !path.is_symlink() =>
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
        let warning = format!("Cannot read {}: {error}.", path.display());
        self.report(Fault::Path(path, error.kind()), warning);
    }

    fn report(&mut self, fault: Fault, warning: String) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
            self.warn(warning);
        }
    }

    pub fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        let taken = std::mem::replace(&mut self.warnings_taken, self.warnings.len());
        self.warnings[taken..].to_vec()
    }
}
