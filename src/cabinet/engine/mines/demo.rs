//! Attract mode's way of playing Minesweeper.

use std::cmp::Reverse;

use crate::cabinet::engine::{Advice, Click, Demonstrator, Tutor};
use crate::cabinet::words::Words;
use crate::input::Mouse;
use crate::mines::{Face, Mark, Square};
use crate::play::{Answer, Job, MinesPlay};
use crate::screens::Target;

/// How many squares it settles from one look at the field.
const SQUARES_AT_ONCE: usize = 8;

impl Demonstrator for MinesPlay {
    fn demo_opening(&self) -> Option<Click> {
        let target = Target::Square(self.field().size().centre());
        self.field().layout().is_none().then_some(Click { target, button: Mouse::Left })
    }

    fn demo_job(&self, _: u64) -> Job {
        Job::Advise(self.field().view())
    }

    /// Flags the certain mines and digs the safe squares, nearest first; failing that, guesses.
    fn demo_clicks(&self, answer: &Answer, last: Option<Target>) -> Vec<Click> {
        let (Answer::Advice(Ok((advice, _))), field) = (answer, self.field()) else {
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

    fn is_playable(&self, target: Target) -> bool {
        matches!(target, Target::Square(square) if self.field().can_dig(square))
    }
}
