//! The exact search. It answers one kind of question: can the mover get so many stones?
//!
//! Most of its time goes in waiting for memory, so it asks the tables as little as it can, and
//! finds other work to do between asking and needing the answer.

use std::hint::select_unpredictable;

use super::board::{Board, Sown};
use super::crew::Claims;
use super::endgame::Endgame;
use super::table::{Bounds, Table};
use super::{judge, memory};
use crate::kalah::Rule;

/// The nodes between two calls of `go_on`.
pub const BATCH: u64 = 256;

/// Boards go in the hash table if they have this many stones more than the endgame table. Kalah
/// has few transpositions, so a smaller board is searched again sooner than it is looked up.
const HASHED_ABOVE_ENDGAME: u8 = 6;

/// Threads share out the moves of boards with this many more, whose results then reach the others
/// through the hash table.
const SHARED_ABOVE_ENDGAME: u8 = 9;

/// One thread's search.
pub struct Search<'a> {
    rule: Rule,
    endgame: &'a [u8],
    endgame_stones: u8,
    table: &'a Table,
    /// `None` on a single thread.
    claims: Option<&'a Claims>,
    /// Once it says no, the search gives `None`. What it has proved stays in the table.
    go_on: &'a dyn Fn() -> bool,
    nodes: u64,
}

#[derive(Clone, Copy, Default)]
struct Move {
    sown: Sown,
    pit: u8,
    promise: i32,
}

/// Up to six of something, without the heap.
#[derive(Default)]
struct Few<T> {
    items: [T; 6],
    count: usize,
}

impl<T> Few<T> {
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
        endgame: &'a Endgame,
        table: &'a Table,
        claims: Option<&'a Claims>,
        go_on: &'a dyn Fn() -> bool,
    ) -> Self {
        let (rule, endgame_stones) = (endgame.rule(), endgame.stones());
        Self { rule, endgame: endgame.values(), endgame_stones, table, claims, go_on, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A bound on the stones that the mover gets: a lower one if it is `need` or more, and
    /// otherwise an upper one. `need` is from 1 to the stones that there are to get.
    pub fn probe(&mut self, board: Board, need: u8) -> Option<u8> {
        match self.endgame.get(board.index() as usize) {
            Some(&value) => Some(value),
            None if board.is_over() => Some(board.own.total()),
            None => self.search(board, board.stones(), need),
        }
    }

    /// Takes the evidence in order of cost, since any of it may settle the question: what a move
    /// stores at once, the endgame table, the hash table, and only then a search of each move.
    fn search(&mut self, board: Board, stones: u8, need: u8) -> Option<u8> {
        let above_endgame = stones - self.endgame_stones;
        let (mut moves, mut endings) = (Few::<Move>::default(), Few::<(Sown, usize)>::default());
        let mut best = 0;
        for pit in board.own.filled() {
            let sown = board.sow(pit, self.rule);
            if sown.board.is_over() {
                best = best.max(sown.stored + sown.board.own.total());
            } else {
                best = best.max(sown.stored);
                endings.push_if(sown.stored >= above_endgame, (sown, 0));
                moves.push_if(
                    sown.stored < above_endgame,
                    Move { sown, pit: pit as u8, promise: 0 },
                );
            }
        }
        if best >= need {
            return Some(best);
        }

        let key = (above_endgame >= HASHED_ABOVE_ENDGAME).then(|| board.index());
        key.inspect(|&key| self.table.prefetch(key));
        for (sown, index) in endings.all() {
            *index = sown.next().index() as usize;
            memory::prefetch(&self.endgame[*index]);
        }
        if let moves @ [_, _, ..] = moves.all() {
            moves.iter_mut().for_each(|next| next.promise = judge::promise(next.sown, next.pit));
        }
        for &mut (sown, index) in endings.all() {
            best = best.max(sown.share(stones, self.endgame[index]));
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
            known.narrow(need, best);
            self.table.put(key, known);
        }
        Some(best)
    }

    #[inline(always)]
    fn search_moves(&mut self, moves: &mut [Move], stones: u8, need: u8) -> Option<u8> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) && !(self.go_on)() {
            return None;
        }
        let claims = self.claims.filter(|_| stones >= self.endgame_stones + SHARED_ABOVE_ENDGAME);
        let mut best = 0;
        for tried in 0..moves.len() {
            let left = &mut moves[tried..];
            // The first move usually settles it, so all threads follow that one together.
            let next = match claims.filter(|_| tried > 0) {
                Some(claims) => {
                    most_promising(left, |next| (claims.is_free(next.sown.next()), next.promise))
                }
                None => most_promising(left, |next| next.promise),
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
fn most_promising<T: Ord + Copy>(moves: &[Move], promise: impl Fn(&Move) -> T) -> usize {
    let mut best = (0, promise(&moves[0]));
    for next in moves.iter().map(promise).enumerate().skip(1) {
        best = select_unpredictable(next.1 > best.1, next, best);
    }
    best.0
}
