//! What the solver may know: the size and the uncovered numbers.

use super::{Size, Square};

/// A field as the solver sees it. It holds neither the mines nor the flags, which may be wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct View {
    size: Size,
    numbers: Vec<Option<u8>>,
}

impl View {
    /// `number` says what each square shows, and `None` for a covered one.
    pub fn new(size: Size, mut number: impl FnMut(Square) -> Option<u8>) -> Self {
        let mut numbers = Vec::with_capacity(size.area());
        for row in 0..size.rows() {
            numbers.extend((0..size.cols()).map(|col| number(Square::new(col, row))));
        }
        Self { size, numbers }
    }

    /// Its columns, rows and count of mines.
    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for a covered square, and outside the field.
    pub fn number(&self, square: Square) -> Option<u8> {
        self.size.contains(square).then(|| self.numbers[self.size.index(square)])?
    }

    /// What each row shows.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.numbers.chunks(self.size.cols().into())
    }
}
