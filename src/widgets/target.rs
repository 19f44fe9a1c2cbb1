//! The things on a screen that can be pointed at.

use std::fmt;

use crate::gfx::{Point, Rect};
use crate::kalah::{Pit, Side};
pub use crate::mines::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Square(Square),
    Pit(Side, Pit),
    /// A control, by the text on it or, if it has none, by a name.
    Label(&'static str),
    /// An open menu, requester or page: what is behind it is not marked by hints or hit by a finger.
    /// A modal one covers the whole screen.
    Cover,
    /// The Workbench behind the windows.
    Backdrop,
}

impl Target {
    pub const fn is_in_top_row(self) -> bool {
        matches!(self, Self::Pit(Side::Top, _))
    }

    /// Whether it is a part of the board: a square or a pit.
    pub const fn is_board(self) -> bool {
        matches!(self, Self::Square(_) | Self::Pit(..))
    }
}

/// As a script's `point` names it.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => write!(f, "cell {} {}", square.col, square.row),
            Self::Pit(side, pit) => write!(f, "pit {side} {pit}"),
            Self::Label(label) => f.write_str(label),
            Self::Cover | Self::Backdrop => Ok(()),
        }
    }
}

/// A target and its place. A square's or a pit's rectangle is its whole cell, so that they tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub target: Target,
    pub rect: Rect,
}

impl Spot {
    /// Whether a [`Target::Cover`] among these lies over any part of it.
    pub fn is_covered(self, spots: &[Self]) -> bool {
        spots.iter().any(|it| it.target == Target::Cover && !it.rect.overlap(self.rect).is_empty())
    }

    pub const fn new(target: Target, rect: Rect) -> Self {
        Self { target, rect }
    }
}

/// The frontmost of `spots` at a point.
pub fn spot_at(spots: &[Spot], at: Point) -> Option<Spot> {
    spots.iter().copied().find(|spot| spot.rect.contains(at))
}
