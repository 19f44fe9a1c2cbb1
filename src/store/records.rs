//! The records, which lie in two files. A result changes only one, so one rename counts it.

use std::path::PathBuf;

use super::folder::Folder;
use super::format::Format;
use super::handheld::{self, HandheldRecords};
use super::kiosk::SCORES_FILE;
use crate::kiosk::Scores;
use crate::stored::{GameResult, Records};

pub const HANDHELD_FILE: &str = "mines_rec.dat";
pub const MAIN_FILE: &str = "records.dat";

pub fn read(folder: &mut Folder) -> Records {
    let main = folder.read(MAIN_FILE).good().unwrap_or_default();
    joined(main, folder.read(HANDHELD_FILE).good().unwrap_or_default())
}

/// `None` if either file has to stay as it is.
pub fn read_to_replace(folder: &mut Folder) -> Option<Records> {
    let main = folder.read(MAIN_FILE).replaceable()?.unwrap_or_default();
    Some(joined(main, folder.read(HANDHELD_FILE).replaceable()?.unwrap_or_default()))
}

pub fn joined(mut main: Records, handheld: HandheldRecords) -> Records {
    main.mines.extend(Records::from(handheld).mines);
    main
}

fn parted(mut records: Records) -> (Records, HandheldRecords) {
    let handheld = HandheldRecords::from(records.clone());
    records.mines.retain(|key, _| !handheld::KEYS.contains(key));
    (records, handheld)
}

/// The files that differ between two states of the records, as the new one has them.
pub fn changed_files(old: Records, new: Records) -> Vec<(&'static str, Vec<u8>)> {
    let [old, new] = [old, new]
        .map(parted)
        .map(|(main, handheld)| [(MAIN_FILE, main.encode()), (HANDHELD_FILE, handheld.encode())]);
    new.into_iter().filter(|file| !old.contains(file)).collect()
}

/// Writes the part of `records` that `result` has changed. The folder is locked.
pub fn write(folder: &mut Folder, records: Records, result: GameResult) -> Option<()> {
    let (main, handheld) = parted(records);
    match is_handhelds(result) {
        true => replace(folder, HANDHELD_FILE, &handheld),
        false => replace(folder, MAIN_FILE, &main),
    }
}

fn is_handhelds(result: GameResult) -> bool {
    match result {
        GameResult::Cleared { key, .. } | GameResult::Blown(key) | GameResult::Forfeited(key) => {
            handheld::KEYS.contains(&key)
        }
        GameResult::Mancala(..) => false,
    }
}

/// A file that could not be read has records that `new` lacks, so it stays.
fn replace<File: Format>(folder: &mut Folder, name: &str, new: &File) -> Option<()> {
    folder.read::<File>(name).replaceable()?;
    folder.write(name, new)
}

/// What became of the records when they were reset.
pub enum Reset {
    /// They are in this new folder.
    Moved(PathBuf),
    ThereWereNone,
}

pub fn reset(folder: &mut Folder) -> Option<Reset> {
    // Taking the lock would make the data folder.
    if files(folder)?.is_empty() {
        return Some(Reset::ThereWereNone);
    }
    folder.locked(|folder| {
        let old = folder.unused(|number| format!("old-records-{number}"));
        for name in files(folder)? {
            folder.rename(name, &format!("{old}/{name}"))?;
        }
        Some(Reset::Moved(folder.path(&old)))
    })
}

/// Those of the two, and of a kiosk's scores, that exist, or `None` if any has to stay as it is.
fn files(folder: &mut Folder) -> Option<Vec<&'static str>> {
    let handheld = folder.read::<HandheldRecords>(HANDHELD_FILE).replaceable()?;
    let main = folder.read::<Records>(MAIN_FILE).replaceable()?;
    let scores = folder.read::<Scores>(SCORES_FILE).replaceable()?;
    let names =
        [handheld.map(|_| HANDHELD_FILE), main.map(|_| MAIN_FILE), scores.map(|_| SCORES_FILE)];
    Some(names.into_iter().flatten().collect())
}
