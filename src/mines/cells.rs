//! Sets of squares as bits, a row to a word, for the solver and the no-guess dealer.

use super::{Size, Square};

/// Empty cells around the field, so that looking two squares away needs no check.
const MARGIN: usize = 2;
const SIDE: usize = u64::BITS as usize;
const _: () = assert!(Size::MAX_SIDE + 2 * MARGIN <= SIDE);

/// A square, or a place in the margin. Cells are ordered as squares are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    /// The length of a table that has a place for every cell.
    pub const COUNT: usize = SIDE * SIDE;

    const fn at(col: usize, row: usize) -> Self {
        Self((row * SIDE + col) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    const fn col(self) -> usize {
        self.index() % SIDE
    }

    const fn row(self) -> usize {
        self.index() / SIDE
    }

    pub const fn square(self) -> Square {
        Square::new((self.col() - MARGIN) as u8, (self.row() - MARGIN) as u8)
    }

    /// The cell so far to the right and down, which must not be past the margin.
    pub const fn step(self, right: i16, down: i16) -> Self {
        Self(self.0.wrapping_add_signed(down * SIDE as i16 + right))
    }

    /// The Euclidean distance, squared.
    pub const fn distance(self, other: Self) -> usize {
        self.col().abs_diff(other.col()).pow(2) + self.row().abs_diff(other.row()).pow(2)
    }
}

impl From<Square> for Cell {
    fn from(square: Square) -> Self {
        Self::at(usize::from(square.col) + MARGIN, usize::from(square.row) + MARGIN)
    }
}

/// A small set of cells: a 5x5 bit mask around a centre. It iterates over them in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    centre: Cell,
    /// A byte to a row, from the top left of the 5x5 block.
    bits: u64,
}

impl Patch {
    const CENTRE: u64 = 0x00_00_04_00_00;

    pub const fn empty(centre: Cell) -> Self {
        Self { centre, bits: 0 }
    }

    pub const fn only(centre: Cell) -> Self {
        Self { centre, bits: Self::CENTRE }
    }

    pub const fn centre(self) -> Cell {
        self.centre
    }

    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub const fn size(self) -> u8 {
        self.bits.count_ones() as u8
    }

    /// The bits of `other` as seen from this patch's centre. `other` holds no more than its
    /// centre's neighbours, and that centre is at most two steps away.
    const fn align(self, other: Self) -> u64 {
        let down = other.centre.row() as i32 - self.centre.row() as i32;
        let right = other.centre.col() as i32 - self.centre.col() as i32;
        other.bits.rotate_left((down * 8 + right) as u32)
    }

    pub const fn without(self, other: Self) -> Self {
        Self { centre: self.centre, bits: self.bits & !self.align(other) }
    }

    pub const fn with(self, other: Self) -> Self {
        Self { centre: self.centre, bits: self.bits | self.align(other) }
    }

    /// Whether two patches of neighbours, at most two steps apart, hold the same cells.
    pub const fn same_cells(self, other: Self) -> bool {
        self.bits == self.align(other)
    }

    /// This patch of neighbours, and every cell that touches it.
    pub const fn dilated(self) -> Self {
        let wide = self.bits | self.bits << 1 | self.bits >> 1;
        Self { centre: self.centre, bits: wide | wide << 8 | wide >> 8 }
    }

    /// Each row's place in a set, and its bits there.
    fn rows(self) -> impl Iterator<Item = (usize, u64)> {
        let (top, left) = (self.centre.row() - MARGIN, self.centre.col() - MARGIN);
        (0..5).map(move |row| ((top + row) % SIDE, (self.bits >> (8 * row) & 0xff) << left))
    }
}

impl Iterator for Patch {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        (!self.is_empty()).then(|| {
            let bit = self.bits.trailing_zeros() as i16;
            self.bits &= self.bits - 1;
            self.centre.step(bit % 8 - 2, bit / 8 - 2)
        })
    }
}

/// A bitboard of the whole field.
#[derive(Debug, Clone)]
pub struct CellSet {
    rows: [u64; SIDE],
    /// A bit for each row that may hold a cell, which spares looking at the others.
    used: u64,
}

