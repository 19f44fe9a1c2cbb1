//! A desktop's files, with writes that outlast a kill or a power cut. A writer holds the lock.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::platform::{Lock, Platform, Source, parent};

/// Only the lock's holder writes, so one name is enough, and kills leave no growing litter.
const DRAFT: &str = ".draft";
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub struct Disk;

impl Platform for Disk {
    fn lock(&self, path: &Path) -> io::Result<Lock> {
        make_dir(parent(path))?;
        let file = File::options().create(true).append(true).read(true).open(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>> {
        Ok(Box::new(File::open(path)?))
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn list(&self, dir: &Path) -> Vec<String> {
        let entries = fs::read_dir(dir).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace(path, bytes)
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        append(path, bytes)
    }

    fn rename(&self, old: &Path, new: &Path) -> io::Result<()> {
        make_dir(parent(new))?;
        fs::rename(old, new)?;
        sync_parent(new);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn time_zone(&self, _: Timestamp) -> TimeZone {
        TimeZone::system()
    }

    fn sync_removal(&self, path: &Path) {
        sync_parent(path);
    }

    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        // Links that form a loop have no end to name.
        follow_links(path).or_else(|_| fs::read_link(path)).ok().filter(|_| path.is_symlink())
    }

    fn modified(&self, path: &Path) -> Option<Timestamp> {
        path.metadata().and_then(|file| file.modified()).ok()?.try_into().ok()
    }
}

/// A kill or a power cut at any moment leaves the old file or the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &follow_links(path)?;
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    permissions.as_ref().map_or(Ok(()), check_writable)?;
    make_dir(parent(path))?;
    let draft = path.with_file_name(DRAFT);
    // One that a kill left behind has the mode of some other file.
    let _ = fs::remove_file(&draft);
    let mut file = File::create(&draft)?;
    // Some file systems have no modes to set.
    let _ = permissions.map(|permissions| file.set_permissions(permissions));
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })?;
    sync_parent(path);
    Ok(())
}

/// A failure leaves the file as it was. A power cut may leave a part of `bytes`.
fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Windows cannot shorten a file that was opened for appending.
    let mut file = File::options().write(true).open(path)?;
    check_writable(&file.metadata()?.permissions())?;
    let length = file.seek(SeekFrom::End(0))?;
    file.write_all(bytes).and_then(|()| file.sync_data()).inspect_err(|_| {
        let _ = file.set_len(length);
    })
}

/// A rename needs only the folder's permission, and root needs none.
fn check_writable(permissions: &fs::Permissions) -> io::Result<()> {
    if permissions.readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

/// People link their settings from elsewhere, and a rename would replace the link. Unlike
/// `canonicalize`, this works for a link whose file is yet to be made.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let next = |link: &PathBuf| Some(parent(link).join(fs::read_link(link).ok()?));
    let mut chain = std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS);
    chain.find(|path| !path.is_symlink()).ok_or_else(|| io::Error::other("its links form a loop"))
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
