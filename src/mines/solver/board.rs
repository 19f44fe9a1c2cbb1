//! What is known about a field, and the deductions that need no counting of layouts.

use super::Unsolvable;
use crate::mines::cells::{Cell, Cells, Patch};
use crate::mines::{Size, Square, View};

/// What a number still asks for: so many mines among these undecided squares.
#[derive(Debug, Clone, Copy)]
pub struct Clue {
    pub squares: Patch,
    /// Negative if it touches too many mines already.
    pub mines: i8,
}

impl Clue {
    /// The mines and the safe squares that follow if this clue asks for so many more mines than a
    /// nearby one that it must fill every square that the other cannot see.
    pub fn outweighs(self, other: Self) -> Option<(Patch, Patch)> {
        let own = self.squares.without(other.squares);
        let forced = self.mines - other.mines == own.size() as i8;
        forced.then(|| (own, other.squares.without(self.squares)))
    }
}

/// Every square is undecided, a proved mine, proved safe but still covered, or open.
#[derive(Clone)]
pub struct Board {
    undecided: Cells,
    mines: Cells,
    safe: Cells,
    open: Cells,
    numbers: [u8; Cell::COUNT],
    undecided_left: i32,
    mines_left: i32,
    /// Numbers whose clue has changed since it was last read.
    unread: Cells,
    /// Numbers whose clue has changed since it was last compared with those nearby.
    unpaired: Cells,
}

impl Board {
    pub fn covered(size: Size) -> Self {
        Self {
            undecided: Cells::field(size),
            mines: Cells::EMPTY,
            safe: Cells::EMPTY,
            open: Cells::EMPTY,
            numbers: [0; Cell::COUNT],
            undecided_left: size.area() as i32,
            mines_left: size.mines().into(),
            unread: Cells::EMPTY,
            unpaired: Cells::EMPTY,
        }
    }

    /// The view's numbers, with nothing deduced yet.
    pub fn new(view: &View) -> Self {
        let mut board = Self::covered(view.size());
        let mut blank = Cells::EMPTY;
        for (shown, row) in view.rows().zip(0..) {
            let first = Cell::from(Square::new(0, row));
            let (mut open, mut zeros) = (0, 0);
            for (number, &shown) in board.numbers[first.index()..].iter_mut().zip(shown).rev() {
                // Any number past 8 is as impossible as 9, which fits a clue's arithmetic.
                *number = shown.unwrap_or(0).min(9);
                open = open << 1 | u64::from(shown.is_some());
                zeros = zeros << 1 | u64::from(shown == Some(0));
            }
            board.open.insert_run(first, open);
            blank.insert_run(first, zeros);
        }
        board.undecided = board.undecided.without(&board.open);
        board.undecided_left = board.undecided.len() as i32;
        // A zero with nothing covered around it has nothing to say.
        board.unread = board.open.without(&blank.without(&board.frontier()));
        board
    }

    pub fn undecided(&self) -> &Cells {
        &self.undecided
    }

    pub fn mines(&self) -> &Cells {
        &self.mines
    }

    pub fn safe(&self) -> &Cells {
        &self.safe
    }

    pub fn open(&self) -> &Cells {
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
    pub fn frontier(&self) -> Cells {
        self.open.touching(&self.undecided)
    }

    pub fn clue(&self, number: Cell) -> Clue {
        let found = self.mines.around(number).size();
        let mines = self.numbers[number.index()] as i8 - found as i8;
        Clue { squares: self.undecided.around(number), mines }
    }

    /// The other numbers that share a square with the clue of `number`.
    pub fn partners(&self, number: Cell) -> Patch {
        self.open.among(self.undecided.around(number).spread()).without(Patch::only(number))
    }

    /// Records that undecided squares, all within a step of their patch's centre, are mines.
    pub fn set_mines(&mut self, squares: Patch) {
        self.decide(squares);
        self.mines.insert_all(squares);
        self.mines_left -= i32::from(squares.size());
    }

    /// Likewise, that they are safe.
    pub fn set_safe(&mut self, squares: Patch) {
        self.decide(squares);
        self.safe.insert_all(squares);
    }

    fn decide(&mut self, squares: Patch) {
        self.undecided.remove_all(squares);
        self.undecided_left -= i32::from(squares.size());
        self.unread.insert_all(self.open.among(squares.spread()));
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
        self.unread.insert(cell);
    }

    /// Decides every square that single numbers settle, one after another.
    pub fn read_numbers(&mut self) -> Result<(), Unsolvable> {
        while let Some(number) = self.unread.pop() {
            let Clue { squares, mines } = self.clue(number);
            if mines == 0 {
                if !squares.is_empty() {
                    self.set_safe(squares);
                    self.unread.remove(number);
                }
            } else if mines == squares.size() as i8 {
                self.set_mines(squares);
                self.unread.remove(number);
            } else if (0..squares.size() as i8).contains(&mines) {
                self.unpaired.insert(number);
            } else {
                return Err(Unsolvable::Number(number.square()));
            }
        }
        Ok(())
    }

    /// Makes one deduction from a pair of numbers, if there is one to make.
    pub fn compare_numbers(&mut self) -> bool {
        while let Some(number) = self.unpaired.pop() {
            let clue = self.clue(number);
            for partner in self.partners(number) {
                let other = self.clue(partner);
                let found = clue.outweighs(other).or_else(|| other.outweighs(clue));
                if let Some((mines, safe)) = found.filter(|(a, b)| !a.is_empty() || !b.is_empty()) {
                    self.set_mines(mines);
                    self.set_safe(safe);
                    self.unpaired.insert(number);
                    return true;
                }
            }
        }
        false
    }

    /// Decides all the remaining squares if no mines are left, or nothing but mines.
    pub fn count_mines(&mut self) -> bool {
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
