//! What the solver may know: the size and the uncovered numbers.

use super::{Size, Square};

/// A field as the solver sees it. It has no mines to peek at, and no flags to be misled by.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    size: Size,
    numbers: Vec<Option<u8>>,
}

impl View {
    /// `number` says what each square shows, and `None` for a covered one.
    pub fn new(size: Size, number: impl FnMut(Square) -> Option<u8>) -> Self {
        Self { size, numbers: size.squares().map(number).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for a covered square, and outside the field.
    pub fn number(&self, square: Square) -> Option<u8> {
        self.size.contains(square).then(|| self.numbers[self.size.index(square)])?
    }

    /// The uncovered squares and their numbers, in reading order.
    pub(super) fn numbers(&self) -> impl Iterator<Item = (Square, u8)> {
        let rows = self.numbers.chunks(self.size.cols().into()).zip(0..);
        rows.flat_map(|(numbers, row)| {
            let squares = numbers.iter().zip(0..);
            squares.filter_map(move |(&number, col)| Some((Square::new(col, row), number?)))
        })
    }
}
