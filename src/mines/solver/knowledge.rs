//! What is known about a field, and the deductions that need no counting of layouts.

use super::Unsolvable;
use crate::mines::cells::{Cell, CellSet, Patch};
use crate::mines::{Size, Square, View};

/// What a number still asks for: so many mines among these undecided squares.
#[derive(Debug, Clone, Copy)]
pub struct Constraint {
    pub squares: Patch,
    /// Negative if it touches too many mines already.
    pub mines: i8,
}

impl Constraint {
    /// The difference rule: if this constraint needs as many more mines than `other` as it has
    /// squares of its own, those are mines and `other`'s own are safe. Gives both, in that order.
    pub fn subtract(self, other: Self) -> Option<(Patch, Patch)> {
        let own = self.squares.without(other.squares);
        let forced = self.mines - other.mines == own.size() as i8;
        forced.then(|| (own, other.squares.without(self.squares)))
    }
}

/// Every square is undecided, a proved mine, proved safe but still covered, or open.
#[derive(Clone)]
pub struct Knowledge {
    undecided: CellSet,
    mines: CellSet,
    safe: CellSet,
    open: CellSet,
    numbers: [u8; Cell::COUNT],
    undecided_left: i32,
    mines_left: i32,
    /// Numbers whose constraint has changed since the single rule was last applied to it.
    single_queue: CellSet,
    /// Numbers whose constraint has changed since the pair rule was last applied to it.
    pair_queue: CellSet,
}

impl Knowledge {
    pub fn covered(size: Size) -> Self {
        Self {
            undecided: CellSet::field(size),
            mines: CellSet::EMPTY,
            safe: CellSet::EMPTY,
            open: CellSet::EMPTY,
            numbers: [0; Cell::COUNT],
            undecided_left: size.area() as i32,
            mines_left: size.mines().into(),
            single_queue: CellSet::EMPTY,
            pair_queue: CellSet::EMPTY,
        }
    }

    /// The view's numbers, with nothing deduced yet.
    pub fn new(view: &View) -> Self {
        let mut known = Self::covered(view.size());
        let mut blank = CellSet::EMPTY;
        for (shown, row) in view.rows().zip(0..) {
            let first = Cell::from(Square::new(0, row));
            let (mut open, mut zeros) = (0, 0);
            for (number, &shown) in known.numbers[first.index()..].iter_mut().zip(shown).rev() {
                // Any number past 8 is as impossible as 9, which fits a constraint's arithmetic.
                *number = shown.unwrap_or(0).min(9);
                open = open << 1 | u64::from(shown.is_some());
                zeros = zeros << 1 | u64::from(shown == Some(0));
            }
            known.open.insert_run(first, open);
            blank.insert_run(first, zeros);
        }
        known.undecided = known.undecided.without(&known.open);
        known.undecided_left = known.undecided.len() as i32;
        // A zero with no covered neighbour constrains nothing.
        known.single_queue = known.open.without(&blank.without(&known.frontier()));
        known
    }

    pub fn undecided(&self) -> &CellSet {
        &self.undecided
    }

    pub fn mines(&self) -> &CellSet {
        &self.mines
    }

    pub fn safe(&self) -> &CellSet {
        &self.safe
    }

    pub fn open(&self) -> &CellSet {
        &self.open
    }

    pub fn undecided_left(&self) -> usize {
        self.undecided_left as usize
    }

    /// The mines among the undecided squares, unless too many have been placed.
    pub fn mines_left(&self) -> Option<usize> {
        self.mines_left.try_into().ok()
    }

    /// The numbers that touch an undecided square.
    pub fn frontier(&self) -> CellSet {
        self.open.touching(&self.undecided)
    }

    /// What an open square shows.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell.index()]
    }

    pub fn constraint(&self, number: Cell) -> Constraint {
        let found = self.mines.around(number).size();
        let mines = self.numbers[number.index()] as i8 - found as i8;
        Constraint { squares: self.undecided.around(number), mines }
    }

    /// The other numbers that share a square with the constraint of `number`.
    pub fn overlapping(&self, number: Cell) -> Patch {
        self.open.among(self.undecided.around(number).dilated()).without(Patch::only(number))
    }

    /// Records that undecided squares, all within a step of their patch's centre, are mines.
    pub fn set_mines(&mut self, squares: Patch) {
        self.decide(squares);
        self.mines.insert_all(squares);
        self.mines_left -= i32::from(squares.size());
    }

    /// As [`Self::set_mines`], for safe squares.
    pub fn set_safe(&mut self, squares: Patch) {
        self.decide(squares);
        self.safe.insert_all(squares);
    }

    fn decide(&mut self, squares: Patch) {
        self.undecided.remove_all(squares);
        self.undecided_left -= i32::from(squares.size());
        self.single_queue.insert_all(self.open.among(squares.dilated()));
    }

    /// A square that is proved safe, which the caller must now `show`.
    pub fn take_safe(&mut self) -> Option<Cell> {
        self.safe.pop()
    }

    /// Shows the number of a safe square, or changes the one that it shows.
    pub fn show(&mut self, cell: Cell, number: u8) {
        self.safe.remove(cell);
        self.open.insert(cell);
        self.numbers[cell.index()] = number;
        self.single_queue.insert(cell);
    }

    /// Constraint propagation: a number that needs no mines, or all its squares, decides them.
    pub fn apply_single_rule(&mut self) -> Result<(), Unsolvable> {
        while let Some(number) = self.single_queue.pop() {
            let Constraint { squares, mines } = self.constraint(number);
            if mines == 0 {
                if !squares.is_empty() {
                    self.set_safe(squares);
                    self.single_queue.remove(number);
                }
            } else if mines == squares.size() as i8 {
                self.set_mines(squares);
                self.single_queue.remove(number);
            } else if (0..squares.size() as i8).contains(&mines) {
                self.pair_queue.insert(number);
            } else {
                return Err(Unsolvable::Number(number.square()));
            }
        }
        Ok(())
    }

    /// Makes one deduction from a pair of numbers, if there is one to make.
    pub fn apply_pair_rule(&mut self) -> bool {
        while let Some(number) = self.pair_queue.pop() {
            let constraint = self.constraint(number);
            for partner in self.overlapping(number) {
                let other = self.constraint(partner);
                let found = constraint.subtract(other).or_else(|| other.subtract(constraint));
                if let Some((mines, safe)) = found.filter(|(a, b)| !a.is_empty() || !b.is_empty()) {
                    self.set_mines(mines);
                    self.set_safe(safe);
                    self.pair_queue.insert(number);
                    return true;
                }
            }
        }
        false
    }

    /// Applies the single and the pair rule until neither decides anything more.
    pub fn apply_local_rules(&mut self) -> Result<(), Unsolvable> {
        self.apply_single_rule()?;
        while self.apply_pair_rule() {
            self.apply_single_rule()?;
        }
        Ok(())
    }

    /// Decides all the remaining squares if no mines are left, or nothing but mines.
    pub fn apply_count_rule(&mut self) -> bool {
        let decide = match self.mines_left {
            _ if self.undecided_left == 0 => return false,
            0 => Self::set_safe,
            left if left == self.undecided_left => Self::set_mines,
            _ => return false,
        };
        self.undecided.clone().iter().for_each(|cell| decide(self, Patch::only(cell)));
        true
    }
}
