//! Retrograde analysis: works out one slice of the endgame database from the smaller ones.
//!
//! A block is the matrix of the boards whose rows have given totals, with a line for each row of
//! the mover and a column for each row of the opponent. A move changes the mover's row in the same
//! way whatever the other row is, so it is worked out once, and then applied to many columns at a
//! time. No board is ever sown on its own.

use std::collections::BTreeMap;

use super::matrix::{self, LANES, Vector};
use crate::kalah::Rule;
use crate::kalah::solver::packed_board::PackedBoard;
use crate::kalah::solver::row::Row;

/// A move, as the ranks of the mover's row before and after it.
type Step = [u32; 2];

/// Moves that store as many stones as each other, and do the same to the opponent's row.
struct MoveGroup {
    /// The row and the pit of any one of them.
    row: Row,
    pit: usize,
    steps: Vec<Step>,
}

/// Every row with some total, and all their moves.
pub struct RowMoves {
    rows: Vec<Row>,
    /// Moves that store a stone and pass the turn.
    passing: Vec<MoveGroup>,
    /// Moves that end in the mancala.
    again: Vec<MoveGroup>,
    /// Moves that store nothing. Some do so only if a pit of the opponent is empty: its number
    /// is their key.
    quiet: BTreeMap<Option<usize>, Vec<Step>>,
}

impl RowMoves {
    /// The most that a row takes, with its moves and the slack of their lists.
    pub const BYTES_EACH: usize = 96;

    pub fn new(total: u8, rule: Rule) -> Self {
        let rows = Row::all(total);
        let (mut passing, mut again) = (BTreeMap::new(), BTreeMap::new());
        let mut quiet = BTreeMap::<_, Vec<Step>>::new();
        for (from, &own) in (0..).zip(&rows) {
            for pit in own.filled() {
                let [bare, full] = [Row::EMPTY, Row::ONE_EACH]
                    .map(|other| PackedBoard { own, other }.sow(pit, rule));
                if bare.stored == 0 {
                    let captured = (0..6).find(|&pit| full.board.other.stones(pit) == 0);
                    quiet.entry(captured).or_default().push([from, bare.board.own.rank() as u32]);
                }
                if full.stored > 0 {
                    let groups = if full.again { &mut again } else { &mut passing };
                    let group = groups.entry((full.board.other, full.stored));
                    let group = group.or_insert(MoveGroup { row: own, pit, steps: Vec::new() });
                    group.steps.push([from, full.board.own.rank() as u32]);
                }
            }
        }
        let [passing, again] = [passing, again].map(|groups| groups.into_values().collect());
        Self { rows, passing, again, quiet }
    }
}

/// What a slice is worked out from.
pub struct Slice<'a> {
    pub rule: Rule,
    pub stones: u8,
    /// The database so far: every board with fewer stones.
    pub smaller: &'a [u8],
    /// Asked every so often. A method that it stops gives `None`.
    pub keep_going: &'a (dyn Fn() -> bool + Sync),
}

