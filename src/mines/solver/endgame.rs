//! Perfect play, for when few enough layouts are left to list them: a branch-and-bound search over
//! the sets of layouts that each dig leaves possible.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Unsolvable;
use super::budget::Budget;
use super::knowledge::Knowledge;
use crate::mines::cells::{Cell, CellSet, Patch};

/// The steps that copying the knowledge and deciding a square in it is worth.
const BRANCH_STEPS: usize = 200;
/// What a square shows in a layout where it holds a mine; otherwise it shows 0 to 8.
const MINE: usize = 9;

/// A layout's place in the list.
type Id = u16;

/// The dig that wins in the most layouts. `None` if no square can tell layouts apart, when only one
/// can be won whatever is dug. There are at most `Id::MAX` layouts.
pub fn best_dig(known: &Knowledge, budget: &mut Budget) -> Result<Option<Cell>, Unsolvable> {
    let cells: Vec<Cell> = known.undecided().iter().collect();
    let mut shows = vec![Vec::new(); cells.len()];
    let mut all: Vec<Id> = Vec::new();
    each_layout(known, budget, |mines| {
        for (&cell, shows) in cells.iter().zip(&mut shows) {
            shows.push(if mines.contains(cell) { MINE as u8 } else { mines.around(cell).size() });
        }
        all.push(all.len() as Id);
    })?;
    let squares: Vec<usize> = (0..cells.len()).collect();
    let mut search = Search { shows: &shows, table: HashMap::new(), budget };
    Ok(search.best(&all, &squares, 0)?.1.map(|square| cells[square]))
}

fn each_layout(
    known: &Knowledge,
    budget: &mut Budget,
    mut found: impl FnMut(&CellSet),
) -> Result<(), Unsolvable> {
    let frontier = known.undecided().touching(known.open());
    let interior = known.undecided().without(&frontier);
    let order: Vec<Cell> = frontier.iter().chain(interior.iter()).collect();
    let mut waiting = vec![Box::new(known.clone())];
    while let Some(mut known) = waiting.pop() {
        budget.spend(BRANCH_STEPS + order.len())?;
        while known.apply_single_rule().is_ok() {
            if known.mines_left().is_none_or(|mines| mines > known.undecided_left()) {
                break;
            }
            if known.apply_count_rule() {
                continue;
            }
            let Some(&cell) = order.iter().find(|&&cell| known.undecided().contains(cell)) else {
                found(known.mines());
                break;
            };
            let mut other = known.clone();
            other.set_safe(Patch::only(cell));
            waiting.push(other);
            known.set_mines(Patch::only(cell));
        }
    }
    Ok(())
}

struct Search<'a, 'stop> {
    /// By square, then by layout.
    shows: &'a [Vec<u8>],
    /// The transposition table. For a set of layouts: the least and the most wins that it may have.
    table: HashMap<Vec<Id>, (usize, usize)>,
    budget: &'a mut Budget<'stop>,
}

impl Search<'_, '_> {
    /// In how many of `layouts` perfect play wins. If that is no more than `floor`, the answer may
    /// be too high, though still no more than `floor`.
    fn wins(
        &mut self,
        layouts: &[Id],
        squares: &[usize],
        floor: usize,
    ) -> Result<usize, Unsolvable> {
        if layouts.len() <= floor.max(1) {
            return Ok(layouts.len());
        }
        if let Some(&(least, most)) = self.table.get(layouts)
            && (least == most || most <= floor)
        {
            return Ok(most);
        }
        let (wins, _) = self.best(layouts, squares, floor)?;
        self.table.insert(layouts.to_vec(), (if wins > floor { wins } else { 1 }, wins));
        Ok(wins)
    }

    /// As `wins`, and also the square to dig.
    fn best(
        &mut self,
        layouts: &[Id],
        squares: &[usize],
        floor: usize,
    ) -> Result<(usize, Option<usize>), Unsolvable> {
        self.budget.spend(BRANCH_STEPS + squares.len() * layouts.len())?;
        // A square that shows the same number whenever it is safe teaches nothing, now or later.
        let mut informative = Vec::with_capacity(squares.len());
        for &square in squares {
            let (mut seen, mut safe) = (0_u16, 0);
            for &layout in layouts {
                let shown = self.shows[square][usize::from(layout)];
                seen |= 1 << shown;
                safe += usize::from(shown != MINE as u8);
            }
            let numbers = (seen & !(1 << MINE)).count_ones();
            if numbers > 1 {
                informative.push((safe, numbers, square));
            }
        }
        informative
            .sort_unstable_by_key(|&(safe, numbers, square)| (Reverse((safe, numbers)), square));
        let squares: Vec<usize> = informative.iter().map(|&(.., square)| square).collect();

        let (mut most, mut dig) = (floor.max(1), None);
        for (safe, _, square) in informative {
            if safe <= most {
                break;
            }
            let wins = self.wins_after(square, layouts, &squares, most)?;
            if wins > most {
                (most, dig) = (wins, Some(square));
            }
            // Digging a safe square costs nothing, so no other dig is better.
            if safe == layouts.len() {
                break;
            }
        }
        Ok((most, dig))
    }

    /// As `wins`, when `square` is dug first.
    fn wins_after(
        &mut self,
        square: usize,
        layouts: &[Id],
        squares: &[usize],
        floor: usize,
    ) -> Result<usize, Unsolvable> {
        let shows = &self.shows[square];
        let shown = |&layout: &Id| usize::from(shows[usize::from(layout)]);
        let mut safe: Vec<Id> = layouts.iter().copied().filter(|id| shown(id) != MINE).collect();
        safe.sort_by_key(shown);
        let mut upper_bound = safe.len();
        for part in safe.chunk_by(|a, b| shown(a) == shown(b)) {
            let others = upper_bound - part.len();
            upper_bound = others + self.wins(part, squares, floor.saturating_sub(others))?;
            if upper_bound <= floor {
                break;
            }
        }
        Ok(upper_bound)
    }
}
