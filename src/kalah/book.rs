//! The master's book: a perfect move for each position that it can meet in a 4-stone game, until so
//! few stones are left that solving is quick. `make kalah-book` builds it. The solver never reads it.
//!
//! A file holds no positions, only a byte of pits for each. The positions and their order follow
//! from those bytes, by [`walk`]. It is compressed with zlib.

use std::collections::HashSet;

use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::solver::PackedBoard;
use super::{Hole, Pit, Position, Rule, Side};

const STONES_PER_PIT: u8 = 4;

/// The book leaves positions with this many stones in the pits, or fewer, to the solver.
pub const MOST_STONES_LEFT_OUT: u8 = 34;

/// A bit for each pit, the first pit lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PitSet(pub u8);

impl PitSet {
    const ALL: Self = Self(u8::MAX);

    pub fn contains(self, pit: Pit) -> bool {
        self.0 >> pit.index() & 1 == 1
    }
}

impl FromIterator<Pit> for PitSet {
    fn from_iter<T: IntoIterator<Item = Pit>>(pits: T) -> Self {
        Self(pits.into_iter().fold(0, |bits, pit| bits | 1 << pit.index()))
    }
}

/// One or more of the best pits, if the position is in the book.
pub fn best_pits(position: Position, rule: Rule) -> Option<PitSet> {
    let total: u8 = Hole::all().map(|hole| position.stones(hole)).sum();
    let wanted = PackedBoard::from(position);
    if total != opening().stones() || wanted.stones() <= MOST_STONES_LEFT_OUT {
        return None;
    }
    let file = file(rule);
    let (mut entries, mut found) = (file.iter().copied().map(PitSet), None);
    walk(rule, |board| {
        let pits = entries.next().filter(|_| board.stones() >= wanted.stones());
        if board == wanted {
            found = pits;
        }
        pits.filter(|_| found.is_none())
    });
    found
}

/// Visits each position of the book once, those with the most stones first. `visit` gives the pits
/// that the master may play there, or `None` to end the walk. The opponent may play any pit.
pub fn walk(rule: Rule, mut visit: impl FnMut(PackedBoard) -> Option<PitSet>) {
    let most_stones = usize::from(opening().stones());
    // The boards still to visit and whether the master is to move, by their number of stones.
    let mut waiting = vec![Vec::new(); most_stones + 1];
    waiting[most_stones] = vec![(opening(), false), (opening(), true)];
    for stones in (usize::from(MOST_STONES_LEFT_OUT) + 1..=most_stones).rev() {
        let mut seen = HashSet::new();
        while let Some((board, is_masters)) = waiting[stones].pop() {
            if board.is_over() || !seen.insert(2 * board.index() + u64::from(is_masters)) {
                continue;
            }
            let Some(pits) = (if is_masters { visit(board) } else { Some(PitSet::ALL) }) else {
                return;
            };
            for pit in board.own.filled().filter(|&pit| pits.contains(Pit::ALL[pit])) {
                let sown = board.sow(pit, rule);
                let left = sown.board.stones();
                if left > MOST_STONES_LEFT_OUT {
                    waiting[usize::from(left)].push((sown.next(), is_masters == sown.again));
                }
            }
        }
    }
}

/// How a browser gets a rule's file, which it does not carry. With no bytes there is no book.
#[cfg(feature = "web")]
pub static FETCH: std::sync::OnceLock<fn(Rule) -> Vec<u8>> = std::sync::OnceLock::new();

/// How long a rule's file is, so that a browser can tell a download that has gone wrong.
#[cfg(feature = "web")]
pub const fn length(rule: Rule) -> usize {
    match rule {
        Rule::EmptyCapture => const { carried(Rule::EmptyCapture).len() },
        Rule::NoEmptyCapture => const { carried(Rule::NoEmptyCapture).len() },
    }
}

fn file(rule: Rule) -> Vec<u8> {
    let unpacked = |packed: &[u8]| decompress_to_vec_zlib(packed).unwrap_or_default();
    #[cfg(feature = "web")]
    if cfg!(target_family = "wasm") {
        return FETCH.get().map(|fetch| unpacked(&fetch(rule))).unwrap_or_default();
    }
    unpacked(carried(rule))
}

const fn carried(rule: Rule) -> &'static [u8] {
    match rule {
        Rule::EmptyCapture => include_bytes!("../../assets/books/empty-capture.book"),
        Rule::NoEmptyCapture => include_bytes!("../../assets/books/no-empty-capture.book"),
    }
}

fn opening() -> PackedBoard {
    Position::opening(STONES_PER_PIT, Side::Bottom).expect("48 stones fit the board").into()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::{IndexedRandom, IteratorRandom};

    use super::*;
    use crate::kalah::{Resources, Solver};

    fn read(rule: Rule) -> Vec<(PackedBoard, PitSet)> {
        let file = file(rule);
        let (mut entries, mut book) = (file.iter().copied().map(PitSet), Vec::new());
        walk(rule, |board| {
            book.push((board, entries.next().expect("an entry for each position")));
            book.last().map(|&(_, pits)| pits)
        });
        assert_eq!(entries.next(), None, "a position for each entry");
        book
    }

    #[test]
    fn every_entry_is_playable_and_a_sample_is_what_the_solver_finds() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for &rule in Rule::ALL {
            let book = read(rule);
            for &(board, pits) in &book {
                let legal: PitSet = board.own.filled().map(|pit| Pit::ALL[pit]).collect();
                assert!(pits.0 != 0 && pits.0 & !legal.0 == 0, "{board:x?} {rule}");
            }
            let mut solver = Solver::new(rule, Resources::REPLY).unwrap();
            for &(board, pits) in book.sample(&mut random, 8) {
                let position = Position::from(board);
                let best = solver.solve(position, &|_| true).unwrap().value;
                for pit in position.moves().filter(|&pit| pits.contains(pit)) {
                    let value = solver.solve_pit(position, pit, &|_| true).unwrap();
                    assert_eq!(value, best, "{position} {pit} {rule}");
                }
            }
        }
    }

    #[test]
    fn the_master_stays_in_the_book_whatever_its_opponent_plays() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        for game in 0..4 {
            let rule = Rule::ALL[game / 2];
            let mut position = Position::opening(STONES_PER_PIT, Side::ALL[game % 2]).unwrap();
            while PackedBoard::from(position).stones() > MOST_STONES_LEFT_OUT {
                let pits = match position.turn() {
                    Side::Top => best_pits(position, rule).expect("it is in the book"),
                    Side::Bottom => PitSet::ALL,
                };
                let pit = position.moves().filter(|&pit| pits.contains(pit)).choose(&mut random);
                position.sow(pit.unwrap(), rule);
            }
        }
    }

    #[test]
    fn the_opening_has_its_published_move_and_other_games_have_none() {
        for &rule in Rule::ALL {
            let pits = |stones| best_pits(Position::opening(stones, Side::Top).unwrap(), rule);
            assert_eq!(pits(4), Some(PitSet::from_iter([Pit::Third])));
            assert_eq!((pits(3), pits(5)), (None, None));
        }
    }
}
