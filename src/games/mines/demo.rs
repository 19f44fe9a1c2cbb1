//! Attract mode's way of playing Minesweeper.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{MinesAnswer, MinesJob, MinesPlay};
use crate::games::{Advice, Answer, Click, Demo, Hints, Job};
use crate::input::Mouse;
use crate::mines::{Face, Mark, Square};
use crate::widgets::Target;
use crate::words::Words;

/// How many squares it settles from one look at the field.
const SQUARES_AT_ONCE: usize = 8;

impl Demo for MinesPlay {
    fn demo_click(&self, planned: &mut VecDeque<Click>) -> Option<Click> {
        planned
            .retain(|click| matches!(click.target, Target::Square(at) if self.field().can_dig(at)));
        let target = Target::Square(self.field().size().centre());
        let opening = Click { target, button: Mouse::Left };
        planned.pop_front().or(self.field().layout().is_none().then_some(opening))
    }

    fn demo_job(&self, _: u64) -> Job {
        Job::Mines(MinesJob::Advise(self.field().view()))
    }

    /// Flags the certain mines and digs the safe squares, nearest first; failing that, guesses.
    fn demo_plan(&self, answer: &Answer, last: Option<Target>) -> Vec<Click> {
        let (Answer::Mines(MinesAnswer::Advice(Ok((advice, _)))), field) = (answer, self.field())
        else {
            return Vec::new();
        };
        let certain = |square| match advice.odds.chance(square) {
            Some(0.0) => Some((square, Mouse::Left)),
            Some(1.0) if field.face(square) == Face::Covered(Mark::None) => {
                Some((square, Mouse::Right))
            }
            _ => None,
        };
        let mut known: Vec<(Square, Mouse)> = field.size().squares().filter_map(certain).collect();
        if known.is_empty() {
            known.push((advice.dig, Mouse::Left));
        }
        let mut from = if let Some(Target::Square(last)) = last { last } else { advice.dig };
        let nearest = || {
            known.sort_by_key(|(to, _)| {
                Reverse(to.col.abs_diff(from.col) + to.row.abs_diff(from.row))
            });
            let (square, button) = known.pop()?;
            from = square;
            Some(Click { target: Target::Square(square), button })
        };
        std::iter::from_fn(nearest).take(SQUARES_AT_ONCE).collect()
    }

    fn demo_advice(&self, answer: &Answer, words: &Words) -> Option<Advice> {
        self.hint(answer, words)
    }
}
