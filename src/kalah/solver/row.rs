//! One side's six pits in a machine word, and the numbering of all such rows.

use crate::kalah::Position;

/// One more than the most stones in play, so the length of a table indexed by stones.
pub const TOTALS: usize = Position::MAX_STONES + 1;

/// A stone in each pit.
const ONES: u64 = 0x0101_0101_0101;

/// `COMBINATIONS[k][s]` counts the ways to put fewer than `s` stones in `k + 1` pits. It is as long as
/// a byte's range, which spares a bounds check.
static COMBINATIONS: [[u32; 256]; 5] = {
    let mut table = [[0; 256]; 5];
    let mut stones = 1;
    while stones <= TOTALS {
        let mut pits = 0;
        while pits < 5 {
            let exactly = if pits == 0 { 1 } else { table[pits - 1][stones] };
            table[pits][stones] = table[pits][stones - 1] + exactly;
            pits += 1;
        }
        stones += 1;
    }
    table
};

/// Six pits, a byte each, the first pit lowest. No byte passes 72, so sums never carry.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row(pub u64);

impl Row {
    pub const EMPTY: Self = Self(0);
    pub const ONE_EACH: Self = Self(ONES);

    pub const fn new([a, b, c, d, e, f]: [u8; 6]) -> Self {
        Self(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]))
    }

    pub const fn stones(self, pit: usize) -> u8 {
        (self.0 >> (8 * pit)) as u8
    }

    pub const fn total(self) -> u8 {
        self.running_totals().stones(5)
    }

    /// The pits that hold stones, nearest the mancala first.
    pub fn filled(self) -> impl Iterator<Item = usize> {
        let mut flags = self.flags();
        std::iter::from_fn(move || {
            let bit = flags.checked_ilog2()?;
            flags ^= 1 << bit;
            Some(bit as usize / 8)
        })
    }

    /// How many pits hold stones.
    pub const fn count_filled(self) -> u8 {
        Self(self.flags()).total()
    }

    /// How many pits would end their sowing in the mancala, laps aside.
    pub const fn count_extra_turns(self) -> u8 {
        6 - Self(self.0 ^ Self::new([6, 5, 4, 3, 2, 1]).0).count_filled()
    }

    /// How many rows hold `total` stones.
    pub const fn count(total: u8) -> usize {
        COMBINATIONS[4][total as usize + 1] as usize
    }

    /// This row's place among those of the same total. Moving stones towards the mancala lowers it.
    pub fn rank(self) -> usize {
        let totals = self.running_totals();
        (0..5).map(|pit| COMBINATIONS[pit][usize::from(totals.stones(pit))] as usize).sum()
    }

    /// Every row of `total` stones, by rank.
    pub fn all(total: u8) -> Vec<Self> {
        fn spread(stones: u8, pit: usize, later: u64, rows: &mut Vec<Row>) {
            if pit == 0 {
                return rows.push(Row(later | u64::from(stones)));
            }
            for earlier in 0..=stones {
                spread(earlier, pit - 1, later | u64::from(stones - earlier) << (8 * pit), rows);
            }
        }
        let mut rows = Vec::with_capacity(Self::count(total));
        spread(total, 5, 0, &mut rows);
        rows
    }

    /// In each pit, the stones up to and including it.
    const fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(ONES))
    }

    /// 1 in each pit that holds stones.
    const fn flags(self) -> u64 {
        ((self.0 + 127 * ONES) >> 7) & ONES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_listed_by_rank() {
        for total in 0..=12 {
            let rows = Row::all(total);
            assert!(rows.iter().all(|row| row.total() == total));
            assert!(rows.iter().map(|row| row.rank()).eq(0..Row::count(total)));
        }
        assert_eq!(Row::new([72, 0, 0, 0, 0, 0]).rank() + 1, Row::count(72));
    }

    #[test]
    fn pits_are_counted() {
        let row = Row::new([6, 0, 60, 0, 2, 4]);
        assert_eq!(row.filled().collect::<Vec<_>>(), [5, 4, 2, 0]);
        assert_eq!((row.total(), row.count_filled(), row.count_extra_turns()), (72, 4, 2));
    }
}
