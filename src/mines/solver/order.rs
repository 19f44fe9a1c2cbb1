//! The order in which to decide the frontier's squares.
//!
//! A number is *active* while some of its squares are decided and some are not. Counting must
//! remember what each active number still needs, so its cost grows exponentially with how many are
//! active at once: the order's width, as in a path decomposition. A good order keeps that small.

use std::ops::Range;

use super::Unsolvable;
use super::budget::Budget;
use super::knowledge::Knowledge;
use crate::mines::cells::{Cell, CellSet, Patch};

/// What the active numbers still need, four bits to each.
pub type Needs = u128;
const SLOT_BITS: u32 = 4;
const SLOTS: usize = (Needs::BITS / SLOT_BITS) as usize;

/// The steps that planning one group is worth.
const GROUP_STEPS: usize = 40;
/// An order with fewer estimated states a group than this is not worth improving.
const NARROW: u64 = 200;
/// How many other starting points are tried for an order that is not narrow.
const RESTARTS: usize = 8;

/// Squares that touch the same numbers, so that only their count of mines matters.
#[derive(Clone)]
pub struct Group {
    /// Centred on one of those numbers.
    pub squares: Patch,
    pub size: u8,
    /// The needs of the numbers that become active here.
    new_needs: Needs,
    /// What one mine here takes off the needs.
    per_mine: Needs,
    /// For each number touched: where its need is kept, and how many squares it has after these.
    touched: [(u8, u8); 8],
    touches: u8,
}

impl Group {
    /// Each count of mines that these squares can take, with the needs that it leaves.
    pub fn choices(&self, needs: Needs) -> impl ExactSizeIterator<Item = (u8, Needs)> {
        let needs = needs + self.new_needs;
        let (mut least, mut most) = (0, self.size);
        for &(shift, room) in &self.touched[..self.touches.into()] {
            let need = (needs >> shift) as u8 % (1 << SLOT_BITS);
            (least, most) = (least.max(need.saturating_sub(room)), most.min(need));
        }
        (least..most + 1).map(move |mines| (mines, needs - self.per_mine * Needs::from(mines)))
    }
}

pub struct Order {
    pub groups: Vec<Group>,
    /// Runs of groups that share no number with any others.
    pub components: Vec<Range<usize>>,
}

/// Which active number to finish next.
#[derive(Clone, Copy)]
enum Heuristic {
    /// The one that brings in the fewest new numbers.
    FewestNew,
    Across,
    Down,
}

impl Order {
    /// An order for the undecided squares around `numbers`, each of which must have some.
    pub fn plan(
        known: &Knowledge,
        numbers: &CellSet,
        budget: &mut Budget,
    ) -> Result<Self, Unsolvable> {
        let mut order = Self { groups: Vec::with_capacity(64), components: Vec::with_capacity(16) };
        let mut planner = Planner::new(known, numbers);
        while let Some(number) = planner.unreached.pop() {
            let first = order.groups.len();
            let states = planner.walk(number, Heuristic::FewestNew, &mut order.groups);
            let length = order.groups.len() - first;
            budget.spend(GROUP_STEPS * length)?;
            if states > NARROW * length as u64 {
                let groups =
                    narrowest(known, numbers, order.groups.split_off(first), states, budget)?;
                order.groups.extend(groups);
            }
            order.components.push(first..first + length);
        }
        Ok(order)
    }
}

/// Tries other orders for a wide component, and keeps the one with the fewest estimated states.
fn narrowest(
    known: &Knowledge,
    numbers: &CellSet,
    mut best: Vec<Group>,
    mut least: u64,
    budget: &mut Budget,
) -> Result<Vec<Group>, Unsolvable> {
    let squares: CellSet = best.iter().flat_map(|group| group.squares).collect();
    let own: Vec<Cell> = numbers.touching(&squares).iter().collect();
    let leftmost = own.iter().copied().min_by_key(|number| number.square().col).unwrap_or(own[0]);
    let restarts =
        (1..=RESTARTS).map(|n| (own[(own.len() - 1) * n / RESTARTS], Heuristic::FewestNew));
    let ways = [
        (leftmost, Heuristic::Across),
        (own[0], Heuristic::Down),
        (leftmost, Heuristic::FewestNew),
    ];
    for (start, heuristic) in ways.into_iter().chain(restarts) {
        budget.spend(GROUP_STEPS * best.len())?;
        let mut groups = Vec::with_capacity(best.len());
        let states = Planner::new(known, numbers).walk(start, heuristic, &mut groups);
        if states < least {
            (best, least) = (groups, states);
        }
    }
    if least == u64::MAX { Err(Unsolvable::TooHard) } else { Ok(best) }
}

