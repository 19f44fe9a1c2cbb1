//! Which games the records have counted, so that a game whose ending is repeated counts once.
//!
//! The handheld's records file has no room for an id, so the list is a file of its own. It is
//! written just before the records, with their checksum. If the records still have that checksum
//! later, their write never happened, and the last game on the list has not been counted.

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::{Envelope, Format, ReadError, to_bytes};
use super::{archive, records};
use crate::stored::{GameId, GameResult, Records};

pub const FILE: &str = "counted.dat";
const ENVELOPE: Envelope = Envelope { magic: b"PITHEADC", holds: "a list of counted games" };

#[derive(Default, Serialize, Deserialize)]
pub struct Counted {
    /// Oldest first.
    games: Vec<CountedGame>,
    /// Of the records without the last game, unless that left them as they were.
    checksum_before: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct CountedGame {
    id: GameId,
    result: GameResult,
    /// If the game was abandoned, the streak that this ended.
    abandoned_streak: Option<u32>,
}

fn checksum(records: &Records) -> u32 {
    crc32fast::hash(&to_bytes(records))
}

fn read(folder: &mut Folder, records: &Records) -> Option<Vec<CountedGame>> {
    let mut counted: Counted = folder.read(FILE).replaceable()?.unwrap_or_default();
    if counted.checksum_before == Some(checksum(records)) {
        counted.games.pop();
    }
    Some(counted.games)
}

/// Whether `records`, which are those on disk, have counted this game as finished.
pub fn includes(folder: &mut Folder, records: &Records, id: GameId) -> bool {
    let games = read(folder, records).unwrap_or_default();
    games.iter().any(|game| game.id == id && game.abandoned_streak.is_none())
}

/// Adds a result to the records, unless they have it already. The folder is locked.
pub fn count(
    folder: &mut Folder,
    id: GameId,
    result: GameResult,
    is_abandoned: bool,
) -> Option<()> {
    let before = records::read(folder);
    let (mut games, mut records) = (read(folder, &before)?, before.clone());
    if let Some(place) = games.iter().rposition(|game| game.id == id) {
        // One copy gave the game up and another has finished it, so giving up should have cost nothing.
        let Some(streak) = games[place].abandoned_streak.filter(|_| !is_abandoned) else {
            return Some(());
        };
        let key = games[place].result.broken_streak();
        let is_unbroken = games[place + 1..].iter().all(|it| it.result.broken_streak() != key);
        key.filter(|_| is_unbroken).into_iter().for_each(|key| records.restore_streak(key, streak));
    }
    let streak = result.broken_streak().map_or(0, |key| records.tally(key).streak);
    games.push(CountedGame { id, result, abandoned_streak: is_abandoned.then_some(streak) });
    games.drain(..games.len().saturating_sub(archive::remembered(folder)));
    records.add(result);
    let checksum_before = (records != before).then(|| checksum(&before));
    folder.write(FILE, &Counted { games, checksum_before })?;
    records::write(folder, records, result)
}

impl Format for Counted {
    const LIMIT: usize = 4 << 20;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        ENVELOPE.open(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        ENVELOPE.seal(self)
    }
}
