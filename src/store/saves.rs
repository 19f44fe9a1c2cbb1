//! The unfinished games. Each has a file of its own, so no copy of the program can replace or
//! delete a game that it is not playing. The highest number was played last.

use super::folder::Folder;
use crate::play::{Game, GameId, Play, Recording};
use crate::time::Ticks;

const FOLDER: &str = "saved";
const ENDING: &str = ".replay";

/// Oldest first.
pub fn read(folder: &mut Folder) -> Vec<Recording> {
    files(folder).iter().filter_map(|(_, name)| folder.read(name).good()).collect()
}

pub fn keep(folder: &mut Folder, recording: &Recording) -> Option<()> {
    let level = Play::restore(recording, Ticks::ZERO).ok()?.as_ref().level_name().replace('/', "-");
    folder.locked(|folder| {
        let (files, id) = (files(folder), recording.header().id);
        let highest = files.last().map_or(0, |&(number, _)| u64::from(number));
        let next = format!("{FOLDER}/{:05}-{}-{level}{ENDING}", highest + 1, recording.game());
        match files.iter().rfind(|(_, name)| holds(folder, name, id)) {
            Some((number @ 1.., name)) if u64::from(*number) == highest => {
                folder.write(name, recording)
            }
            // With a rename, no kill can leave the game in two files.
            Some((_, name)) => {
                folder.write(name, recording).and_then(|()| folder.rename(name, &next))
            }
            None => folder.write(&next, recording),
        }
    })
}

pub fn discard(folder: &mut Folder, id: GameId) {
    for (_, name) in files(folder) {
        // Looking before locking makes no folder for a game that was never saved.
        if holds(folder, &name, id) {
            folder.locked(|folder| {
                holds(folder, &name, id).then(|| folder.remove(std::slice::from_ref(&name)))
            });
        }
    }
}

fn holds(folder: &Folder, name: &str, id: GameId) -> bool {
    matches!(folder.peek::<Recording>(name), Ok(Some(saved)) if saved.header().id == id)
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