impl Slice<'_> {
    /// Fills the block where `first` move against `second`, and its mirror where `second` move.
    /// `mirror` is `None` if the block is its own.
    pub fn fill(
        &self,
        [first, second]: [&RowMoves; 2],
        block: &mut [u8],
        mut mirror: Option<&mut [u8]>,
        scratch: &mut [u8],
    ) -> Option<()> {
        self.set_passing_moves(first, second, block)?;
        self.add_extra_turns(first, second, block);
        if let Some(mirror) = &mut mirror {
            self.set_passing_moves(second, first, mirror)?;
            self.add_extra_turns(second, first, mirror);
        }
        let replies = &mut scratch[..block.len()];
        matrix::transpose(mirror.as_deref().unwrap_or(block), first.rows.len(), replies);
        self.add_quiet_moves(first, second, block, replies)?;
        if let Some(mirror) = mirror {
            matrix::transpose(replies, second.rows.len(), mirror);
        }
        Some(())
    }

    /// Values the moves that store a stone and pass the turn. The opponent moves next, so the values
    /// for one column lie along a line of a smaller block: sixteen such lines are transposed at once.
    #[inline(never)]
    fn set_passing_moves(
        &self,
        movers: &RowMoves,
        others: &RowMoves,
        block: &mut [u8],
    ) -> Option<()> {
        let mut best = vec![Vector::default(); movers.rows.len()];
        let mut replies = best.clone();
        for (band, others) in others.rows.chunks(LANES).enumerate() {
            (self.keep_going)().then(|| best.fill(Vector::default()))?;
            for group in &movers.passing {
                // A lane where the move is quiet has no stones to share, and so stays as it is.
                let (mut lines, mut stones, mut length) = ([self.smaller; LANES], [0; LANES], 0);
                for (lane, &other) in others.iter().enumerate() {
                    let sown = PackedBoard { own: group.row, other }.sow(group.pit, self.rule);
                    if sown.stored > 0 {
                        let PackedBoard { own, other } = sown.board;
                        length = Row::count(own.total());
                        let start = PackedBoard::first_index(other.total(), own.total()) as usize;
                        lines[lane] = &self.smaller[start + other.rank() * length..];
                        stones[lane] = self.stones;
                    }
                }
                if length > 0 {
                    matrix::interleave(&lines, &mut replies[..length]);
                    raise(&mut best, &replies, &group.steps, stones);
                }
            }
            matrix::write_band(&best, block, band * LANES);
        }
        Some(())
    }

    /// Values the moves that end in the mancala. The mover stays the same, so a line of this block
    /// takes its values from a line of a smaller one.
    #[inline(never)]
    fn add_extra_turns(&self, movers: &RowMoves, others: &RowMoves, block: &mut [u8]) {
        let width = others.rows.len();
        for group in &movers.again {
            let sow = |&other| PackedBoard { own: group.row, other }.sow(group.pit, self.rule);
            let sown = sow(&others.rows[0]);
            let (own, other) = (sown.board.own.total(), sown.board.other.total());
            let values = &self.smaller[PackedBoard::first_index(own, other) as usize..];
            for &[from, to] in &group.steps {
                let line = block[from as usize * width..][..width].iter_mut();
                let values = &values[to as usize * Row::count(other)..];
                let raise =
                    |(best, value): (&mut u8, &u8)| *best = (*best).max(sown.stored + value);
                if sown.stored == 1 {
                    line.zip(values).for_each(raise);
                } else {
                    // A lap changes the opponent's row too.
                    let ranks = others.rows.iter().map(|other| sow(other).board.other.rank());
                    line.zip(ranks.map(|rank| &values[rank])).for_each(raise);
                }
            }
        }
    }

    /// Quiet moves lead from a block to its mirror, here transposed as `replies`, and back. They
    /// lower the mover's rank, so going through the lines in order finds each value ready.
    #[inline(never)]
    fn add_quiet_moves(
        &self,
        first: &RowMoves,
        second: &RowMoves,
        block: &mut [u8],
        replies: &mut [u8],
    ) -> Option<()> {
        let width = second.rows.len();
        let mut moves = Vec::new();
        for (&empty, steps) in &first.quiet {
            let allowed = |row: &Row| empty.is_none_or(|pit| row.stones(pit) == 0);
            let stones: Vec<u8> =
                second.rows.iter().map(|row| if allowed(row) { self.stones } else { 0 }).collect();
            moves.push((steps.iter().peekable(), stones));
        }
        for ((rank, row), line) in (0..).zip(&first.rows).zip(block.chunks_exact_mut(width)) {
            (self.keep_going)().then_some(())?;
            for (steps, stones) in &mut moves {
                while let Some(&[_, to]) = steps.next_if(|&&[from, _]| from == rank) {
                    let replies = replies[to as usize * width..].iter().zip(&*stones);
                    for (best, (&reply, stones)) in line.iter_mut().zip(replies) {
                        *best = (*best).max(stones.saturating_sub(reply));
                    }
                }
            }
            let (replies, stones) = (&mut replies[rank as usize * width..][..width], self.stones);
            for (empty, steps) in &second.quiet {
                if empty.is_none_or(|pit| row.stones(pit) == 0) {
                    for &[from, to] in steps {
                        let best = &mut replies[from as usize];
                        *best = (*best).max(stones - line[to as usize]);
                    }
                }
            }
        }
        Some(())
    }
}

/// Credits each move with the `stones` that its reply leaves, if that beats the best so far.
#[inline(never)]
fn raise(best: &mut [Vector], replies: &[Vector], steps: &[Step], stones: Vector) {
    for &[from, to] in steps {
        let (best, reply) = (&mut best[from as usize], replies[to as usize]);
        for lane in 0..LANES {
            best[lane] = best[lane].max(stones[lane].saturating_sub(reply[lane]));
        }
    }
}
