//! The games that are over: each gets a row in the history, and a replay unless it was abandoned.
//!
//! A player may have tens of thousands of replays, so the history names them, and ending a game
//! never lists their folder.

use std::collections::HashSet;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::folder::Folder;
use super::{history, replays, saves};
use crate::history::{Digest, Entry, ListedGame, ReplayName, drop_repeats};
use crate::stored::{Category, Ending, Game, GameId, Recording};

/// How many replays are kept of the games that were not won.
pub const OTHERS_KEPT: usize = 100;
/// How many replays practice draws on.
const MOST_PRACTISED: usize = 200;
/// How many games after its end a game is still known to have ended. With a limit, ending a game
/// costs the same however long the history is.
const REMEMBERED: usize = 1000;

/// How many of the last games are remembered by their ids. Each game that is still to be counted
/// has a save, and makes room for itself.
pub fn remembered(folder: &Folder) -> usize {
    REMEMBERED + saves::count(folder)
}

/// A game's latest row, if it has one. `None` if the history cannot be read.
pub fn row_of(folder: &mut Folder, id: GameId) -> Option<Option<Entry>> {
    history::read(folder, |rows, folder| {
        rows.take(remembered(folder)).find(|row| row.header.id == id)
    })
}

/// Gives a game whichever of its row and its replay it lacks. The folder is locked.
pub fn add(folder: &mut Folder, game: &Recording, is_record: bool, ended: Timestamp) -> Option<()> {
    let Some(mut row) = game.row(ended.as_second()) else { return Some(()) };
    match row_of(folder, row.header.id)? {
        Some(known) if known.ending != Ending::Abandoned || known.ending == row.ending => {
            row = known
        }
        _ => {
            // The row goes before the replay, and so reserves that file's number.
            if row.ending != Ending::Abandoned {
                let last = last_replay(folder)?;
                row.replay = Some(replays::name(folder, last, &row, is_record));
            }
            history::append(folder, &row)?;
        }
    }
    if let Some(name) = row.replay.filter(|name| !replays::exists(folder, name)) {
        replays::write(folder, &name, game)?;
        if row.ending != Ending::Won {
            prune(folder);
        }
    }
    Some(())
}

/// Drops the replays that have been pushed out, back to the first that is gone already.
fn prune(folder: &mut Folder) {
    let old = history::read(folder, |rows, folder| {
        let others = rows.filter(|row| row.ending != Ending::Won).filter_map(|row| row.replay);
        others.skip(OTHERS_KEPT).take_while(|name| replays::exists(folder, name)).collect()
    });
    replays::remove(folder, old.unwrap_or_default());
}

/// The name that was given last. `None` if the history cannot be read.
pub fn last_replay(folder: &mut Folder) -> Option<Option<ReplayName>> {
    history::read(folder, |rows, _| rows.find_map(|row| row.replay))
}

/// Reads the whole history, which repairs it or rebuilds it if need be.
pub fn mend(folder: &mut Folder) -> Option<()> {
    history::read(folder, |rows, _| rows.for_each(drop))
}

/// The latest replays of a screen, the newest first.
pub fn latest(folder: &mut Folder, game: Game) -> Vec<Recording> {
    let names: Option<Vec<ReplayName>> = history::read(folder, |rows, folder| {
        let names = rows.filter(|row| row.header.game == game).filter_map(|row| row.replay);
        names.filter(|name| replays::exists(folder, name)).take(MOST_PRACTISED).collect()
    });
    names.iter().flatten().filter_map(|name| replays::read(folder, name)).collect()
}

/// Oldest first.
pub fn entries(folder: &mut Folder) -> Option<Vec<Entry>> {
    let mut entries: Vec<Entry> = history::read(folder, |rows, _| rows.collect())?;
    drop_repeats(&mut entries);
    let present: HashSet<ReplayName> = replays::list(folder).collect();
    for entry in &mut entries {
        entry.replay.take_if(|name| !present.contains(name));
    }
    entries.reverse();
    Some(entries)
}

pub fn digest(folder: &mut Folder, category: Category) -> Digest {
    let digest = history::read(folder, |rows, folder| {
        Digest::new(category, rows, |entry| {
            let replay = entry.replay.clone().filter(|name| replays::exists(folder, name));
            listed_in(folder.time_zone(end(entry)), &Entry { replay, ..*entry })
        })
    });
    digest.unwrap_or_else(|| Digest::empty(category))
}

pub fn listed(entry: &Entry) -> ListedGame {
    listed_in(TimeZone::system(), entry)
}

fn listed_in(zone: TimeZone, entry: &Entry) -> ListedGame {
    let ended = end(entry).to_zoned_datetime(zone);
    let (date, time) = (ended.date().to_string(), ended.strftime("%H:%M").to_string());
    ListedGame { entry: entry.clone(), date, time }
}

/// When a game ended, in the player's time zone.
pub fn local_end(entry: &Entry) -> ZonedDateTime {
    end(entry).to_zoned_datetime(TimeZone::system())
}

/// A date that no calendar has becomes 1970.
fn end(entry: &Entry) -> Timestamp {
    Timestamp::from_second(entry.ended).unwrap_or_default()
}
