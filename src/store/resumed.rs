//! Which saves have been resumed. A save that is resumed again gives its player a second look at
//! the field with the clock wound back, so that game sets no best time.

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::{Envelope, Format, ReadError};
use crate::play::GameId;

const FILE: &str = "resumed.dat";
const ENVELOPE: Envelope = Envelope { magic: b"PITHEADU", holds: "a list of resumed games" };
/// How many games are remembered.
const KEPT: usize = 1000;

/// The game resumed last is at the end.
#[derive(Default, Serialize, Deserialize)]
pub struct Resumed(Vec<Entry>);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Entry {
    id: GameId,
    /// Its saves with no more pauses than this are spent.
    pauses: u32,
    twice: bool,
}

impl Resumed {
    pub fn read(folder: &mut Folder) -> Self {
        folder.read(FILE).good().unwrap_or_default()
    }

    fn entry(&self, id: GameId) -> Entry {
        let known = self.0.iter().find(|entry| entry.id == id).copied();
        known.unwrap_or(Entry { id, pauses: 0, twice: false })
    }

    pub fn is_spent(&self, id: GameId, pauses: u32) -> bool {
        let entry = self.entry(id);
        entry.twice || pauses <= entry.pauses
    }

    pub fn twice(&self, id: GameId) -> bool {
        self.entry(id).twice
    }
}

/// Notes that a save is being resumed, and says whether it was spent already.
pub fn spend(folder: &mut Folder, id: GameId, pauses: u32) -> bool {
    let twice = folder.locked(|folder| {
        let mut resumed: Resumed = folder.read(FILE).replaceable()?.unwrap_or_default();
        let twice = resumed.is_spent(id, pauses);
        resumed.0.retain(|entry| entry.id != id);
        resumed.0.push(Entry { id, pauses, twice });
        resumed.0.drain(..resumed.0.len().saturating_sub(KEPT));
        folder.write(FILE, &resumed);
        Some(twice)
    });
    twice.unwrap_or(false)
}

impl Format for Resumed {
    const LIMIT: usize = 64 << 10;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        ENVELOPE.open(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        ENVELOPE.seal(self)
    }
}
