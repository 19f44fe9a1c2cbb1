//! The twelve pits as the mover sees them. Stored stones never affect play, so they are left out.

use super::row::{Row, TOTALS};
use crate::kalah::{Hole, Pit, Position, Rule, Side};

/// What sowing a number of stones from a pit does, whatever the other pits hold.
#[derive(Clone, Copy)]
struct Drops {
    /// Added to the mover's row. It wraps, to empty the pit that is sown.
    own: u64,
    other: u64,
    /// The byte of the mover's pit where the last stone falls; 0 if it falls elsewhere.
    last: u64,
    /// The lowest bit of the pit that faces that one.
    facing: u8,
    stored: u8,
    again: bool,
}

impl Drops {
    const NONE: Self = Self { own: 0, other: 0, last: 0, facing: 0, stored: 0, again: false };

    const fn new(pit: usize, stones: usize) -> Self {
        const MANCALA: usize = 6;
        const LAP: usize = 13;
        let mut drops = Self { own: ((stones as u64) << (8 * pit)).wrapping_neg(), ..Self::NONE };
        let mut hole = pit;
        while hole < pit + stones {
            hole += 1;
            match hole % LAP {
                own @ ..MANCALA => drops.own = drops.own.wrapping_add(1 << (8 * own)),
                MANCALA => drops.stored += 1,
                other => drops.other += 1 << (8 * (other - MANCALA - 1)),
            }
        }
        let last = hole % LAP;
        drops.again = last == MANCALA;
        if last < MANCALA {
            drops.last = 0xff << (8 * last);
            drops.facing = 8 * (5 - last as u8);
        }
        drops
    }
}

/// By stones, then pit.
static DROPS: [[Drops; 6]; TOTALS] = {
    let mut table = [[Drops::NONE; 6]; TOTALS];
    let mut entry = 6;
    while entry < 6 * TOTALS {
        table[entry / 6][entry % 6] = Drops::new(entry % 6, entry / 6);
        entry += 1;
    }
    table
};

