//! Exact chances for the undecided squares: the layouts of the frontier (the squares beside a
//! number), weighted by the ways to put the remaining mines in the interior (the other squares).

use std::ops::Range;

use super::Unsolvable;
use super::budget::Budget;
use super::counting::CountingGraph;
use super::knowledge::Knowledge;
use super::order::Order;
use super::weight::{BigFloat, MOST_SQUARES_FOR_F64, Weight, chance};
use crate::mines::cells::{Cell, CellSet, Patch};

/// The steps that the smallest count is worth.
const START_STEPS: usize = 200;

/// What a layout must agree with, beside the squares that are already decided.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    /// Some or all of the frontier's numbers, each with a constraint that can be met.
    pub numbers: &'a CellSet,
    pub mine_count: bool,
}

/// The result of counting every layout that fits.
pub struct Probabilities {
    /// How many layouts there are.
    pub layouts: BigFloat,
    /// The squares beside the numbers, in patches that share a chance of a mine.
    pub frontier: Vec<(Patch, f64)>,
    /// The other undecided squares.
    pub interior: CellSet,
    pub interior_chance: f64,
}

impl Probabilities {
    /// Counts with all the evidence, after deciding what single numbers settle.
    pub fn of(known: &mut Knowledge, budget: &mut Budget) -> Result<Self, Unsolvable> {
        known.apply_single_rule()?;
        Self::given(known, Evidence { numbers: &known.frontier(), mine_count: true }, budget)
    }

    /// As [`Self::of`], after an assumption was added to `known`: `None` if that is impossible.
    pub fn if_possible(
        known: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Unsolvable> {
        match Self::of(known, budget) {
            Err(Unsolvable::TooHard) => Err(Unsolvable::TooHard),
            counted => Ok(counted.ok()),
        }
    }

    /// Counts with only the `evidence` given.
    pub fn given(
        known: &Knowledge,
        evidence: Evidence,
        budget: &mut Budget,
    ) -> Result<Self, Unsolvable> {
        if known.undecided_left() <= MOST_SQUARES_FOR_F64 {
            Self::count::<f64>(known, evidence, budget)
        } else {
            Self::count::<BigFloat>(known, evidence, budget)
        }
    }

    fn count<W: Weight>(
        known: &Knowledge,
        evidence: Evidence,
        budget: &mut Budget,
    ) -> Result<Self, Unsolvable> {
        budget.spend(START_STEPS + known.undecided_left() / 4)?;
        let order = Order::plan(known, evidence.numbers, budget)?;
        let graph = CountingGraph::<W>::build(&order, budget)?;
        let (used, ways) = graph.totals();
        let undecided = known.undecided();
        let interior = undecided.without(&undecided.touching(evidence.numbers));
        let room = interior.len();
        let wrong_count = || {
            let found = known.mines().len();
            Unsolvable::MineCount { least: found + used.start, most: found + used.end - 1 + room }
        };
        let mines = known.mines_left().ok_or_else(wrong_count)?;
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
        let squares = order.groups.iter().map(|group| group.squares);
        Ok(Self {
            layouts: layouts.to_big(),
            frontier: squares.zip(graph.chances(&completions)).collect(),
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

    /// Records in `known` every square that is certain, and says whether there was one.
    pub fn mark_certain(&self, known: &mut Knowledge) -> bool {
        let before = known.undecided_left();
        let mut record = |squares, chance| match chance {
            0.0 => known.set_safe(squares),
            1.0 => known.set_mines(squares),
            _ => {}
        };
        self.frontier.iter().for_each(|&(squares, chance)| record(squares, chance));
        if matches!(self.interior_chance, 0.0 | 1.0) {
            self.interior.iter().for_each(|cell| record(Patch::only(cell), self.interior_chance));
        }
        known.undecided_left() < before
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
