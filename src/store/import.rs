//! Merges what another device has exported into this folder. Doing it again changes nothing.

use std::collections::{HashMap, HashSet};

use super::folder::Folder;
use super::handheld::HandheldRecords;
use super::parcel::{Parcel, refusal};
use super::{archive, counted, history, records, replays, saves, settings, together};
use crate::history::{Entry, ReplayName};
use crate::stored::{Ending, Recording, Records};

/// The files that have to agree on which games have been counted.
const COUNTS: [&str; 4] =
    [history::FILE, records::MAIN_FILE, records::HANDHELD_FILE, counted::FILE];

/// Says how many games are new to the history. The folder is locked.
///
/// The history and the records go first. Whatever a failure cuts off after them is only missing
/// files, which the next import of the same zip supplies.
pub fn merge(folder: &mut Folder, parcel: &Parcel) -> Option<usize> {
    let (ours, theirs) = (local_rows(folder)?, rows_of(parcel));
    let records = records::read_to_replace(folder)?;
    let is_fresh = ours.is_empty() && records == Records::default() && saves::count(folder) == 0;
    let mut news = new_rows(&ours, &theirs);
    let count = news.len();
    if is_fresh {
        let files = COUNTS.into_iter().filter_map(|name| Some((name, parcel.0.get(name)?.clone())));
        together::write(folder, files)?;
        return take_missing_files(folder, parcel, |name| !COUNTS.contains(&name)).map(|()| count);
    }
    name_replays(folder, &ours, &mut news);
    let mut merged = records.clone();
    merged.absorb(&records_of(parcel), news.iter().filter_map(Entry::result));
    let rows = interleave(ours, news);
    let history = (count > 0).then(|| (history::FILE, history::encode_all(&rows)));
    let counts = history.into_iter().chain(records::changed_files(records, merged));
    together::write(folder, counts)?;
    take_saves(folder, parcel, &rows)?;
    take_replays(folder, parcel, &rows, &theirs)?;

    // What is left is words, a kiosk's files, and replays that the player has named.
    let listed = theirs.iter().filter_map(|row| row.replay.as_ref()).map(replays::file);
    let mut done: HashSet<_> = listed.chain(parcel.names_in(saves::FOLDER).cloned()).collect();
    done.extend(COUNTS.into_iter().chain([settings::FILE]).map(str::to_owned));
    take_missing_files(folder, parcel, |name| !done.contains(name)).map(|()| count)
}

/// Oldest first. A history that cannot be read in full must not be written anew.
fn local_rows(folder: &mut Folder) -> Option<Vec<Entry>> {
    archive::mend(folder)?;
    if !folder.exists(history::FILE) {
        return Some(Vec::new());
    }
    let bytes = folder.bytes(history::FILE).map_err(Into::into);
    let rows = bytes.and_then(|bytes| history::decode_all(&bytes));
    rows.map_err(|error| folder.warn(refusal(history::FILE, error))).ok()
}

fn rows_of(parcel: &Parcel) -> Vec<Entry> {
    let rows = parcel.0.get(history::FILE).and_then(|bytes| history::decode_all(bytes).ok());
    rows.unwrap_or_default()
}

fn records_of(parcel: &Parcel) -> Records {
    let handheld: HandheldRecords = parcel.get(records::HANDHELD_FILE).unwrap_or_default();
    records::joined(parcel.get(records::MAIN_FILE).unwrap_or_default(), handheld)
}

fn is_finished(row: &Entry) -> bool {
    row.ending != Ending::Abandoned
}

/// A game that was given up here is news again if it has been finished there.
fn new_rows(ours: &[Entry], theirs: &[Entry]) -> Vec<Entry> {
    let key = |row: &Entry| (row.header.id.0, is_finished(row));
    let mut known: HashSet<_> = ours.iter().map(key).collect();
    let is_new = |row: &&Entry| !known.contains(&(row.header.id.0, true)) && known.insert(key(row));
    theirs.iter().filter(is_new).cloned().collect()
}

/// Both folders count their replays from 1, so two games may have been given one name.
fn name_replays(folder: &Folder, ours: &[Entry], news: &mut [Entry]) {
    let named = ours.iter().filter_map(|row| row.replay.clone());
    let mut taken: HashSet<ReplayName> = named.chain(replays::list(folder)).collect();
    for row in news {
        let mut names = std::iter::successors(row.replay.take(), replays::renumbered);
        row.replay = names.find(|name| taken.insert(name.clone()));
    }
}

/// By when the games ended. Each side keeps its own order, even if its clock was once set back.
fn interleave(ours: Vec<Entry>, news: Vec<Entry>) -> Vec<Entry> {
    let (mut rows, mut news) = (Vec::new(), news.into_iter().peekable());
    for row in ours {
        rows.extend(std::iter::from_fn(|| news.next_if(|new| new.ended < row.ended)));
        rows.push(row);
    }
    rows.extend(news);
    rows
}

/// A game that both sides have unfinished goes on from its newer state.
fn take_saves(folder: &mut Folder, parcel: &Parcel, rows: &[Entry]) -> Option<()> {
    let has_ended = |game: &Recording| {
        let mut own = rows.iter().filter(|row| row.header.id == game.header().id);
        own.any(|row| is_finished(row) || row.header.revision >= game.header().revision)
    };
    for game in saves::read(folder).iter().filter(|game| !game.is_over()) {
        let id = game.header().id;
        if rows.iter().any(|row| row.header.id == id && is_finished(row)) {
            saves::remove(folder, id);
        }
    }
    let games = parcel.names_in(saves::FOLDER).filter_map(|name| parcel.get::<Recording>(name));
    for game in games.filter(|game| !has_ended(game)) {
        let stored = saves::find(folder, game.header().id);
        if !stored.is_some_and(|stored| stored == game || stored.supersedes(&game)) {
            saves::write(folder, &game)?;
        }
    }
    Some(())
}

/// Gives each of `rows` the replay that it lacks, unless it is one that would be dropped.
fn take_replays(
    folder: &mut Folder,
    parcel: &Parcel,
    rows: &[Entry],
    theirs: &[Entry],
) -> Option<()> {
    let brought = |row: &Entry| {
        let bytes = parcel.0.get(&replays::file(row.replay.as_ref()?))?;
        Some(((row.header.id.0, row.ended), bytes))
    };
    let brought: HashMap<_, _> = theirs.iter().filter_map(brought).collect();
    let mut others = 0;
    for (row, name) in rows.iter().rev().filter_map(|row| Some((row, row.replay.as_ref()?))) {
        others += usize::from(row.ending != Ending::Won);
        if let Some(bytes) = brought.get(&(row.header.id.0, row.ended))
            && (row.ending == Ending::Won || others <= archive::OTHERS_KEPT)
            && !replays::exists(folder, name)
        {
            folder.write_bytes(&replays::file(name), bytes)?;
        }
    }
    Some(())
}

/// The replays come last, since there may be thousands.
fn take_missing_files(
    folder: &mut Folder,
    parcel: &Parcel,
    is_wanted: impl Fn(&str) -> bool,
) -> Option<()> {
    let mut files = Vec::from_iter(parcel.0.iter().filter(|(name, _)| is_wanted(name)));
    files.retain(|(name, _)| !folder.exists(name));
    files.sort_by_key(|(name, _)| name.starts_with(replays::FOLDER));
    files.into_iter().try_for_each(|(name, bytes)| folder.write_bytes(name, bytes))
}