struct Planner<'a> {
    known: &'a Knowledge,
    numbers: &'a CellSet,
    unreached: CellSet,
    unvisited: CellSet,
    /// The active numbers, oldest first, each with its slot in `Needs`.
    active: Vec<(Cell, u32)>,
    taken_slots: u64,
}

impl<'a> Planner<'a> {
    fn new(known: &'a Knowledge, numbers: &'a CellSet) -> Self {
        let (unreached, unvisited) = (numbers.clone(), known.undecided().clone());
        let active = Vec::with_capacity(SLOTS);
        Self { known, numbers, unreached, unvisited, active, taken_slots: 0 }
    }

    /// Adds the groups of the component that holds `start`, and estimates the states that counting
    /// will meet on them: `u64::MAX` if `Needs` is too small for the order.
    fn walk(&mut self, start: Cell, heuristic: Heuristic, groups: &mut Vec<Group>) -> u64 {
        let (mut next, mut states) = (Some(start), 0_u64);
        while let Some(number) = next {
            let mut waiting = self.unvisited.around(number);
            while let Some(first) = waiting.next() {
                let numbers = self.numbers.around(first);
                let alike = waiting.filter(|&cell| numbers.same_cells(self.numbers.around(cell)));
                let none = Patch::empty(number);
                let squares = alike.chain([first]).map(Patch::only).fold(none, Patch::with);
                waiting = waiting.without(squares);
                let (group, width) = self.visit(squares, numbers);
                groups.push(group);
                states = states.saturating_add(if width > SLOTS { u64::MAX } else { 1 << width });
            }
            next = self.choose(heuristic);
        }
        states
    }

    fn choose(&self, heuristic: Heuristic) -> Option<Cell> {
        let numbers = self.active.iter().map(|&(number, _)| number);
        match heuristic {
            Heuristic::FewestNew => numbers.min_by_key(|&cell| {
                self.unreached.among(self.unvisited.around(cell).dilated()).size()
            }),
            Heuristic::Across => numbers.min_by_key(|&cell| (cell.square().col, cell)),
            Heuristic::Down => numbers.min(),
        }
    }

    /// The group for `squares`, and the most numbers that are active during it.
    fn visit(&mut self, squares: Patch, numbers: Patch) -> (Group, usize) {
        self.unvisited.remove_all(squares);
        let size = squares.size();
        let mut group =
            Group { squares, size, new_needs: 0, per_mine: 0, touched: [(0, 0); 8], touches: 0 };
        let (mut freed, mut width) = (0, self.active.len());
        for number in numbers {
            let place = self.active.iter().position(|&(cell, _)| cell == number);
            let slot = place.map_or(self.taken_slots.trailing_ones(), |at| self.active[at].1);
            // An order that runs out of slots is still finished to find its groups, but is never used.
            let slot = slot % SLOTS as u32;
            let shift = slot * SLOT_BITS;
            let room = self.unvisited.around(number).size();
            if place.is_none() {
                self.unreached.remove(number);
                self.taken_slots |= 1 << slot;
                group.new_needs |= (self.known.constraint(number).mines as Needs) << shift;
                width += 1;
            }
            match (place, room) {
                (Some(at), 0) => drop(self.active.remove(at)),
                (None, 1..) => self.active.push((number, slot)),
                _ => {}
            }
            freed |= u64::from(room == 0) << slot;
            group.per_mine |= 1 << shift;
            group.touched[usize::from(group.touches)] = (shift as u8, room);
            group.touches += 1;
        }
        self.taken_slots &= !freed;
        (group, width)
    }
}
