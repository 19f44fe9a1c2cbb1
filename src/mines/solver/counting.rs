//! Counting the layouts that fit the numbers, without listing them.
//!
//! This is dynamic programming by the forward-backward algorithm. The frontier is decided a group
//! at a time. Partial layouts that leave the numbers with the same needs are merged into one node,
//! which keeps how many there are for each count of mines. A pass forwards counts the ways into
//! each node, and a pass backwards the ways out of it.

use std::ops::Range;

use super::Unsolvable;
use super::budget::{Budget, Memory};
use super::order::{Group, Needs, Order};
use super::weight::{Weight, chance};

/// The steps that finding and storing an edge is worth.
const EDGE_STEPS: usize = 12;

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

/// Putting `mines` on a group takes the weights of `from` to those that start at place `to`.
struct Edge {
    from: Node,
    to: u32,
    group: u16,
    mines: u8,
}

/// Joining a component's layouts to those of all the components `before` it gives `after`.
struct Join {
    before: Node,
    component: Node,
    after: Node,
}

/// A layered graph with a path for every way to put mines in the frontier's groups.
pub struct CountingGraph<'a, W> {
    order: &'a Order,
    ways_in: Vec<W>,
    edges: Vec<Edge>,
    joins: Vec<Join>,
    end: Node,
    memory: Memory,
}

impl<'a, W: Weight> CountingGraph<'a, W> {
    /// The pass forwards.
    pub fn build(order: &'a Order, budget: &mut Budget) -> Result<Self, Unsolvable> {
        let mut memory = Memory::new();
        let (mut layer, mut moves) = (memory.allocate(32)?, memory.allocate(64)?);
        let mut graph = Self {
            order,
            ways_in: memory.allocate(1 + 16 * order.groups.len())?,
            edges: memory.allocate(8 * order.groups.len())?,
            joins: memory.allocate(order.components.len())?,
            end: Node::ORIGIN,
            memory,
        };
        graph.ways_in.push(1.0.into());
        for component in &order.components {
            layer.push((0, Node::ORIGIN));
            for group in component.clone() {
                for (needs, node) in layer.drain(..) {
                    let choices = order.groups[group].choices(needs);
                    graph.memory.reserve(&mut moves, choices.len())?;
                    moves.extend(choices.map(|(mines, needs)| (needs, node, mines)));
                }
                if moves.is_empty() {
                    return Err(Unsolvable::Number(order.groups[group].squares.centre().square()));
                }
                moves.sort_by_key(|&(needs, ..)| needs);
                for alike in moves.chunk_by(|a, b| a.0 == b.0) {
                    graph.memory.reserve(&mut layer, 1)?;
                    layer.push((alike[0].0, graph.merge(group, alike, budget)?));
                }
                moves.clear();
            }
            // No number is active at the end of a component, so one node is left.
            graph.join(layer.remove(0).1, budget)?;
        }
        Ok(graph)
    }

    fn add_node(&mut self, least: u16, len: u16) -> Result<Node, Unsolvable> {
        self.memory.reserve(&mut self.ways_in, len.into())?;
        let node = Node { start: self.ways_in.len() as u32, least, len };
        self.ways_in.resize(node.places().end, W::ZERO);
        Ok(node)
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
        group: usize,
        moves: &[(Needs, Node, u8)],
        budget: &mut Budget,
    ) -> Result<Node, Unsolvable> {
        let (least, end) = moves.iter().fold((u16::MAX, 0), |(least, end), &(_, from, mines)| {
            let first = from.least + u16::from(mines);
            (least.min(first), end.max(first + from.len))
        });
        budget.spend(moves.len() * (EDGE_STEPS + usize::from(end - least)))?;
        let node = self.add_node(least, end - least)?;
        self.memory.reserve(&mut self.edges, moves.len())?;
        for &(_, from, mines) in moves {
            let to = node.place(from.least + u16::from(mines));
            self.carry(from, ways(&self.order.groups[group], mines), to);
            self.edges.push(Edge { from, to: to as u32, group: group as u16, mines });
        }
        Ok(node)
    }

    fn join(&mut self, component: Node, budget: &mut Budget) -> Result<(), Unsolvable> {
        let before = self.end;
        budget.spend(usize::from(before.len) * usize::from(component.len))?;
        let after =
            self.add_node(before.least + component.least, before.len + component.len - 1)?;
        for (from, to) in component.places().zip(after.places()) {
            self.carry(before, self.ways_in[from], to);
        }
        self.joins.push(Join { before, component, after });
        self.end = after;
        Ok(())
    }

    /// The counts of mines that the frontier may hold, and its layouts with each.
    pub fn totals(&self) -> (Range<usize>, &[W]) {
        (self.end.mines(), &self.ways_in[self.end.places()])
    }

    /// The pass backwards: the chance of a mine on a square of each group, when each of `totals`
    /// can be completed in `completions` ways.
    pub fn chances(&self, completions: &[W]) -> Vec<f64> {
        let mut ways_out = vec![W::ZERO; self.ways_in.len()];
        ways_out[self.end.places()].copy_from_slice(completions);
        for Join { before, component, after } in self.joins.iter().rev() {
            for (from, to) in component.places().zip(after.places()) {
                ways_out[from] = self.carry_back(&mut ways_out, *before, self.ways_in[from], to);
            }
        }
        let mut sums = vec![(W::ZERO, W::ZERO); self.order.groups.len()];
        for edge in self.edges.iter().rev() {
            let group = &self.order.groups[usize::from(edge.group)];
            let factor = ways(group, edge.mines);
            let layouts =
                self.carry_back(&mut ways_out, edge.from, factor, edge.to as usize) * factor;
            let (mine, safe) = &mut sums[usize::from(edge.group)];
            *mine = *mine + layouts * f64::from(edge.mines).into();
            *safe = *safe + layouts * f64::from(group.size - edge.mines).into();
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

fn ways<W: Weight>(group: &Group, mines: u8) -> W {
    CHOOSE[usize::from(group.size)][usize::from(mines)].into()
}
