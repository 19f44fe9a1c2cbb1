//! What a game tells a newcomer, and the few facts that shape the panel around it.

use crate::settings::Setting;
use crate::stored::Step;
use crate::widgets::Target;
use crate::widgets::marks::Mark;
use crate::words::Message;

pub struct Guide {
    /// The rules in three lines, each with its icon.
    pub rules: [(&'static str, Message); 3],
    pub lesson: Lesson,
    /// What the button for the odds is called.
    pub odds: Message,
    /// What a puzzle asks, and what it says of the right answer.
    pub puzzle: Message,
    pub solved: Message,
    /// The options under which attract mode plays.
    pub demo_options: &'static [Setting],
    /// A press can mean two things, so a finger needs a switch between them.
    pub has_flags: bool,
    /// The board has secrets until the game ends, so nobody may play on from a copy of it.
    pub has_secrets: bool,
    /// Moves are taken back at any time, and not only when they lose the game.
    pub has_free_take_back: bool,
    /// A finished board still shows how things stood before its last move, so a hint can speak of that.
    pub has_hints_at_end: bool,
    /// Each move takes time to show, so that a replay must wait for it.
    pub has_animations: bool,
}

/// A short game on the real screen.
pub struct Lesson {
    /// As [`read_code`](super::read_code) reads it.
    pub start: &'static str,
    pub exercises: &'static [Exercise],
    /// For a wrong move that loses the game.
    pub fatal_miss: Message,
    pub end: Message,
}

pub struct Exercise {
    pub manner: Manner,
    pub step: Step,
    /// What shows where the move is to be made.
    pub mark: Mark,
    pub words: Message,
    /// What the words speak of.
    pub pointed: Option<Target>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// The move is marked.
    Show,
    /// It is marked only after a miss.
    Ask,
    /// The computer makes it.
    Watch,
}
