//! Where a player stopped to think, and what there was to see.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use crate::mines::{self, Advice, Argument, Explanation, Field, Layout, Move};
use crate::stored::MinesRecording;
use crate::time::Ticks;

const SHORTEST: Ticks = Ticks::from_seconds(2);
const MOST: usize = 3;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub struct Pause {
    /// How many moves were made before it.
    pub before: usize,
    /// What a hint would have said.
    pub hint: (Advice, Explanation),
}

impl Pause {
    /// `None` if the position is past the solver's limits.
    pub fn after(layout: &Layout, moves: &[Move], stop: &AtomicBool) -> Option<Self> {
        let hint = mines::explain(&field_after(layout, moves.iter().copied()).view(), stop).ok()?;
        Some(Self { before: moves.len(), hint })
    }

    /// The reasoning that it called for, as JSON names it.
    pub fn pattern(&self) -> &'static str {
        let argument = &self.hint.1.argument;
        match (argument.pattern(), argument) {
            (Some(pattern), _) => pattern.name,
            (_, Argument::Satisfied(_)) => "one-number",
            (_, Argument::Count { .. }) => "mine-count",
            (_, Argument::Guess { .. }) => "guess",
            _ => "several-numbers",
        }
    }
}

pub fn field_after(layout: &Layout, moves: impl Iterator<Item = Move>) -> Field {
    let mut field = Field::laid(layout.clone());
    moves.for_each(|step| _ = field.apply(step));
    field
}

/// The time that the player took over a move.
pub fn length(game: &MinesRecording, before: usize) -> Ticks {
    let at = |place: usize| game.moves.get(place).map_or(Ticks::ZERO, |timed| timed.at);
    at(before) - at(before.saturating_sub(1))
}

/// The longest few after the first dig, in order, each by the moves made before it.
pub fn longest(game: &MinesRecording) -> Vec<usize> {
    let first_dig = game.moves.iter().position(|timed| matches!(timed.step, Move::Dig(_)));
    let later = first_dig.map_or(0..0, |first| first + 1..game.moves.len());
    let mut pauses: Vec<usize> = later.filter(|&before| length(game, before) >= SHORTEST).collect();
    pauses.sort_by_key(|&before| Reverse(length(game, before)));
    pauses.truncate(MOST);
    pauses.sort_unstable();
    pauses
}