impl CellSet {
    pub const EMPTY: Self = Self { rows: [0; SIDE], used: 0 };

    /// Every square of a field.
    pub fn field(size: Size) -> Self {
        let span = |length: u8| ((1 << length) - 1) << MARGIN;
        Self::from_rows(span(size.rows()), |_| span(size.cols()))
    }

    fn from_rows(used: u64, mut word: impl FnMut(usize) -> u64) -> Self {
        let mut cells = Self { used, ..Self::EMPTY };
        ones(used).for_each(|row| cells.rows[row] = word(row));
        cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.col() & 1 == 1
    }

    pub fn len(&self) -> usize {
        ones(self.used).map(|row| self.rows[row].count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        ones(self.used).all(|row| self.rows[row] == 0)
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        ones(self.used).flat_map(|row| ones(self.rows[row]).map(move |col| Cell::at(col, row)))
    }

    /// The cell at place `n` in reading order.
    pub fn nth(&self, mut n: usize) -> Option<Cell> {
        ones(self.used).find_map(|row| {
            let here = self.rows[row].count_ones() as usize;
            if n < here {
                return ones(self.rows[row]).nth(n).map(|col| Cell::at(col, row));
            }
            n -= here;
            None
        })
    }

    pub fn insert(&mut self, cell: Cell) {
        self.rows[cell.row()] |= 1 << cell.col();
        self.used |= 1 << cell.row();
    }

    /// Inserts `first` if the lowest of `bits` is set, and so on rightwards.
    pub fn insert_run(&mut self, first: Cell, bits: u64) {
        self.rows[first.row()] |= bits << first.col();
        self.used |= 1 << first.row();
    }

    pub fn remove(&mut self, cell: Cell) {
        self.rows[cell.row()] &= !(1 << cell.col());
    }

    /// Takes out the first cell.
    pub fn pop(&mut self) -> Option<Cell> {
        while self.used != 0 {
            let row = self.used.trailing_zeros() as usize;
            let word = self.rows[row];
            if word != 0 {
                self.rows[row] &= word - 1;
                return Some(Cell::at(word.trailing_zeros() as usize, row));
            }
            self.used &= self.used - 1;
        }
        None
    }

    pub fn insert_all(&mut self, patch: Patch) {
        for (row, bits) in patch.rows() {
            self.rows[row] |= bits;
            self.used |= u64::from(bits != 0) << row;
        }
    }

    pub fn remove_all(&mut self, patch: Patch) {
        patch.rows().for_each(|(row, bits)| self.rows[row] &= !bits);
    }

    fn block(&self, centre: Cell, rows: std::ops::Range<usize>) -> u64 {
        let (top, left) = (centre.row() - MARGIN, centre.col() - MARGIN);
        rows.fold(0, |bits, row| bits | (self.rows[(top + row) % SIDE] >> left & 0x1f) << (8 * row))
    }

    /// The neighbours of `centre` that are in the set.
    pub fn around(&self, centre: Cell) -> Patch {
        const NEIGHBOURS: u64 = 0x00_0e_0a_0e_00;
        Patch { centre, bits: self.block(centre, 1..4) & NEIGHBOURS }
    }

    /// The cells of `patch` that are in the set.
    pub fn among(&self, patch: Patch) -> Patch {
        Patch { centre: patch.centre, bits: self.block(patch.centre, 0..5) & patch.bits }
    }

    pub fn and(&self, other: &Self) -> Self {
        Self::from_rows(self.used & other.used, |row| self.rows[row] & other.rows[row])
    }

    pub fn without(&self, other: &Self) -> Self {
        Self::from_rows(self.used, |row| self.rows[row] & !other.rows[row])
    }

    /// The cells of this set that are in `other` or touch it.
    pub fn touching(&self, other: &Self) -> Self {
        Self::from_rows(self.used, |row| {
            let tall = other.rows[row - 1] | other.rows[row] | other.rows[row + 1];
            self.rows[row] & (tall | tall << 1 | tall >> 1)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The places of a word's set bits, lowest first.
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let place = word.trailing_zeros() as usize;
            word &= word - 1;
            place
        })
    })
}
