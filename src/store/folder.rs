//! The data folder: its lock, whole-file writes, and what becomes of a file that cannot be used.
//!
//! Names are relative to the folder. A `None` means that a warning has said why.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::format::{Format, ReadError};

const LOCK: &str = ".lock";
/// Only the lock's holder writes, so one name is enough, and kills leave no growing litter.
const DRAFT: &str = ".draft";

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
    disk_has_failed: bool,
}

impl Folder {
    pub fn new(dir: PathBuf) -> Self {
        Self { dir, lock: None, warnings: Vec::new(), warnings_taken: 0, disk_has_failed: false }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.join(name)
    }

    /// Runs `work` while no other copy of the program can change anything here.
    pub fn locked<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.lock.is_some() {
            return work(self);
        }
        self.lock = Some(self.written(self.take_lock())?);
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
        self.locked(|folder| folder.written(replace(&folder.path(name), bytes)))
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> Option<()> {
        let (old, new) = (self.path(name), self.path(new_name));
        self.written(make_dir(parent(&new)).and_then(|()| fs::rename(old, &new)))?;
        sync_parent(&new);
        Some(())
    }

    pub fn remove(&mut self, name: &str) -> Option<()> {
        let path = self.path(name);
        self.written(fs::remove_file(&path))?;
        sync_parent(&path);
        Some(())
    }

    fn written<T>(&mut self, outcome: io::Result<T>) -> Option<T> {
        let dir = self.dir.display().to_string();
        outcome.map_err(|error| self.disk_failed(format!("Cannot save in {dir}: {error}."))).ok()
    }

    pub fn unreadable(&mut self, name: &str, error: &io::Error) {
        self.disk_failed(format!("Cannot read {}: {error}.", self.path(name).display()));
    }

    /// A bad disk fails at every turn, and once is enough to hear of it.
    fn disk_failed(&mut self, warning: String) {
        if !std::mem::replace(&mut self.disk_has_failed, true) {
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

/// A kill or a power cut at any moment leaves the old file or the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // People link their settings from elsewhere, and a rename would replace the link.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    make_dir(parent(path))?;
    let draft = path.with_file_name(DRAFT);
    let mut file = File::create(&draft)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })?;
    sync_parent(path);
    Ok(())
}

fn make_dir(dir: &Path) -> io::Result<()> {
    if !dir.exists() {
        fs::create_dir_all(dir)?;
        sync_parent(dir);
    }
    Ok(())
}

/// Not every system can sync a folder. The change has been made either way, and calling it a
/// failure would have a result counted twice.
fn sync_parent(path: &Path) {
    let _ = File::open(parent(path)).and_then(|dir| dir.sync_all());
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
