//! The records, which lie in two files. A result changes only one, so one rename counts it.

use super::folder::{Folder, Found};
use super::format::Format;
use super::handheld::{self, HandheldRecords};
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
        GameResult::Cleared { key, .. } | GameResult::Blown(key) => handheld::KEYS.contains(key),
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
    let mut records = match folder.read::<File>(name) {
        Found::Good(file) => file.into(),
        Found::Nothing => Records::default(),
        Found::Untouchable => return,
    };
    for &result in results.iter() {
        records.add(result);
    }
    if folder.write(name, &File::from(records)).is_some() {
        results.clear();
    }
}
