//! Where the mines are.

use std::fmt;

use super::{Size, Square, ThreeBv};

/// Why a list of mines does not fit a field.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// This mine is not in a field of this size.
    #[error("{0} is outside a field of {1}; columns and rows count from 0")]
    Outside(Square, Size),
    /// This mine is in the list more than once.
    #[error("{0} is listed twice")]
    Twice(Square),
    /// The list has this many mines, and the size says otherwise.
    #[error("a field of {1} needs {wanted} mines, not {0}", wanted = .1.mines())]
    Count(usize, Size),
}

/// The mines of one field: exactly as many as its size says.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Layout {
    size: Size,
    mined: Vec<bool>,
}

impl Layout {
    /// The `mines` may be in any order.
    pub fn new(size: Size, mines: &[Square]) -> Result<Self, LayoutError> {
        let mut mined = vec![false; size.area()];
        for &mine in mines {
            if !size.contains(mine) {
                return Err(LayoutError::Outside(mine, size));
            }
            if std::mem::replace(&mut mined[size.index(mine)], true) {
                return Err(LayoutError::Twice(mine));
            }
        }
        if mines.len() != usize::from(size.mines()) {
            return Err(LayoutError::Count(mines.len(), size));
        }
        Ok(Self { size, mined })
    }

    /// Its columns, rows and count of mines.
    pub fn size(&self) -> Size {
        self.size
    }

    /// False outside the field.
    pub fn is_mine(&self, square: Square) -> bool {
        self.size.contains(square) && self.mined[self.size.index(square)]
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_mine(square))
    }

    /// How many mines touch `square`.
    pub(crate) fn number(&self, square: Square) -> u8 {
        let around = self.size.neighbours(square);
        around.filter(|&near| self.is_mine(near)).count() as u8
    }

    /// The 3BV, or the fewest digs that clear the field: one for each opening, and one for each
    /// number that no opening uncovers.
    pub fn three_bv(&self) -> u32 {
        ThreeBv::of(self, |_| false).total
    }
}

/// A line a row, with `*` for a mine and `.` for a safe square.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mined.chunks(self.size.cols().into()).try_for_each(|row| {
            let signs: String = row.iter().map(|&mined| if mined { '*' } else { '.' }).collect();
            writeln!(f, "{signs}")
        })
    }
}
