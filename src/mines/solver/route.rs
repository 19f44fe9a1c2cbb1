//! The order in which to decide the frontier's squares.
//!
//! Counting must remember what each half-decided number still needs, so its cost grows
//! exponentially with how many are half-decided at once. A good route keeps them few.

use std::ops::Range;

use super::Unsolvable;
use super::board::Board;
use super::effort::Effort;
use crate::mines::cells::{Cell, Cells, Patch};

/// What the half-decided numbers still need, four bits to each.
pub type Needs = u128;
const SLOT_BITS: u32 = 4;
const SLOTS: usize = (Needs::BITS / SLOT_BITS) as usize;

/// The steps of effort that planning one stop is worth.
const STOP_EFFORT: usize = 40;
/// A route whose `bulk` is under this many a stop is not worth improving.
const NARROW: u64 = 200;
/// How many other starting points are tried for a route that is not narrow.
const RESTARTS: usize = 8;

/// Squares that touch the same numbers, so that only their count of mines matters.
#[derive(Clone)]
pub struct Stop {
    /// Centred on one of those numbers.
    pub squares: Patch,
    pub size: u8,
    /// The needs of the numbers that are first met here.
    met: Needs,
    /// What one mine here takes off the needs.
    per_mine: Needs,
    /// For each number touched: where its need is kept, and how many squares it has after these.
    touched: [(u8, u8); 8],
    touches: u8,
}

impl Stop {
    /// Each count of mines that these squares can take, with the needs that it leaves.
    pub fn choices(&self, needs: Needs) -> impl Iterator<Item = (u8, Needs)> {
        let needs = needs + self.met;
        let (mut least, mut most) = (0, self.size);
        for &(shift, room) in &self.touched[..self.touches.into()] {
            let need = (needs >> shift) as u8 % (1 << SLOT_BITS);
            (least, most) = (least.max(need.saturating_sub(room)), most.min(need));
        }
        (least..most + 1).map(move |mines| (mines, needs - self.per_mine * Needs::from(mines)))
    }
}

pub struct Route {
    pub stops: Vec<Stop>,
    /// Runs of stops that share no number with any others.
    pub stretches: Vec<Range<usize>>,
}

/// Which half-decided number to finish next.
#[derive(Clone, Copy)]
enum Heading {
    /// The one that brings in the fewest new numbers.
    Thrifty,
    Across,
    Down,
}

impl Route {
    /// A route through the undecided squares around `numbers`, each of which must have some.
    pub fn plan(board: &Board, numbers: &Cells, effort: &mut Effort) -> Result<Self, Unsolvable> {
        let mut route = Self { stops: Vec::with_capacity(64), stretches: Vec::with_capacity(16) };
        let mut walker = Walker::new(board, numbers);
        while let Some(number) = walker.unmet.pop() {
            let first = route.stops.len();
            let bulk = walker.walk(number, Heading::Thrifty, &mut route.stops);
            let length = route.stops.len() - first;
            effort.spend(STOP_EFFORT * length)?;
            if bulk > NARROW * length as u64 {
                let stops = narrowest(board, numbers, route.stops.split_off(first), bulk, effort)?;
                route.stops.extend(stops);
            }
            route.stretches.push(first..first + length);
        }
        Ok(route)
    }
}

/// Tries other ways through a wide stretch.
fn narrowest(
    board: &Board,
    numbers: &Cells,
    mut best: Vec<Stop>,
    mut least: u64,
    effort: &mut Effort,
) -> Result<Vec<Stop>, Unsolvable> {
    let squares: Cells = best.iter().flat_map(|stop| stop.squares).collect();
    let own: Vec<Cell> = numbers.touching(&squares).iter().collect();
    let leftmost = own.iter().copied().min_by_key(|number| number.square().col).unwrap_or(own[0]);
    let restarts = (1..=RESTARTS).map(|n| (own[(own.len() - 1) * n / RESTARTS], Heading::Thrifty));
    let ways = [(leftmost, Heading::Across), (own[0], Heading::Down), (leftmost, Heading::Thrifty)];
    for (start, heading) in ways.into_iter().chain(restarts) {
        effort.spend(STOP_EFFORT * best.len())?;
        let mut stops = Vec::with_capacity(best.len());
        let bulk = Walker::new(board, numbers).walk(start, heading, &mut stops);
        if bulk < least {
            (best, least) = (stops, bulk);
        }
    }
    if least == u64::MAX { Err(Unsolvable::TooHard) } else { Ok(best) }
}

