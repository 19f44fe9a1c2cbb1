//! The games that are over: each gets a row in the history, and a replay unless it was abandoned.
//!
//! A player may have tens of thousands of replays, so the history names them, and ending a game
//! never lists their folder.

use std::collections::{HashSet, VecDeque};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use super::folder::Folder;
use super::{history, replays};
use crate::play::Recording;
use crate::play::history::{Category, Digest, Ending, Entry, ListedGame, ReplayName, drop_repeats};

/// How many replays are kept of the games that were not won.
const OTHERS_KEPT: usize = 100;

/// What the disk has not taken yet.
#[derive(Default)]
pub struct Archive {
    /// Oldest first.
    without_row: VecDeque<Game>,
    without_replay: Vec<Game>,
}

struct Game {
    entry: Entry,
    recording: Recording,
    is_record: bool,
}

impl Archive {
    /// Takes a game that has just ended or been abandoned.
    pub fn add(&mut self, recording: Recording, is_record: bool, now: Timestamp) {
        self.without_replay.retain(|game| game.entry.ending == Ending::Won);
        let entry = Entry::of(&recording, now.as_second());
        self.without_row.extend(entry.map(|entry| Game { entry, recording, is_record }));
    }

    pub fn is_written(&self) -> bool {
        self.without_row.is_empty() && self.without_replay.is_empty()
    }

    /// The folder is locked. A row goes before its replay, and so reserves that file's number.
    pub fn write(&mut self, folder: &mut Folder) {
        while let Some(mut game) = self.without_row.pop_front() {
            if game.write_row(folder).is_none() {
                self.without_row.push_front(game);
                break;
            }
            self.without_replay.push(game);
        }
        self.without_replay.retain(|game| game.write_replay(folder).is_none());
    }
}

impl Game {
    fn write_row(&mut self, folder: &mut Folder) -> Option<()> {
        if self.entry.ending != Ending::Abandoned {
            let last = last_replay(folder)?;
            self.entry.replay = Some(replays::name(folder, last, &self.entry, self.is_record));
        }
        history::append(folder, &self.entry)
    }

    fn write_replay(&self, folder: &mut Folder) -> Option<()> {
        let Some(name) = &self.entry.replay else { return Some(()) };
        replays::write(folder, name, &self.recording)?;
        if self.entry.ending != Ending::Won {
            prune(folder);
        }
        Some(())
    }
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