/// Where the boards with given totals start in [`PackedBoard::index`]: by the mover's, then the other's.
static STARTS: [[u64; TOTALS]; TOTALS] = {
    let mut table = [[0; TOTALS]; TOTALS];
    let (mut start, mut stones) = (0, 0);
    while stones < TOTALS {
        let mut own = 0;
        while own <= stones {
            table[own][stones - own] = start;
            start += Row::count(own as u8) as u64 * Row::count((stones - own) as u8) as u64;
            own += 1;
        }
        stones += 1;
    }
    table
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PackedBoard {
    pub own: Row,
    pub other: Row,
}

/// The result of a move, before any final sweep.
#[derive(Debug, Clone, Copy, Default)]
pub struct Successor {
    /// Still as the sower sees it.
    pub board: PackedBoard,
    /// The stones that reached the sower's mancala.
    pub stored: u8,
    /// The sower moves again.
    pub again: bool,
}

impl Successor {
    /// The board as its next mover sees it.
    pub fn next(self) -> PackedBoard {
        let PackedBoard { own, other } = self.board;
        std::hint::select_unpredictable(
            self.again,
            self.board,
            PackedBoard { own: other, other: own },
        )
    }

    /// Turns the question whether the sower gets `need` of the `stones` that were in play into
    /// one about the next mover. If the turn passes, its answer is the opposite.
    pub fn next_need(self, stones: u8, need: u8) -> u8 {
        if self.again { need - self.stored } else { stones - need + 1 }
    }

    /// What the sower gets of the `stones` that were in play, if the next mover gets `next`.
    pub fn share(self, stones: u8, next: u8) -> u8 {
        if self.again { self.stored + next } else { stones - next }
    }
}

impl From<Position> for PackedBoard {
    fn from(position: Position) -> Self {
        let mover = position.turn();
        Self { own: Row::new(position.row(mover)), other: Row::new(position.row(mover.other())) }
    }
}

/// With the mover at the bottom, and nothing stored.
impl From<PackedBoard> for Position {
    fn from(PackedBoard { own, other }: PackedBoard) -> Self {
        let mut holes = [0; Hole::COUNT];
        for (&side, row) in Side::ALL.iter().zip([own, other]) {
            for &pit in Pit::ALL {
                holes[Hole::Pit(side, pit).index()] = row.stones(pit.index());
            }
        }
        Self { holes, turn: Side::Bottom }
    }
}

impl PackedBoard {
    /// Every [`index`](Self::index) fits in this many bits.
    pub const INDEX_BITS: u32 = 47;

    pub fn stones(self) -> u8 {
        Row(self.own.0 + self.other.0).total()
    }

    pub fn is_over(self) -> bool {
        self.own == Row::EMPTY || self.other == Row::EMPTY
    }

    /// Plays a pit. There is no branch, because no processor can predict captures.
    #[inline]
    pub fn sow(self, pit: usize, rule: Rule) -> Successor {
        let drops = &DROPS[usize::from(self.own.stones(pit))][pit];
        let own = self.own.0.wrapping_add(drops.own);
        let other = self.other.0 + drops.other;
        let facing = (other >> drops.facing) as u8;
        let alone = (drops.last != 0) & (own & drops.last & !Row::ONE_EACH.0 == 0);
        let captures = alone & ((facing != 0) | (rule == Rule::EmptyCapture));
        let taken = u64::from(captures).wrapping_neg();
        Successor {
            board: Self {
                own: Row(own & !(drops.last & taken)),
                other: Row(other & !((0xff << drops.facing) & taken)),
            },
            stored: drops.stored + ((facing + 1) & taken as u8),
            again: drops.again,
        }
    }

    /// This board's place among all boards: by stones, the mover's share of them, the mover's row,
    /// then the other row. It is the address in the endgame database and the key in the transposition table.
    #[inline]
    pub fn index(self) -> u64 {
        let other = self.other.total();
        Self::first_index(self.own.total(), other)
            + self.own.rank() as u64 * Row::count(other) as u64
            + self.other.rank() as u64
    }

    /// The lowest index of a board whose rows have these totals.
    pub fn first_index(own: u8, other: u8) -> u64 {
        STARTS[usize::from(own)][usize::from(other)]
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn sowing_follows_the_rules() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..20_000 {
            let mut holes = [0; Hole::COUNT];
            let mut left = random.random_range(2..=72);
            while left > 0 {
                let handful = random.random_range(1..=left);
                holes[random.random_range(0..Hole::COUNT)] += handful;
                left -= handful;
            }
            let before = Position::try_from((holes, Side::Bottom)).unwrap();
            let rule = Rule::ALL[random.random_range(0..2)];
            for pit in before.moves() {
                let (sown, mut after) = (PackedBoard::from(before).sow(pit.index(), rule), before);
                let swept = after.sow(pit, rule).unwrap().swept;
                let stored = |position: Position| position.stones(Hole::Mancala(Side::Bottom));
                let gained = stored(after) - stored(before);
                if swept {
                    assert!(sown.board.is_over(), "{before} {pit}");
                    assert_eq!(sown.stored + sown.board.own.total(), gained, "{before} {pit}");
                } else {
                    assert_eq!(
                        (sown.next(), sown.stored),
                        (after.into(), gained),
                        "{before} {pit}"
                    );
                }
            }
        }
    }

    #[test]
    fn indices_number_the_boards_without_gaps() {
        let mut next = 0;
        for (own, other) in (0..=6).flat_map(|all| (0..=all).map(move |own| (own, all - own))) {
            for own in Row::all(own) {
                for other in Row::all(other) {
                    assert_eq!(PackedBoard { own, other }.index(), next);
                    next += 1;
                }
            }
        }
        let last = PackedBoard { own: Row::new([72, 0, 0, 0, 0, 0]), other: Row::EMPTY };
        assert!(last.index() < 1 << PackedBoard::INDEX_BITS);
    }
}
