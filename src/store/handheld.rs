//! `mines_rec.dat`, byte for byte as the handheld keeps it.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::format::{Damage, Format, ReadError, from_bytes, to_bytes};
use crate::mines::FirstDig;
use crate::stored::{DeviceLevel, MinesKey, MinesLevel, Records, Tally};

const MAGIC: u32 = 0x4D49_4E32;

/// The records that the file holds, in its order: the levels under the handheld's own rule.
pub const KEYS: [MinesKey; 3] =
    [key(DeviceLevel::Easy), key(DeviceLevel::Normal), key(DeviceLevel::Hard)];

const fn key(level: DeviceLevel) -> MinesKey {
    MinesKey { level: MinesLevel::Device(level), first_dig: FirstDig::Opening }
}

#[derive(Debug, Default)]
pub struct HandheldRecords([Level; 3]);

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Level {
    /// 0 for none.
    best_ms: u32,
    played: u16,
    won: u16,
    streak: u16,
    longest_streak: u16,
}

impl Format for HandheldRecords {
    const LIMIT: usize = 40;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() < Self::LIMIT {
            return Err(Damage::CutShort.into());
        }
        match from_bytes(bytes)? {
            (MAGIC, levels) => Ok(Self(levels)),
            _ => Err(Damage::Magic("the handheld's records file").into()),
        }
    }

    fn encode(&self) -> Vec<u8> {
        to_bytes(&(MAGIC, self.0))
    }
}

impl From<HandheldRecords> for Records {
    fn from(HandheldRecords(levels): HandheldRecords) -> Self {
        let tallies = levels.map(|level| Tally {
            best_ms: NonZeroU64::new(level.best_ms.into()),
            played: level.played.into(),
            won: level.won.into(),
            streak: level.streak.into(),
            longest_streak: level.longest_streak.into(),
        });
        let played = KEYS.into_iter().zip(tallies).filter(|(_, tally)| *tally != Tally::default());
        Self { mines: played.collect(), ..Self::default() }
    }
}

/// Numbers stop at the largest that the file can hold.
impl From<Records> for HandheldRecords {
    fn from(records: Records) -> Self {
        let narrow = |count: u32| count.try_into().unwrap_or(u16::MAX);
        Self(KEYS.map(|key| records.tally(key)).map(|tally| Level {
            best_ms: tally.best_ms.map_or(0, |ms| ms.get().try_into().unwrap_or(u32::MAX)),
            played: narrow(tally.played),
            won: narrow(tally.won),
            streak: narrow(tally.streak),
            longest_streak: narrow(tally.longest_streak),
        }))
    }
}
