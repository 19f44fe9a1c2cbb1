//! The parts of the board.

use serde::{Deserialize, Serialize};

use crate::choice::choice;

choice! {
    /// A player, named after the row that they own.
    pub enum Side {
        /// The near row, whose mancala is on the right.
        Bottom = "bottom",
        /// The far row, whose mancala is on the left.
        Top = "top",
    }
}

impl Side {
    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::Bottom => Self::Top,
            Self::Top => Self::Bottom,
        }
    }
}

choice! {
    /// A pit of one row, in sowing order: the sixth is beside its owner's mancala.
    pub enum Pit {
        /// Six holes from its owner's mancala.
        First = "1",
        /// Five holes from the mancala.
        Second = "2",
        /// Four holes from the mancala.
        Third = "3",
        /// Three holes from the mancala.
        Fourth = "4",
        /// Two holes from the mancala.
        Fifth = "5",
        /// Beside the mancala.
        Sixth = "6",
    }
}

impl Pit {
    /// 0 to 5.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The pit of the other row that faces this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[5 - self.index()]
    }
}

/// Anywhere that stones lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hole {
    /// One of a side's six pits.
    Pit(Side, Pit),
    /// A side's store, which stones never leave.
    Mancala(Side),
}

impl Hole {
    /// Twelve pits and two mancalas.
    pub const COUNT: usize = 14;

    /// Every hole, counter-clockwise from the bottom row's first pit.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::at)
    }

    /// The place of this hole in [`Hole::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(side, pit) => side as usize * 7 + pit.index(),
            Self::Mancala(side) => side as usize * 7 + 6,
        }
    }

    /// Where `sower` drops a stone after this hole: a lap skips the opponent's mancala.
    pub(super) fn next(self, sower: Side) -> Self {
        match Self::at((self.index() + 1) % Self::COUNT) {
            Self::Mancala(owner) if owner != sower => Self::Pit(sower, Pit::First),
            hole => hole,
        }
    }

    fn at(index: usize) -> Self {
        let side = Side::ALL[index / 7];
        Pit::ALL.get(index % 7).map_or(Self::Mancala(side), |&pit| Self::Pit(side, pit))
    }
}
