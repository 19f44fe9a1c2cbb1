//! The saved games. Each has a file of its own, and the highest number was played last.

use super::folder::Folder;
use crate::stored::{Game, GameId, Recording};

pub const FOLDER: &str = "saved";
const ENDING: &str = ".replay";

/// Oldest first.
pub fn read(folder: &mut Folder) -> Vec<Recording> {
    files(folder).iter().filter_map(|(_, name)| folder.read(name).good()).collect()
}

pub fn count(folder: &Folder) -> usize {
    files(folder).len()
}

pub fn find(folder: &Folder, id: GameId) -> Option<Recording> {
    files(folder).iter().rev().find_map(|(_, name)| holding(folder, name, id))
}

/// The folder is locked.
pub fn write(folder: &mut Folder, recording: &Recording) -> Option<()> {
    let level = recording.replayed()?.category().level_name().replace('/', "-");
    let (files, id) = (files(folder), recording.header().id);
    let highest = files.last().map_or(0, |&(number, _)| u64::from(number));
    let next = format!("{FOLDER}/{:05}-{}-{level}{ENDING}", highest + 1, recording.game());
    match files.iter().rfind(|(_, name)| holding(folder, name, id).is_some()) {
        Some((number @ 1.., name)) if u64::from(*number) == highest => {
            folder.write(name, recording)
        }
        // With a rename, no kill can leave the game in two files.
        Some((_, name)) => folder.write(name, recording).and_then(|()| folder.rename(name, &next)),
        None => folder.write(&next, recording),
    }
}

/// The folder is locked.
pub fn remove(folder: &mut Folder, id: GameId) {
    let names = files(folder).into_iter().map(|(_, name)| name);
    let names: Vec<_> = names.filter(|name| holding(folder, name, id).is_some()).collect();
    folder.remove(&names);
}

fn holding(folder: &Folder, name: &str, id: GameId) -> Option<Recording> {
    folder.peek::<Recording>(name).ok()?.filter(|saved| saved.header().id == id)
}

/// In order of their numbers. Format 1 named a save after its screen alone, which counts as 0.
fn files(folder: &Folder) -> Vec<(u32, String)> {
    let numbered = |file: String| {
        let stem = file.strip_suffix(ENDING)?;
        let is_screen = Game::ALL.iter().any(|game| game.name() == stem);
        let number = if is_screen { 0 } else { stem.split_once('-')?.0.parse().ok()? };
        Some((number, format!("{FOLDER}/{file}")))
    };
    let mut files: Vec<_> = folder.list(FOLDER).filter_map(numbered).collect();
    files.sort_unstable();
    files
}
