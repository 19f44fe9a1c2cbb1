//! Principal variation search with iterative deepening, for positions that are out of the exact
//! search's reach and for the levels that are not meant to be perfect.

use std::cmp::Reverse;

use super::heuristics::{self, Evaluation, STONE};
use super::packed_board::{PackedBoard, Successor};
use super::transposition;
use crate::kalah::Rule;

/// More than any lead.
const INFINITY: i32 = 1000 * STONE;

/// Depth is counted in half turns. An extra turn costs one, so chains of them are followed further.
const TURN: u8 = 2;

/// The nodes between two calls of `keep_going`.
const BATCH: u64 = 1024;

/// The transposition table has an entry for every so many nodes of the effort, up to a limit.
const NODES_PER_ENTRY: usize = 16;
const MOST_ENTRIES: usize = 1 << 18;

/// Which lines a search follows to its full depth.
#[derive(Clone, Copy)]
pub enum Breadth {
    /// All that could change the result.
    Full,
    /// Only those that the evaluation leaves in doubt: futility pruning. It looks about twice as
    /// far in the same nodes, but needs an evaluation as good as [`Evaluation::BEST`].
    Selective,
}

impl Breadth {
    /// Roughly what the search will have taken after one more iteration, if it has taken `nodes`.
    fn nodes_after_next_iteration(self, nodes: u64) -> u64 {
        match self {
            Self::Full => 2 * nodes,
            Self::Selective => nodes + nodes / 3,
        }
    }
}

/// How far a selective search allows the evaluation to be out, and how much further for each half
/// turn left to search. So each iteration looks again at some of the lines that the last one dropped.
const DOUBT: i32 = STONE;
const DOUBT_PER_DEPTH: i32 = 3 * STONE / 8;

/// How hard to look.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most turns to look ahead.
    pub turns: u8,
    /// The iteration that passes this many nodes is given up.
    pub nodes: u64,
    /// For the boards at the end of a line, and for those that a selective search may drop.
    pub evaluation: Evaluation,
    pub breadth: Breadth,
    /// A pit that is more than this much worse than the best gets only an upper bound.
    pub margin: i32,
}

impl Effort {
    /// A margin that has every pit valued in full.
    pub const EVERY_PIT: i32 = INFINITY;

    /// The best play that so many nodes can find.
    pub const fn of(nodes: u64, margin: i32) -> Self {
        Self { turns: 60, nodes, evaluation: Evaluation::BEST, breadth: Breadth::Selective, margin }
    }

    /// Every line, to as many turns as the nodes allow.
    pub const fn full(nodes: u64, evaluation: Evaluation, margin: i32) -> Self {
        Self { evaluation, breadth: Breadth::Full, ..Self::of(nodes, margin) }
    }
}

/// What each pit would add to the mover's lead by the end of the game, in parts of a [`STONE`].
/// `None` if `keep_going` says no.
pub fn estimate(
    board: PackedBoard,
    rule: Rule,
    effort: Effort,
    keep_going: &dyn Fn() -> bool,
) -> Option<[Option<i32>; 6]> {
    let entries = (effort.nodes as usize / NODES_PER_ENTRY).clamp(1, MOST_ENTRIES);
    let table = vec![Entry::default(); entries];
    let mut search = Search { rule, effort, keep_going, table, nodes: 0, limit: u64::MAX };
    let mut values = [None; 6];
    for turns in 1..=effort.turns {
        match search.root(board, turns * TURN, values) {
            Some(deeper) => values = deeper,
            None => break,
        }
        // An iteration that would be given up is not begun.
        if effort.breadth.nodes_after_next_iteration(search.nodes) > effort.nodes {
            break;
        }
        // The first iteration has no limit, so that there is always an answer.
        search.limit = effort.nodes;
    }
    keep_going().then_some(values)
}

/// The mover's share of `stones` that comes nearest to an estimate of its `gain` in lead.
pub fn nearest_share(gain: i32, stones: u8) -> u8 {
    let stones = i32::from(stones);
    ((gain + STONE * (stones + 1)) / (2 * STONE)).clamp(0, stones) as u8
}

/// An entry of the transposition table: what an earlier visit to a board found.
#[derive(Clone, Copy, Default)]
struct Entry {
    index: u64,
    least: i16,
    most: i16,
    depth: u8,
    best: u8,
}

struct Search<'a> {
    rule: Rule,
    effort: Effort,
    keep_going: &'a dyn Fn() -> bool,
    table: Vec<Entry>,
    nodes: u64,
    limit: u64,
}

