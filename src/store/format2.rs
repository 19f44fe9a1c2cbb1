//! Games, rows and usage as format 2 stored them: like today's, but for the fields that it lacks.

use std::collections::BTreeMap;

use super::format::{Damage, from_bytes};
use crate::history::Entry;
use crate::kiosk::{Counts, Day, DayUsage, Usage};
use crate::stored::{Game, Recording};
use crate::time::Ticks;

/// In bytes. It had no `guest`, `given_up`, `tap_flags` and `daily` at its end.
const HEADER_LENGTH: usize = 27;
const HEADERS_END: &[u8] = &[OFF; 4];
/// In a recording the header follows the number that names the engine.
const ENGINE_LENGTH: usize = 4;
const OFF: u8 = 0;

pub fn recording(body: &[u8]) -> Result<Recording, Damage> {
    let (start, rest) =
        body.split_at_checked(ENGINE_LENGTH + HEADER_LENGTH).ok_or(Damage::Contents)?;
    let mut recording: Recording = from_bytes(&[start, HEADERS_END, rest].concat())?;
    // Its only practice games were on boards that the player had brought along.
    recording.header_mut().guest = recording.header().practice;
    Ok(recording)
}

/// A row had no `rebuilt` at its end.
pub fn row(body: &[u8]) -> Result<Entry, Damage> {
    let (header, rest) = body.split_at_checked(HEADER_LENGTH).ok_or(Damage::Contents)?;
    from_bytes(&[header, HEADERS_END, rest, &[OFF]].concat())
}

/// A day had only its games' counts, and those had no wins.
pub fn usage(body: &[u8]) -> Result<Usage, Damage> {
    type OldCounts = (u32, u32, u32, u32, Ticks);
    let days: BTreeMap<Day, BTreeMap<Option<Game>, OldCounts>> = from_bytes(body)?;
    let mut usage = Usage::default();
    for (day, old) in days {
        let counts = |(game, (visits, games, finished, lessons, time))| {
            (game, Counts { visits, games, finished, lessons, time, wins: 0 })
        };
        usage.add(
            day,
            &DayUsage { games: old.into_iter().map(counts).collect(), ..DayUsage::default() },
        );
    }
    Ok(usage)
}
