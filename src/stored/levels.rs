//! The fields that the two Minesweeper screens offer.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Game;
use crate::choice::choice;
use crate::mines::Size;

choice! {
    pub enum MineFieldLevel {
        Beginner = "beginner",
        Intermediate = "intermediate",
        Expert = "expert",
        Custom = "custom",
    }
}

impl MineFieldLevel {
    /// The manual gives no sizes; these are those of the Windows 3.1 game that it names as its model.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::Beginner => Some(Size::fixed(8, 8, 10)),
            Self::Intermediate => Some(Size::fixed(16, 16, 40)),
            Self::Expert => Some(Size::fixed(30, 16, 99)),
            Self::Custom => None,
        }
    }
}

choice! {
    pub enum DeviceLevel {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl DeviceLevel {
    pub const fn size(self) -> Size {
        match self {
            Self::Easy => Size::fixed(10, 7, 10),
            Self::Normal => Size::fixed(15, 9, 22),
            Self::Hard => Size::fixed(22, 11, 50),
        }
    }
}

/// A level of either screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MinesLevel {
    MineField(MineFieldLevel),
    Device(DeviceLevel),
}

impl MinesLevel {
    /// The level that a field of `size` is, if that screen can show it at all.
    pub fn of(game: Game, size: Size) -> Option<Self> {
        match game {
            Game::MineField => {
                let standard = MineFieldLevel::ALL.iter().find(|level| level.size() == Some(size));
                let custom = CustomSize::new(size).ok().map(|_| MineFieldLevel::Custom);
                standard.copied().or(custom).map(Self::MineField)
            }
            Game::DeviceMines => DeviceLevel::ALL
                .iter()
                .copied()
                .find(|level| level.size() == size)
                .map(Self::Device),
            _ => None,
        }
    }

    /// A custom level has none of its own.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::MineField(level) => level.size(),
            Self::Device(level) => Some(level.size()),
        }
    }

    /// The screen that has it.
    pub const fn game(self) -> Game {
        match self {
            Self::MineField(_) => Game::MineField,
            Self::Device(_) => Game::DeviceMines,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::MineField(level) => level.name(),
            Self::Device(level) => level.name(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CustomPart {
    Cols,
    Rows,
    Mines,
}

/// A field that fits MineField's window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CustomSize(Size);

impl CustomSize {
    pub const COLS: RangeInclusive<u8> = 5..=30;
    pub const ROWS: RangeInclusive<u8> = 5..=20;
    pub const DEFAULT: Self = Self(Size::fixed(20, 12, 40));

    pub fn new(size: Size) -> Result<Self, String> {
        let fits = Self::COLS.contains(&size.cols())
            && Self::ROWS.contains(&size.rows())
            && size.mines() > 0;
        fits.then_some(Self(size)).ok_or_else(|| Self::refuse(size))
    }

    /// In the order of [`CustomPart`].
    pub fn parts(self) -> [usize; 3] {
        [self.0.cols().into(), self.0.rows().into(), self.0.mines().into()]
    }

    /// With one of its numbers changed by `step`, if MineField can show that.
    pub fn stepped(self, part: CustomPart, step: isize) -> Option<Self> {
        let mut parts = self.parts();
        parts[part as usize] = parts[part as usize].checked_add_signed(step)?;
        let [cols, rows, mines] = parts;
        Self::new(Size::new(cols, rows, mines.min(cols * rows - 1)).ok()?).ok()
    }

    pub const fn size(self) -> Size {
        self.0
    }

    fn refuse(given: impl fmt::Display) -> String {
        let ((left, right), (top, bottom)) = (Self::COLS.into_inner(), Self::ROWS.into_inner());
        format!(
            "`{given}` is not a field: write COLSxROWS/MINES, from {left}x{top} to {right}x{bottom}, \
             with 1 to squares - 1 mines"
        )
    }
}

impl fmt::Display for CustomSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for CustomSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::new(text.parse().map_err(|_| Self::refuse(text))?)
    }
}
