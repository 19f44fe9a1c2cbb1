//! The exact search. It answers one kind of question: can the mover get so many stones?

use std::cmp::Reverse;

use super::board::{Board, Sown};
use super::crew::Claims;
use super::endgame::Endgame;
use super::table::{Bounds, Table};
use super::{judge, memory};
use crate::kalah::Rule;

/// The nodes between two calls of `go_on`.
pub const BATCH: u64 = 256;

/// Threads share out the boards that have this many stones more than the endgame table. Smaller
/// ones are solved too soon to be worth it.
const SHARED_ABOVE_ENDGAME: u8 = 4;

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

/// Can the mover of `board` get `need` of its `stones`?
#[derive(Clone, Copy)]
struct Question {
    board: Board,
    index: u64,
    stones: u8,
    need: u8,
}

#[derive(Clone, Copy, Default)]
struct Child {
    sown: Sown,
    index: u64,
    pit: u8,
}

/// A child's place among its siblings, and how early to try it.
#[derive(Clone, Copy, Default)]
struct Turn {
    child: usize,
    promise: i32,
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
    /// otherwise an upper one.
    pub fn probe(&mut self, board: Board, need: u8) -> Option<u8> {
        if board.is_over() {
            return Some(board.own.total());
        }
        self.answer(Question { board, index: board.index(), stones: board.stones(), need })
    }

    fn answer(&mut self, question: Question) -> Option<u8> {
        let Question { index, stones, need, .. } = question;
        let mut known = self.look_up(index, stones);
        if let Some(bound) = known.settles(need) {
            return Some(bound);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(BATCH) && !(self.go_on)() {
            return None;
        }
        let bound = self.try_moves(question)?;
        *if bound >= need { &mut known.least } else { &mut known.most } = bound;
        self.table.put(index, known);
        Some(bound)
    }

    /// Goes over the moves three times, the cheapest first, since any one may settle the question.
    #[inline(always)]
    fn try_moves(&mut self, question: Question) -> Option<u8> {
        let Question { board, stones, need, .. } = question;
        let mut best = 0;

        // What the move itself stores.
        let (mut children, mut count) = ([Child::default(); 6], 0);
        for pit in board.own.filled() {
            let sown = board.sow(pit, self.rule);
            if sown.board.is_over() {
                best = best.max(sown.stored + sown.board.own.total());
            } else {
                best = best.max(sown.stored);
                let index = sown.next().index();
                self.prefetch(index);
                children[count] = Child { sown, index, pit: pit as u8 };
                count += 1;
            }
            if best >= need {
                return Some(best);
            }
        }

        // What the tables know of the board that it leads to.
        let (mut turns, mut open) = ([Turn::default(); 6], 0);
        for (child, &Child { sown, index, .. }) in children[..count].iter().enumerate() {
            let known = self.look_up(index, stones - sown.stored);
            if let Some(bound) = known.settles(sown.next_need(stones, need)) {
                best = best.max(sown.share(stones, bound));
                if best >= need {
                    return Some(best);
                }
            } else {
                turns[open].child = child;
                open += 1;
            }
        }

        // A search of that board.
        let turns = &mut turns[..open];
        if open > 1 {
            for turn in turns.iter_mut() {
                turn.promise = judge::promise(children[turn.child].sown, children[turn.child].pit);
            }
            turns.sort_by_key(|turn| Reverse(turn.promise));
        }
        let claims = self.claims.filter(|_| stones >= self.endgame_stones + SHARED_ABOVE_ENDGAME);
        for turn in 0..open {
            // The first move usually settles it, so all threads follow that one together.
            if let (Some(claims), 1..) = (claims, turn) {
                let is_free = |turn: &Turn| claims.is_free(children[turn.child].index);
                let busy = turns[turn..].iter().position(is_free).unwrap_or(0);
                turns[turn..=turn + busy].rotate_right(1);
            }
            let Child { sown, index, .. } = children[turns[turn].child];
            let _claim = claims.map(|claims| claims.claim(index));
            let bound = self.answer(Question {
                board: sown.next(),
                index,
                stones: stones - sown.stored,
                need: sown.next_need(stones, need),
            })?;
            best = best.max(sown.share(stones, bound));
            if best >= need {
                break;
            }
        }
        Some(best)
    }

    #[inline(always)]
    fn prefetch(&self, index: u64) {
        match self.endgame.get(index as usize) {
            Some(value) => memory::prefetch(value),
            None => self.table.prefetch(index),
        }
    }

    #[inline(always)]
    fn look_up(&self, index: u64, stones: u8) -> Bounds {
        match self.endgame.get(index as usize) {
            Some(&value) => Bounds { least: value, most: value },
            None => self.table.get(index).unwrap_or(Bounds { least: 0, most: stones }),
        }
    }
}
