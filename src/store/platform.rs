//! What a store needs of the system around it. A desktop has a disk, and a browser its storage.

use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::day::Day;
use crate::words::{Trouble, message};

/// A file that is open for reading.
pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// Other copies of the program are kept out until this is dropped.
pub type Lock = Box<dyn Send>;

/// Files and a calendar. A write makes any folder that it needs, and is whole or not made at all.
pub trait Platform: Send {
    /// Waits until no other copy of the program holds this lock.
    fn lock(&self, path: &Path) -> io::Result<Lock>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>>;

    fn exists(&self, path: &Path) -> bool;

    /// The names in a folder. One that cannot be listed has none.
    fn list(&self, dir: &Path) -> Vec<String>;

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Adds to a file that exists.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    fn now(&self) -> Timestamp;

    /// The player's time zone, or one that agrees with it at this moment.
    fn time_zone(&self, at: Timestamp) -> TimeZone;

    /// The date where the player is.
    fn today(&self) -> Day {
        let now = self.now();
        let date = self.time_zone(now).to_datetime(now).date();
        Day { year: date.year(), month: date.month(), day: date.day() }
    }

    /// Makes the removal of this file, and of those beside it, outlast a power cut.
    fn sync_removal(&self, _path: &Path) {}

    /// Where this leads, if it is a link. A link that leads nowhere still takes up its name.
    fn link_target(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    fn modified(&self, _path: &Path) -> Option<Timestamp> {
        None
    }

    /// Why a write has failed.
    fn cannot_save(&self, dir: &Path, path: &Path, error: &io::Error) -> Trouble {
        let link = self.link_target(path).map(|target| format!(", a link to {}", target.display()));
        let (dir, file) = (dir.display(), path.display());
        let detail = format!("Cannot save in {dir}: {file}{}: {error}.", link.unwrap_or_default());
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("disk-full"),
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => {
                message!("file-read-only")
            }
            ErrorKind::FileTooLarge => message!("file-too-large"),
            _ => message!("file-unwritable"),
        };
        Trouble::in_file(cause, file, detail)
    }
}

pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