struct Walker<'a> {
    board: &'a Board,
    numbers: &'a Cells,
    unmet: Cells,
    unvisited: Cells,
    /// The half-decided numbers, oldest first, each with its slot in `Needs`.
    half_decided: Vec<(Cell, u32)>,
    taken_slots: u64,
}

impl<'a> Walker<'a> {
    fn new(board: &'a Board, numbers: &'a Cells) -> Self {
        let (unmet, unvisited) = (numbers.clone(), board.undecided().clone());
        let half_decided = Vec::with_capacity(SLOTS);
        Self { board, numbers, unmet, unvisited, half_decided, taken_slots: 0 }
    }

    /// Adds the stops of the stretch that holds `start`, and estimates the states that counting
    /// will meet on them: `u64::MAX` if `Needs` is too small for the route.
    fn walk(&mut self, start: Cell, heading: Heading, stops: &mut Vec<Stop>) -> u64 {
        let (mut next, mut bulk) = (Some(start), 0_u64);
        while let Some(number) = next {
            let mut waiting = self.unvisited.around(number);
            while let Some(first) = waiting.next() {
                let numbers = self.numbers.around(first);
                let alike = waiting.filter(|&cell| numbers.same_cells(self.numbers.around(cell)));
                let none = waiting.without(waiting);
                let squares = alike.chain([first]).map(Patch::only).fold(none, Patch::with);
                waiting = waiting.without(squares);
                let (stop, width) = self.visit(squares, numbers);
                stops.push(stop);
                bulk = bulk.saturating_add(if width > SLOTS { u64::MAX } else { 1 << width });
            }
            next = self.choose(heading);
        }
        bulk
    }

    fn choose(&self, heading: Heading) -> Option<Cell> {
        let numbers = self.half_decided.iter().map(|&(number, _)| number);
        match heading {
            Heading::Thrifty => numbers
                .min_by_key(|&cell| self.unmet.among(self.unvisited.around(cell).spread()).size()),
            Heading::Across => numbers.min_by_key(|&cell| (cell.square().col, cell)),
            Heading::Down => numbers.min(),
        }
    }

    /// The stop for `squares`, and the most numbers that are half-decided during it.
    fn visit(&mut self, squares: Patch, numbers: Patch) -> (Stop, usize) {
        self.unvisited.remove_all(squares);
        let size = squares.size();
        let mut stop =
            Stop { squares, size, met: 0, per_mine: 0, touched: [(0, 0); 8], touches: 0 };
        let (mut freed, mut width) = (0, self.half_decided.len());
        for number in numbers {
            let known = self.half_decided.iter().position(|&(cell, _)| cell == number);
            let slot = known.map_or(self.taken_slots.trailing_ones(), |at| self.half_decided[at].1);
            // A route that runs out of slots is finished all the same, and then thrown away.
            let slot = slot % SLOTS as u32;
            let shift = slot * SLOT_BITS;
            let room = self.unvisited.around(number).size();
            if known.is_none() {
                self.unmet.remove(number);
                self.taken_slots |= 1 << slot;
                stop.met |= (self.board.clue(number).mines as Needs) << shift;
                width += 1;
            }
            match (known, room) {
                (Some(at), 0) => drop(self.half_decided.remove(at)),
                (None, 1..) => self.half_decided.push((number, slot)),
                _ => {}
            }
            freed |= u64::from(room == 0) << slot;
            stop.per_mine |= 1 << shift;
            stop.touched[usize::from(stop.touches)] = (shift as u8, room);
            stop.touches += 1;
        }
        self.taken_slots &= !freed;
        (stop, width)
    }
}
