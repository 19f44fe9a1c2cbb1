//! Exact chances for a board's undecided squares: the frontier's layouts, weighed by the ways to
//! put the remaining mines in the interior.

use std::ops::Range;

use super::Unsolvable;
use super::board::Board;
use super::effort::Effort;
use super::lattice::Lattice;
use super::route::Route;
use super::weight::{MOST_SQUARES_FOR_F64, Weight, Wide, chance};
use crate::mines::cells::{Cell, Cells, Patch};

/// The steps of effort that the smallest count is worth.
const START_EFFORT: usize = 200;

/// What a layout must agree with, beside the squares that the board has decided.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    /// Some or all of the board's frontier, each with a clue that can be met.
    pub numbers: &'a Cells,
    pub mine_count: bool,
}

pub struct Tally {
    /// How many layouts there are.
    pub layouts: Wide,
    /// The squares beside the numbers, in patches that share a chance of a mine.
    pub frontier: Vec<(Patch, f64)>,
    /// The other undecided squares.
    pub interior: Cells,
    pub interior_chance: f64,
}

impl Tally {
    /// Counts with all the evidence, after deciding what single numbers settle.
    pub fn of(board: &mut Board, effort: &mut Effort) -> Result<Self, Unsolvable> {
        board.read_numbers()?;
        Self::given(board, Evidence { numbers: &board.frontier(), mine_count: true }, effort)
    }

    /// Likewise, for a board on which something has been supposed: `None` if that cannot be so.
    pub fn if_possible(board: &mut Board, effort: &mut Effort) -> Result<Option<Self>, Unsolvable> {
        match Self::of(board, effort) {
            Err(Unsolvable::TooHard) => Err(Unsolvable::TooHard),
            counted => Ok(counted.ok()),
        }
    }

    pub fn given(
        board: &Board,
        evidence: Evidence,
        effort: &mut Effort,
    ) -> Result<Self, Unsolvable> {
        if board.undecided_left() <= MOST_SQUARES_FOR_F64 {
            Self::count::<f64>(board, evidence, effort)
        } else {
            Self::count::<Wide>(board, evidence, effort)
        }
    }

    fn count<W: Weight>(
        board: &Board,
        evidence: Evidence,
        effort: &mut Effort,
    ) -> Result<Self, Unsolvable> {
        effort.spend(START_EFFORT + board.undecided_left() / 4)?;
        let route = Route::plan(board, evidence.numbers, effort)?;
        let lattice = Lattice::<W>::build(&route, effort)?;
        let (used, ways) = lattice.totals();
        let undecided = board.undecided();
        let interior = undecided.without(&undecided.touching(evidence.numbers));
        let room = interior.len();
        let wrong_count = || {
            let found = board.mines().len();
            Unsolvable::MineCount { least: found + used.start, most: found + used.end - 1 + room }
        };
        let mines = board.mines_left().ok_or_else(wrong_count)?;
        let completions = match evidence.mine_count {
            true => completions(room, mines, used.clone()),
            false => vec![1.0.into(); used.len()],
        };

        let (mut layouts, mut mine, mut safe) = (W::ZERO, W::ZERO, W::ZERO);
        for (used, (&ways, &completions)) in used.clone().zip(ways.iter().zip(&completions)) {
            let (whole, inside) = (ways * completions, mines.saturating_sub(used));
            layouts = layouts + whole;
            mine = mine + whole * (inside as f64).into();
            safe = safe + whole * (room.saturating_sub(inside) as f64).into();
        }
        if layouts == W::ZERO {
            return Err(wrong_count());
        }
        let squares = route.stops.iter().map(|stop| stop.squares);
        Ok(Self {
            layouts: layouts.widen(),
            frontier: squares.zip(lattice.chances(&completions)).collect(),
            interior,
            interior_chance: if evidence.mine_count { chance(mine, safe) } else { 0.5 },
        })
    }

    /// The squares beside the numbers, each with its chance of a mine.
    pub fn frontier_chances(&self) -> impl Iterator<Item = (Cell, f64)> {
        self.frontier.iter().flat_map(|&(squares, chance)| squares.map(move |cell| (cell, chance)))
    }

    /// Every undecided square, with its chance of a mine.
    pub fn chances(&self) -> impl Iterator<Item = (Cell, f64)> {
        let interior = self.interior.iter().map(|cell| (cell, self.interior_chance));
        self.frontier_chances().chain(interior)
    }

    /// Records on the board every square that is certain, and says whether there was one.
    pub fn settle(&self, board: &mut Board) -> bool {
        let before = board.undecided_left();
        let mut record = |squares, chance| match chance {
            0.0 => board.set_safe(squares),
            1.0 => board.set_mines(squares),
            _ => {}
        };
        self.frontier.iter().for_each(|&(squares, chance)| record(squares, chance));
        if matches!(self.interior_chance, 0.0 | 1.0) {
            self.interior.iter().for_each(|cell| record(Patch::only(cell), self.interior_chance));
        }
        board.undecided_left() < before
    }
}

/// For each count of mines `used` by the frontier, the ways to put the rest in `room` squares.
fn completions<W: Weight>(room: usize, mines: usize, used: Range<usize>) -> Vec<W> {
    let mut table = vec![W::ZERO; used.len()];
    let mut ways = W::from(1.0);
    for inside in 0..(mines + 1).saturating_sub(used.start).min(room + 1) {
        if let Some(entry) = table.get_mut(mines - inside - used.start) {
            *entry = ways;
        }
        ways = ways * ((room - inside) as f64 / (inside + 1) as f64).into();
    }
    table
}
