//! The exact search: fail-soft alpha-beta with a null window. Can the mover get so many stones?
//!
//! Most of its time goes in waiting for memory, so it asks the tables as little as it can, and
//! finds other work to do between asking and needing the answer.

use std::hint::select_unpredictable;

use super::endgame::EndgameDatabase;
use super::memory;
use super::move_order::MOVE_ORDER;
use super::packed_board::{PackedBoard, Successor};
use super::parallel::Claims;
use super::transposition::{Bounds, TranspositionTable};
use crate::kalah::Rule;

/// The nodes between two calls of `keep_going`.
pub const BATCH: u64 = 256;

/// Boards go in the transposition table if they have this many stones more than the endgame
/// database. Kalah has few transpositions, so a smaller board is searched again sooner than it is
/// looked up.
const HASHED_ABOVE_ENDGAME: u8 = 5;

/// Threads share out the moves of boards with this many more, whose results then reach the others
/// through the transposition table.
const SHARED_ABOVE_ENDGAME: u8 = 9;

/// One thread's search.
pub struct Search<'a> {
    endgame: &'a EndgameDatabase,
    /// The database's rule, values and stones are copied here, to be one load nearer.
    values: &'a [u8],
    rule: Rule,
    endgame_stones: u8,
    table: &'a TranspositionTable,
    /// `None` on a single thread.
    claims: Option<&'a Claims>,
    /// Once it says no, the search gives `None`. What it has proved stays in the table.
    keep_going: &'a dyn Fn() -> bool,
    nodes: u64,
}

#[derive(Clone, Copy, Default)]
struct Move {
    sown: Successor,
    priority: i32,
}

/// Up to one item for each pit, without the heap.
#[derive(Default)]
struct MoveList<T> {
    items: [T; 6],
    count: usize,
}

impl<T> MoveList<T> {
    /// Has no branch to mispredict.
    fn push_if(&mut self, wanted: bool, item: T) {
        self.items[self.count] = item;
        self.count += usize::from(wanted);
    }

    fn all(&mut self) -> &mut [T] {
        &mut self.items[..self.count]
    }
}

impl<'a> Search<'a> {
    pub fn new(
        endgame: &'a EndgameDatabase,
        table: &'a TranspositionTable,
        claims: Option<&'a Claims>,
        keep_going: &'a dyn Fn() -> bool,
    ) -> Self {
        let (rule, endgame_stones) = (endgame.rule(), endgame.stones());
        Self {
            rule,
            endgame,
            values: endgame.values(),
            endgame_stones,
            table,
            claims,
            keep_going,
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A bound on the stones that the mover gets: a lower one if it is `need` or more, and
    /// otherwise an upper one. `need` is from 1 to the stones that there are to get.
    pub fn null_window(&mut self, board: PackedBoard, need: u8) -> Option<u8> {
        self.endgame.share(board).or_else(|| self.search(board, board.stones(), need))
    }

    /// Tries the cheapest ways to a cutoff first: what a move stores at once, the endgame database,
    /// the transposition table, and only then a search of each move.
    fn search(&mut self, board: PackedBoard, stones: u8, need: u8) -> Option<u8> {
        let above_endgame = stones - self.endgame_stones;
        let (mut moves, mut endings) =
            (MoveList::<Move>::default(), MoveList::<(Successor, usize)>::default());
        let mut best = 0;
        for pit in board.own.filled() {
            let sown = board.sow(pit, self.rule);
            if sown.board.is_over() {
                best = best.max(sown.stored + sown.board.own.total());
            } else {
                best = best.max(sown.stored);
                endings.push_if(sown.stored >= above_endgame, (sown, 0));
                moves.push_if(sown.stored < above_endgame, Move { sown, priority: 0 });
            }
        }
        if best >= need {
            return Some(best);
        }

        let key = (above_endgame >= HASHED_ABOVE_ENDGAME).then(|| board.index());
        key.inspect(|&key| self.table.prefetch(key));
        for (sown, index) in endings.all() {
            *index = sown.next().index() as usize;
            memory::prefetch(&self.values[*index]);
        }
        if let moves @ [_, _, ..] = moves.all() {
            moves
                .iter_mut()
                .for_each(|next| next.priority = MOVE_ORDER.priority(next.sown, stones, need));
        }
        for &mut (sown, index) in endings.all() {
            best = best.max(sown.share(stones, self.values[index]));
        }
        if best >= need {
            return Some(best);
        }

        let mut known = key.and_then(|key| self.table.get(key)).unwrap_or(Bounds::unknown(stones));
        if let Some(bound) = known.settles(need) {
            return Some(bound);
        }
        best = best.max(self.search_moves(moves.all(), stones, need)?);
        if let Some(key) = key {
            known.tighten(need, best);
            self.table.put(key, known);
        }
        Some(best)
    }

    #[inline(always)]
    fn search_moves(&mut self, moves: &mut [Move], stones: u8, need: u8) -> Option<u8> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) && !(self.keep_going)() {
            return None;
        }
        let claims = self.claims.filter(|_| stones >= self.endgame_stones + SHARED_ABOVE_ENDGAME);
        let mut best = 0;
        for tried in 0..moves.len() {
            let left = &mut moves[tried..];
            // The first move usually settles it, so all threads follow that one together.
            let next = match claims.filter(|_| tried > 0) {
                Some(claims) => {
                    highest_priority(left, |next| (claims.is_free(next.sown.next()), next.priority))
                }
                None => highest_priority(left, |next| next.priority),
            };
            let sown = left[next].sown;
            left[next] = left[0];
            let _claim = claims.map(|claims| claims.claim(sown.next()));
            let bound =
                self.search(sown.next(), stones - sown.stored, sown.next_need(stones, need))?;
            best = best.max(sown.share(stones, bound));
            if best >= need {
                break;
            }
        }
        Some(best)
    }
}

/// Picking one move at a time beats sorting them, as most are never needed.
#[inline(always)]
fn highest_priority<T: Ord + Copy>(moves: &[Move], priority: impl Fn(&Move) -> T) -> usize {
    let mut best = (0, priority(&moves[0]));
    for next in moves.iter().map(priority).enumerate().skip(1) {
        best = select_unpredictable(next.1 > best.1, next, best);
    }
    best.0
}
