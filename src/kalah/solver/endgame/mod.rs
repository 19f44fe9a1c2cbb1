//! The endgame database: for every board with few stones, how many of them the mover gets.
//!
//! It is built a slice at a time. A slice is every board with the same number of stones, and a
//! block is the part of a slice in which the mover's row holds a given number of them.

mod matrix;
mod retrograde;

use std::io;
use std::sync::Mutex;

use super::packed_board::PackedBoard;
use super::row::Row;
use super::{memory, parallel};
use crate::kalah::Rule;
use retrograde::{RowMoves, Slice};

/// A database of more stones would pass 200 GB.
const MOST_STONES: u8 = 40;

/// A byte for each board, at its index. It grows a stone at a time.
pub struct EndgameDatabase {
    rule: Rule,
    values: memory::Bytes,
    /// Every board with at most this many stones is known.
    stones: u8,
    /// There is room for this many.
    most_stones: u8,
    most_bytes: usize,
    /// By total, from 1.
    rows: Vec<RowMoves>,
}

/// One thread's task: a block, and its mirror, which has the same boards with the other side to move.
struct BlockPair<'a> {
    totals: [u8; 2],
    block: &'a mut [u8],
    /// `None` if the totals are equal, for then the block is its own mirror.
    mirror: Option<&'a mut [u8]>,
}

impl EndgameDatabase {
    /// An empty database, which `threads` can grow without passing `bytes`.
    pub fn new(rule: Rule, bytes: usize, threads: usize) -> io::Result<Self> {
        let needs = |stones: u8| {
            let builders = threads.min(usize::from(stones / 2));
            let rows: usize = (0..stones).map(Row::count).sum();
            boards_up_to(stones)
                + builders as u64 * largest_block(stones)
                + (rows * RowMoves::BYTES_EACH) as u64
        };
        let most_stones = (1..=MOST_STONES).rfind(|&n| needs(n) <= bytes as u64).unwrap_or(0);
        let most_bytes = needs(most_stones) as usize;
        let values = memory::reserve(boards_up_to(most_stones) as usize)?;
        Ok(Self { rule, values, stones: 0, most_stones, most_bytes, rows: Vec::new() })
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn stones(&self) -> u8 {
        self.stones
    }

    /// The values known so far, by index.
    pub fn values(&self) -> &[u8] {
        &self.values[..boards_up_to(self.stones) as usize]
    }

    /// The stones that the mover gets, if the game is over or the board is in the database.
    #[inline]
    pub fn share(&self, board: PackedBoard) -> Option<u8> {
        if board.stones() <= self.stones {
            return Some(self.values[board.index() as usize]);
        }
        board.is_over().then(|| board.own.total())
    }

    /// How many boards there would be after [`grow`](Self::grow). `None` if there is no room.
    pub fn next_size(&self) -> Option<u64> {
        (self.stones < self.most_stones).then(|| boards_up_to(self.stones + 1))
    }

    /// The most memory that the database will use.
    pub fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    /// Adds the boards with one stone more, unless `keep_going` says no first. Says whether it did.
    pub fn grow(
        &mut self,
        threads: usize,
        keep_going: impl Fn() -> bool + Sync,
    ) -> io::Result<bool> {
        let stones = self.stones + 1;
        self.rows.extend((self.rows.len() as u8 + 1..stones).map(|n| RowMoves::new(n, self.rule)));
        let (smaller, values) = self.values.split_at_mut(boards_up_to(self.stones) as usize);
        let slice = Slice { rule: self.rule, stones, smaller, keep_going: &keep_going };
        let pairs = Mutex::new(lay_out(stones, values));
        let next_pair = || pairs.lock().ok()?.pop();
        let finished = parallel::run(threads.min(usize::from(stones / 2)), || {
            let mut scratch = memory::reserve(largest_block(stones) as usize)?;
            Ok(std::iter::from_fn(next_pair).all(|BlockPair { totals, block, mirror }| {
                let rows = totals.map(|total| &self.rows[usize::from(total) - 1]);
                slice.fill(rows, block, mirror, &mut scratch).is_some()
            }))
        });
        let whole = !finished.into_iter().collect::<io::Result<Vec<bool>>>()?.contains(&false);
        self.stones += u8::from(whole);
        Ok(whole)
    }
}

/// Fills in a slice's finished games, and cuts the rest into pairs, the largest last.
fn lay_out(stones: u8, mut values: &mut [u8]) -> Vec<BlockPair<'_>> {
    let mut blocks = (0..=stones)
        .filter_map(|own| values.split_off_mut(..Row::count(own) * Row::count(stones - own)))
        .collect::<Vec<_>>()
        .into_iter();
    let mut pairs = Vec::new();
    for own in 0.. {
        match (blocks.next(), blocks.next_back()) {
            (None, _) => break,
            // A mover with an empty row gets nothing, and one who faces an empty row gets all.
            (_, Some(mirror)) if own == 0 => mirror.fill(stones),
            (Some(block), mirror) => {
                pairs.push(BlockPair { totals: [own, stones - own], block, mirror })
            }
        }
    }
    pairs
}

fn boards_up_to(stones: u8) -> u64 {
    PackedBoard::first_index(0, stones + 1)
}

fn largest_block(stones: u8) -> u64 {
    Row::count(stones / 2) as u64 * Row::count(stones.div_ceil(2)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If every value follows from those of its moves, all are right, for every game ends.
    #[test]
    fn each_value_is_that_of_the_best_move() {
        // From 14 stones a lap can end in the mancala.
        const STONES: u8 = 15;
        for &rule in Rule::ALL {
            let mut endgame = EndgameDatabase::new(rule, 32 << 20, 2).unwrap();
            while endgame.stones() < STONES {
                assert!(!endgame.grow(2, || false).unwrap() || endgame.stones() == 1);
                assert!(endgame.grow(2, || true).unwrap());
            }
            let value = |board: PackedBoard| endgame.values()[board.index() as usize];
            let rows: Vec<Row> = (0..=STONES).flat_map(Row::all).collect();
            for (turn, &own) in rows.iter().enumerate() {
                let stride = if own.total() > 12 { 1 } else { 23 };
                let others = rows.iter().take_while(|other| own.total() + other.total() <= STONES);
                for &other in others.skip(turn % stride).step_by(stride) {
                    let board = PackedBoard { own, other };
                    let moves = own.filled().map(|pit| board.sow(pit, rule));
                    let best =
                        moves.map(|sown| sown.share(board.stones(), value(sown.next()))).max();
                    let expected = best.filter(|_| !board.is_over()).unwrap_or(own.total());
                    assert_eq!(value(board), expected, "{board:x?} {rule}");
                }
            }
        }
    }
}
