//! Counting the layouts that fit the numbers, without listing them.
//!
//! The frontier is decided a stop at a time. Partial layouts that leave the numbers with the same
//! needs are merged into one node, which keeps how many there are for each count of mines. A pass
//! forwards counts the ways into each node, and a pass backwards the ways out of it.

use std::ops::Range;

use super::Unsolvable;
use super::effort::Effort;
use super::route::{Needs, Route, Stop};
use super::weight::{Weight, chance};

/// The steps of effort that finding and storing an edge is worth.
const EDGE_EFFORT: usize = 12;

/// `CHOOSE[n][k]` is the number of ways to put `k` mines in `n` squares.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (n, k) = (at / 9, at % 9);
        table[n][k] = match (n, k) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        at += 1;
    }
    table
};

/// A run of weights, one for each count of mines from `least` up.
#[derive(Clone, Copy)]
struct Node {
    start: u32,
    least: u16,
    len: u16,
}

impl Node {
    /// The node that every path starts from: one way, with no mines.
    const ORIGIN: Self = Self { start: 0, least: 0, len: 1 };

    fn places(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.len)
    }

    fn mines(self) -> Range<usize> {
        self.least.into()..(self.least + self.len).into()
    }

    /// The place of the weight for so many mines.
    fn place(self, mines: u16) -> usize {
        self.start as usize + usize::from(mines - self.least)
    }
}

/// Putting `mines` on a stop takes the weights of `from` to those that start at place `to`.
struct Edge {
    from: Node,
    to: u32,
    stop: u16,
    mines: u8,
}

/// Joining a stretch's layouts to those of all the stretches `before` it gives `after`.
struct Join {
    before: Node,
    stretch: Node,
    after: Node,
}

pub struct Lattice<'a, W> {
    route: &'a Route,
    ways_in: Vec<W>,
    edges: Vec<Edge>,
    joins: Vec<Join>,
    end: Node,
}

impl<'a, W: Weight> Lattice<'a, W> {
    /// The pass forwards.
    pub fn build(route: &'a Route, effort: &mut Effort) -> Result<Self, Unsolvable> {
        let mut lattice = Self {
            route,
            ways_in: Vec::with_capacity(16 * route.stops.len()),
            edges: Vec::with_capacity(8 * route.stops.len()),
            joins: Vec::with_capacity(route.stretches.len()),
            end: Node::ORIGIN,
        };
        lattice.ways_in.push(1.0.into());
        let (mut layer, mut moves) = (Vec::with_capacity(32), Vec::with_capacity(64));
        for stretch in &route.stretches {
            layer.push((0, Node::ORIGIN));
            for stop in stretch.clone() {
                for (needs, node) in layer.drain(..) {
                    let choices = route.stops[stop].choices(needs);
                    moves.extend(choices.map(|(mines, needs)| (needs, node, mines)));
                }
                if moves.is_empty() {
                    return Err(Unsolvable::Number(route.stops[stop].squares.centre().square()));
                }
                moves.sort_by_key(|&(needs, ..)| needs);
                for alike in moves.chunk_by(|a, b| a.0 == b.0) {
                    layer.push((alike[0].0, lattice.merge(stop, alike, effort)?));
                }
                moves.clear();
            }
            // No number is half-decided at the end of a stretch, so one node is left.
            lattice.join(layer.remove(0).1, effort)?;
        }
        Ok(lattice)
    }

    fn add_node(&mut self, least: u16, len: u16) -> Node {
        let node = Node { start: self.ways_in.len() as u32, least, len };
        self.ways_in.resize(node.places().end, W::ZERO);
        node
    }

    /// Adds `factor` times the weights of `from` to those that start at place `to`.
    fn carry(&mut self, from: Node, factor: W, to: usize) {
        let (earlier, later) = self.ways_in.split_at_mut(to);
        for (sum, &ways) in later.iter_mut().zip(&earlier[from.places()]) {
            *sum = *sum + ways * factor;
        }
    }

    /// The node for moves that all leave the same needs.
    fn merge(
        &mut self,
        stop: usize,
        moves: &[(Needs, Node, u8)],
        effort: &mut Effort,
    ) -> Result<Node, Unsolvable> {
        let (least, end) = moves.iter().fold((u16::MAX, 0), |(least, end), &(_, from, mines)| {
            let first = from.least + u16::from(mines);
            (least.min(first), end.max(first + from.len))
        });
        effort.spend(moves.len() * (EDGE_EFFORT + usize::from(end - least)))?;
        let node = self.add_node(least, end - least);
        for &(_, from, mines) in moves {
            let to = node.place(from.least + u16::from(mines));
            self.carry(from, ways(&self.route.stops[stop], mines), to);
            self.edges.push(Edge { from, to: to as u32, stop: stop as u16, mines });
        }
        Ok(node)
    }

    fn join(&mut self, stretch: Node, effort: &mut Effort) -> Result<(), Unsolvable> {
        let before = self.end;
        effort.spend(usize::from(before.len) * usize::from(stretch.len))?;
        let after = self.add_node(before.least + stretch.least, before.len + stretch.len - 1);
        for (from, to) in stretch.places().zip(after.places()) {
            self.carry(before, self.ways_in[from], to);
        }
        self.joins.push(Join { before, stretch, after });
        self.end = after;
        Ok(())
    }

    /// The counts of mines that the frontier may hold, and its layouts with each.
    pub fn totals(&self) -> (Range<usize>, &[W]) {
        (self.end.mines(), &self.ways_in[self.end.places()])
    }

    /// The pass backwards: the chance of a mine on a square of each stop, when each of `totals`
    /// can be completed in `completions` ways.
    pub fn chances(&self, completions: &[W]) -> Vec<f64> {
        let mut ways_out = vec![W::ZERO; self.ways_in.len()];
        ways_out[self.end.places()].copy_from_slice(completions);
        for Join { before, stretch, after } in self.joins.iter().rev() {
            for (from, to) in stretch.places().zip(after.places()) {
                ways_out[from] = self.carry_back(&mut ways_out, *before, self.ways_in[from], to);
            }
        }
        let mut sums = vec![(W::ZERO, W::ZERO); self.route.stops.len()];
        for edge in self.edges.iter().rev() {
            let stop = &self.route.stops[usize::from(edge.stop)];
            let factor = ways(stop, edge.mines);
            let layouts =
                self.carry_back(&mut ways_out, edge.from, factor, edge.to as usize) * factor;
            let (mine, safe) = &mut sums[usize::from(edge.stop)];
            *mine = *mine + layouts * f64::from(edge.mines).into();
            *safe = *safe + layouts * f64::from(stop.size - edge.mines).into();
        }
        sums.into_iter().map(|(mine, safe)| chance(mine, safe)).collect()
    }

    /// The reverse of `carry`. Gives the whole layouts that pass this way, before `factor`.
    fn carry_back(&self, ways_out: &mut [W], from: Node, factor: W, to: usize) -> W {
        let (earlier, later) = ways_out.split_at_mut(to);
        let source = earlier[from.places()].iter_mut().zip(&self.ways_in[from.places()]);
        source.zip(later).fold(W::ZERO, |layouts, ((sum, &ways_in), &mut onward)| {
            *sum = *sum + onward * factor;
            layouts + ways_in * onward
        })
    }
}

fn ways<W: Weight>(stop: &Stop, mines: u8) -> W {
    CHOOSE[usize::from(stop.size)][usize::from(mines)].into()
}
