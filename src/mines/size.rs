//! A field's dimensions, and the squares in it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A place in a field, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Square {
    /// The column, from the left.
    pub col: u8,
    /// The row, from the top.
    pub row: u8,
}

impl Square {
    /// The column comes first, as in the written form `COL,ROW`.
    pub const fn new(col: u8, row: u8) -> Self {
        Self { col, row }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.col, self.row)
    }
}

impl FromStr for Square {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        text.split_once(',')
            .and_then(|(col, row)| {
                Some(Self::new(col.trim().parse().ok()?, row.trim().parse().ok()?))
            })
            .ok_or_else(|| SizeError::NotASquare(text.to_owned()))
    }
}

/// Why a size or a square was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// This text is not `COLSxROWS/MINES`.
    #[error("`{}` is not a size: write COLSxROWS/MINES, such as 30x16/99", .0.escape_debug())]
    NotASize(String),
    /// This text is not `COL,ROW`.
    #[error("`{0}` is not a square: write COL,ROW, counted from 0, such as 4,3")]
    NotASquare(String),
    /// These columns or rows are 0, or more than [`Size::MAX_SIDE`].
    #[error("a field has 1 to {max} columns and 1 to {max} rows, not {0}x{1}", max = Size::MAX_SIDE)]
    Sides(usize, usize),
    /// The mines would leave no safe square.
    #[error("a field of {squares} squares holds fewer than {squares} mines, not {mines}")]
    Mines {
        /// The squares in the field.
        squares: usize,
        /// The mines asked for.
        mines: usize,
    },
}

/// Columns, rows and mines, written `COLSxROWS/MINES`. At least one square is always safe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8, u16)")]
pub struct Size {
    cols: u8,
    rows: u8,
    mines: u16,
}

impl Size {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 60;

    /// Refuses a side of 0 or over [`Size::MAX_SIDE`], and a field with no safe square.
    pub fn new(cols: usize, rows: usize, mines: usize) -> Result<Self, SizeError> {
        let side = 1..=Self::MAX_SIDE;
        if !side.contains(&cols) || !side.contains(&rows) {
            return Err(SizeError::Sides(cols, rows));
        }
        let squares = cols * rows;
        if mines >= squares {
            return Err(SizeError::Mines { squares, mines });
        }
        Ok(Self::fixed(cols as u8, rows as u8, mines as u16))
    }

    /// For the games' own levels, where a mistake stops the build.
    pub(crate) const fn fixed(cols: u8, rows: u8, mines: u16) -> Self {
        assert!(mines < cols as u16 * rows as u16);
        Self { cols, rows, mines }
    }

    /// The width, in squares.
    pub const fn cols(self) -> u8 {
        self.cols
    }

    /// The height, in squares.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many mines the field holds.
    pub const fn mines(self) -> u16 {
        self.mines
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.cols as usize * self.rows as usize
    }

    /// The middle square. Of two, it is the one to the right or below.
    pub const fn centre(self) -> Square {
        Square::new(self.cols / 2, self.rows / 2)
    }

    /// Whether `square` is in the field.
    pub const fn contains(self, square: Square) -> bool {
        square.col < self.cols && square.row < self.rows
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(col, row)))
    }

    /// The up to eight squares around `square`, in reading order.
    pub(crate) fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        const AROUND: [(i8, i8); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        // A step back from 0 wraps far past the field's other edge.
        let step = move |(across, down)| {
            Square::new(
                square.col.wrapping_add_signed(across),
                square.row.wrapping_add_signed(down),
            )
        };
        AROUND.into_iter().map(step).filter(move |&near| self.contains(near))
    }

    /// The place of `square` in reading order.
    pub(crate) const fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }
}

impl TryFrom<(u8, u8, u16)> for Size {
    type Error = SizeError;

    fn try_from((cols, rows, mines): (u8, u8, u16)) -> Result<Self, SizeError> {
        Self::new(cols.into(), rows.into(), mines.into())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.cols, self.rows, self.mines)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let numbers = || {
            let (sides, mines) = text.split_once('/')?;
            let (cols, rows) = sides.split_once(['x', 'X', '×'])?;
            let number = |digits: &str| digits.trim().parse().ok();
            Some((number(cols)?, number(rows)?, number(mines)?))
        };
        let (cols, rows, mines) = numbers().ok_or_else(|| SizeError::NotASize(text.to_owned()))?;
        Self::new(cols, rows, mines)
    }
}
