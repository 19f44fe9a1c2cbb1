//! The stones on the board and whose turn it is, and how that is written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Hole, Pit, Side};

/// Why a position was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The text is not two rows.
    #[error("a position is two rows with a `/` between them, such as 3,3,3,3,3,3,0/3,3,3,3,3,3,0")]
    Rows,
    /// A row has this many numbers, and not seven.
    #[error("a row is six pits and a mancala, so seven numbers with commas between them, not {0}")]
    RowLength(usize),
    /// This text stands where a number of stones should.
    #[error("`{0}` is not a number of stones from 0 to {max}", max = Position::MAX_STONES)]
    NotANumber(String),
    /// There are this many stones, which is more than [`Position::MAX_STONES`].
    #[error("a position holds at most {max} stones, not {0}", max = Position::MAX_STONES)]
    TooMany(usize),
}

/// Every hole's stones, 72 at most in all, and the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "([u8; Hole::COUNT], Side)")]
pub struct Position {
    pub(super) holes: [u8; Hole::COUNT],
    pub(super) turn: Side,
}

impl Position {
    /// The stones of a game with six in each pit.
    pub const MAX_STONES: usize = 72;

    /// The start of a game with `stones` in each pit.
    pub fn opening(stones: u8, first: Side) -> Result<Self, PositionError> {
        let holes = std::array::from_fn(|index| if index % 7 == 6 { 0 } else { stones });
        Self::try_from((holes, first))
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// How many stones lie in `hole`.
    pub fn stones(&self, hole: Hole) -> u8 {
        self.holes[hole.index()]
    }

    /// A side's six pits, in sowing order.
    pub fn row(&self, side: Side) -> [u8; 6] {
        std::array::from_fn(|pit| self.stones(Hole::Pit(side, Pit::ALL[pit])))
    }

    /// The game ends as soon as either row is empty.
    pub fn is_over(&self) -> bool {
        Side::ALL.iter().any(|&side| self.row(side) == [0; 6])
    }

    /// The pits that the side to move may sow.
    pub fn moves(&self) -> impl Iterator<Item = Pit> + use<> {
        let row = if self.is_over() { [0; 6] } else { self.row(self.turn) };
        Pit::ALL.iter().copied().filter(move |pit| row[pit.index()] > 0)
    }

    /// The same position with the mover as the bottom side, which is how it is read from text.
    pub(crate) fn mover_first(mut self) -> Self {
        self.holes.rotate_left(Hole::Pit(self.turn, Pit::First).index());
        Self { turn: Side::Bottom, ..self }
    }

    /// How many more stones `side` has stored than its opponent.
    pub fn lead(&self, side: Side) -> i32 {
        let stored = |side| i32::from(self.stones(Hole::Mancala(side)));
        stored(side) - stored(side.other())
    }
}

impl TryFrom<([u8; Hole::COUNT], Side)> for Position {
    type Error = PositionError;

    fn try_from((holes, turn): ([u8; Hole::COUNT], Side)) -> Result<Self, PositionError> {
        match holes.iter().map(|&stones| usize::from(stones)).sum() {
            0..=Self::MAX_STONES => Ok(Self { holes, turn }),
            total => Err(PositionError::TooMany(total)),
        }
    }
}

/// The bottom row, then the top row, whoever is to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = self.holes.map(|stones| stones.to_string());
        write!(f, "{}/{}", numbers[..7].join(","), numbers[7..].join(","))
    }
}

/// Reads `a,b,c,d,e,f,S/a,b,c,d,e,f,S`. The first row is the bottom one, and moves.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let rows: Vec<&str> = text.split('/').collect();
        if rows.len() != 2 {
            return Err(PositionError::Rows);
        }
        let mut holes = [0; Hole::COUNT];
        for (row, holes) in rows.iter().zip(holes.chunks_mut(7)) {
            let numbers: Vec<&str> = row.split(',').map(str::trim).collect();
            if numbers.len() != holes.len() {
                return Err(PositionError::RowLength(numbers.len()));
            }
            for (hole, number) in holes.iter_mut().zip(numbers) {
                *hole = number.parse().map_err(|_| PositionError::NotANumber(number.to_owned()))?;
            }
        }
        Self::try_from((holes, Side::Bottom))
    }
}
