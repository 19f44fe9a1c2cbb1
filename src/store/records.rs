//! The records, which lie in two files. A result changes only one, so one rename counts it.

use std::path::PathBuf;

use super::folder::Folder;
use super::format::Format;
use super::handheld::{self, HandheldRecords};
use super::kiosk::SCORES_FILE;
use crate::play::kiosk::Scores;
use crate::play::{GameResult, Records};

const HANDHELD_FILE: &str = "mines_rec.dat";
const MAIN_FILE: &str = "records.dat";

pub fn read(folder: &mut Folder) -> Records {
    let mut records: Records = folder.read(MAIN_FILE).good().unwrap_or_default();
    let handheld: HandheldRecords = folder.read(HANDHELD_FILE).good().unwrap_or_default();
    records.mines.extend(Records::from(handheld).mines);
    records
}

/// Adds `results` to what is on disk now, and leaves in it those that could not be written.
pub fn add(folder: &mut Folder, results: &mut Vec<GameResult>) {
    let (mut handheld, mut main) = results.drain(..).partition(is_handhelds);
    add_to::<HandheldRecords>(folder, HANDHELD_FILE, &mut handheld);
    add_to::<Records>(folder, MAIN_FILE, &mut main);
    *results = [handheld, main].concat();
}

fn is_handhelds(result: &GameResult) -> bool {
    match result {
        GameResult::Cleared { key, .. } | GameResult::Blown(key) | GameResult::Forfeited(key) => {
            handheld::KEYS.contains(key)
        }
        GameResult::Mancala(..) => false,
    }
}

fn add_to<File>(folder: &mut Folder, name: &str, results: &mut Vec<GameResult>)
where
    File: Format + From<Records> + Into<Records>,
{
    if results.is_empty() {
        return;
    }
    let Some(file) = folder.read::<File>(name).replaceable() else { return };
    let mut records = file.map(File::into).unwrap_or_default();
    for &result in results.iter() {
        records.add(result);
    }
    if folder.write(name, &File::from(records)).is_some() {
        results.clear();
    }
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
