//! The transposition table: what the search has proved about boards too big for the endgame database.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::memory::{self, Words};
use super::packed_board::PackedBoard;

/// The entries that a board may be in. They share a cache line.
const WAYS: usize = 4;

/// The mover gets at least `least` and at most `most` of the stones in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    pub least: u8,
    pub most: u8,
}

impl Bounds {
    pub fn unknown(stones: u8) -> Self {
        Self { least: 0, most: stones }
    }

    /// Takes in the `bound` that a search for `need` stones gave.
    pub fn tighten(&mut self, need: u8, bound: u8) {
        *if bound >= need { &mut self.least } else { &mut self.most } = bound;
    }

    /// The bound that says whether the mover gets `need` stones, if either does.
    pub fn settles(self, need: u8) -> Option<u8> {
        if self.least >= need { Some(self.least) } else { (self.most < need).then_some(self.most) }
    }
}

/// A board's whole index above its bounds. Being one word, it is never seen half written, and no
/// two boards can be mistaken for each other. 0 is the empty board, which is never stored.
#[derive(Clone, Copy)]
struct Entry(u64);

const _: () = assert!(PackedBoard::INDEX_BITS + 2 * u8::BITS <= u64::BITS);

impl Entry {
    fn new(index: u64, Bounds { least, most }: Bounds) -> Self {
        Self(index << 16 | u64::from(most) << 8 | u64::from(least))
    }

    fn index(self) -> u64 {
        self.0 >> 16
    }

    fn bounds(self) -> Bounds {
        Bounds { least: self.0 as u8, most: (self.0 >> 8) as u8 }
    }
}

/// Shared by all threads without locks. A race can lose an entry, which costs only time.
pub struct TranspositionTable {
    words: Words,
}

impl TranspositionTable {
    pub const ENTRY_BYTES: usize = size_of::<Entry>();

    pub fn new(entries: usize) -> io::Result<Self> {
        Ok(Self { words: Words::reserve(entries.max(WAYS))? })
    }

    pub fn capacity(&self) -> usize {
        self.words.get().len()
    }

    /// A table of another size, with the entries from index `first` up.
    pub fn resized(&self, entries: usize, first: u64) -> io::Result<Self> {
        let table = Self::new(entries)?;
        let entries = self.words.get().iter().map(|word| Entry(word.load(Relaxed)));
        for entry in entries.filter(|entry| entry.index() >= first) {
            table.put(entry.index(), entry.bounds());
        }
        Ok(table)
    }

    #[inline]
    pub fn prefetch(&self, index: u64) {
        memory::prefetch(self.bucket(index));
    }

    #[inline]
    pub fn get(&self, index: u64) -> Option<Bounds> {
        let mut found = Entry(0);
        for word in self.bucket(index) {
            let entry = Entry(word.load(Relaxed));
            found = std::hint::select_unpredictable(entry.index() == index, entry, found);
        }
        (found.0 != 0).then(|| found.bounds())
    }

    /// Takes the place of the board's own entry, or else of the board with the fewest stones,
    /// which is the cheapest to prove again.
    #[inline]
    pub fn put(&self, index: u64, bounds: Bounds) {
        let bucket = self.bucket(index);
        let keep_priority = |way: usize| {
            let held = Entry(bucket[way].load(Relaxed)).index();
            std::hint::select_unpredictable(held == index, 0, held + 1) * WAYS as u64 + way as u64
        };
        let way = (0..WAYS).map(keep_priority).fold(u64::MAX, u64::min) as usize % WAYS;
        bucket[way].store(Entry::new(index, bounds).0, Relaxed);
    }

    #[inline]
    fn bucket(&self, index: u64) -> &[AtomicU64; WAYS] {
        let (buckets, _) = self.words.get().as_chunks();
        &buckets[slot(index, buckets.len())]
    }
}

/// Scatters indices evenly over `0..slots`, by Fibonacci hashing.
#[inline]
pub fn slot(index: u64, slots: usize) -> usize {
    ((u128::from(index.wrapping_mul(0x9e37_79b9_7f4a_7c15)) * slots as u128) >> 64) as usize
}
