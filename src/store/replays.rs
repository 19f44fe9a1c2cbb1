//! The replays' files, and their names.

use super::folder::Folder;
use crate::history::{Entry, ReplayName};
use crate::stored::{Game, Recording};
use crate::time::in_seconds;

pub const FOLDER: &str = "replays";
const ENDING: &str = ".replay";

/// A free name for the game that follows `last`, such as `00041-minefield-expert-won-83.42s.replay`.
pub fn name(
    folder: &Folder,
    last: Option<ReplayName>,
    game: &Entry,
    is_record: bool,
) -> ReplayName {
    let mut number = u64::from(last.as_ref().and_then(number).unwrap_or(0));
    let (screen, level) = (game.header.game, game.category().level_name().replace('/', "-"));
    let result = match game.details.score() {
        None => format!("{}-{}s", game.ending, in_seconds(game.elapsed.ms())),
        Some([bottom, top]) if game.category().is_for_two_players() => format!("{bottom}-{top}"),
        Some([bottom, top]) => format!("{}-{bottom}-{top}", game.ending),
    };
    let remark = match (is_record, game.header.assisted) {
        (true, _) => "-record",
        (_, true) => "-assisted",
        _ => "",
    };
    loop {
        number += 1;
        let name = ReplayName(format!("{number:05}-{screen}-{level}-{result}{remark}{ENDING}"));
        if !exists(folder, &name) {
            return name;
        }
    }
}

/// A file under any other kind of name is somebody's own.
fn number(ReplayName(name): &ReplayName) -> Option<u32> {
    let (number, rest) = name.strip_suffix(ENDING)?.split_once('-')?;
    Game::ALL.iter().find(|game| rest.starts_with(game.name()))?;
    number.parse().ok().filter(|_| !rest.contains(std::path::is_separator))
}

/// The same name with the next number.
pub fn renumbered(name: &ReplayName) -> Option<ReplayName> {
    let (next, (_, rest)) = (number(name)?.checked_add(1)?, name.0.split_once('-')?);
    Some(ReplayName(format!("{next:05}-{rest}")))
}

pub fn file(ReplayName(name): &ReplayName) -> String {
    format!("{FOLDER}/{name}")
}

pub fn exists(folder: &Folder, name: &ReplayName) -> bool {
    folder.exists(&file(name))
}

pub fn list(folder: &Folder) -> impl Iterator<Item = ReplayName> + use<> {
    folder.list(FOLDER).map(ReplayName)
}

pub fn read(folder: &mut Folder, name: &ReplayName) -> Option<Recording> {
    number(name)?;
    folder.read(&file(name)).good()
}

pub fn write(folder: &mut Folder, name: &ReplayName, recording: &Recording) -> Option<()> {
    folder.write(&file(name), recording)
}

/// A file that this release cannot read, or did not name, is not its to delete.
pub fn remove(folder: &mut Folder, names: Vec<ReplayName>) {
    let ours = names.iter().filter(|name| number(name).is_some()).map(file);
    let is_readable =
        |file: &String| folder.peek::<Recording>(file).err().is_none_or(|it| it.is_unfetched());
    let readable: Vec<String> = ours.filter(is_readable).collect();
    folder.remove(&readable);
}

/// A row for each replay, oldest first. A file's own date is when its game ended.
pub fn entries(folder: &mut Folder) -> Vec<Entry> {
    let mut names: Vec<_> = list(folder).filter_map(|name| Some((number(&name)?, name))).collect();
    names.sort_unstable();
    let entry = |(_, name)| {
        let recording = read(folder, &name)?;
        let ended = folder.modified(&file(&name));
        let entry = recording.row(ended.unwrap_or_default().as_second())?;
        Some(Entry { replay: Some(name), rebuilt: true, ..entry })
    };
    names.into_iter().filter_map(entry).collect()
}