impl Search<'_> {
    fn root(
        &mut self,
        board: PackedBoard,
        depth: u8,
        last: [Option<i32>; 6],
    ) -> Option<[Option<i32>; 6]> {
        let mut pits: Vec<usize> = board.own.filled().collect();
        pits.sort_by_key(|&pit| Reverse(last[pit]));
        let (mut values, mut floor) = ([None; 6], -INFINITY);
        for pit in pits {
            let value = self.after(board.sow(pit, self.rule), depth, floor, INFINITY)?;
            floor = floor.max(value - self.effort.margin - 1);
            values[pit] = Some(value);
        }
        Some(values)
    }

    /// A move's value to its sower: exact between `alpha` and `beta`, and a bound outside them.
    fn after(&mut self, sown: Successor, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        let stored = STONE * i32::from(sown.stored);
        Some(if sown.again {
            stored + self.search(sown.board, (depth - 1).max(1), alpha - stored, beta - stored)?
        } else {
            let depth = depth.saturating_sub(TURN);
            stored - self.search(sown.next(), depth, stored - beta, stored - alpha)?
        })
    }

    /// A bound outside the window, if the evaluation is too far outside for a search to be worth it.
    fn foregone(&self, board: PackedBoard, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        let Breadth::Selective = self.effort.breadth else { return None };
        let guess = self.effort.evaluation.of(board, self.rule);
        let doubt = DOUBT + DOUBT_PER_DEPTH * i32::from(depth);
        let (least, most) = (guess - doubt, guess + doubt);
        (least >= beta).then_some(least).or((most <= alpha).then_some(most))
    }

    fn search(&mut self, board: PackedBoard, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) && (self.nodes > self.limit || !(self.keep_going)()) {
            return None;
        }
        if board.is_over() {
            return Some(STONE * (i32::from(board.own.total()) - i32::from(board.other.total())));
        }
        if depth == 0 {
            return Some(self.effort.evaluation.of(board, self.rule));
        }
        if let Some(bound) = self.foregone(board, depth, alpha, beta) {
            return Some(bound);
        }

        let index = board.index();
        let slot = transposition::slot(index, self.table.len());
        let entry = Some(self.table[slot]).filter(|entry| entry.index == index);
        match entry.filter(|entry| entry.depth >= depth) {
            Some(Entry { least, .. }) if i32::from(least) >= beta => return Some(least.into()),
            Some(Entry { most, .. }) if i32::from(most) <= alpha => return Some(most.into()),
            _ => {}
        }

        let (mut moves, mut count) = ([(0, 0, Successor::default()); 6], 0);
        for pit in board.own.filled() {
            let (sown, pit) = (board.sow(pit, self.rule), pit as u8);
            let remembered = entry.is_some_and(|entry| entry.best == pit);
            moves[count] =
                (if remembered { INFINITY } else { heuristics::priority(sown, pit) }, pit, sown);
            count += 1;
        }
        moves[..count].sort_by_key(|&(priority, ..)| Reverse(priority));

        let (mut value, mut best) = (-INFINITY, moves[0].1);
        for (tried, &(_, pit, sown)) in moves[..count].iter().enumerate() {
            // The first move is usually the best, and a narrow window shows that soonest.
            let floor = alpha.max(value);
            let mut found =
                self.after(sown, depth, floor, if tried == 0 { beta } else { floor + 1 })?;
            if tried > 0 && found > floor && found < beta {
                found = self.after(sown, depth, floor, beta)?;
            }
            if found > floor {
                best = pit;
            }
            value = value.max(found);
            if value >= beta {
                break;
            }
        }
        let least = if value > alpha { value } else { -INFINITY } as i16;
        let most = if value < beta { value } else { INFINITY } as i16;
        self.table[slot] = Entry { index, least, most, depth, best };
        Some(value)
    }
}

#[cfg(test)]
mod tests {
    use super::heuristics::tests::total_error;
    use super::*;

    #[test]
    fn a_selective_search_comes_nearer_to_known_values_in_the_same_nodes() {
        const NODES: u64 = 20_000;
        let best =
            |board, rule, effort| estimate(board, rule, effort, &|| true)?.into_iter().max()?;
        let [selective, full] = [Effort::of(NODES, 0), Effort::full(NODES, Evaluation::BEST, 0)]
            .map(|effort| total_error(|board, rule| best(board, rule, effort).unwrap()));
        assert!(selective < full, "{selective} against {full}");
    }
}
