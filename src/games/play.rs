//! A game in progress. A screen owns one, makes the player's moves in it, and lends it to the cabinet.

use std::any::Any;
use std::collections::VecDeque;

use serde_json::{Map, Value};

use super::{Advice, Answer, Attempt, Click, Job, Marks, Question, Report};
use crate::settings::Settings;
use crate::stored::{
    Category, Contest, Details, Ending, GameResult, Header, Recording, Records, Step,
};
use crate::time::Ticks;
use crate::widgets::Target;
use crate::words::{Message, Words};

/// How far a game has come.
#[derive(Debug, Clone, Copy)]
pub struct Progress {
    /// Never [`Ending::Abandoned`].
    pub ending: Option<Ending>,
    /// It has begun and has not ended.
    pub is_under_way: bool,
    /// A person has made a move, so the game is worth keeping.
    pub has_moved: bool,
    pub can_take_back: bool,
    /// A move is still being shown.
    pub is_animating: bool,
    /// A deal, an animation or a turn of the computer is still to finish.
    pub is_busy: bool,
}

/// Something that happened in a play, for the cabinet to act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayEvent {
    /// A move was made or taken back.
    Moved {
        by_person: bool,
    },
    Ended,
    Notice(Message),
    Sound(&'static [Note]),
    Finale(Finale),
}

/// An end that the game itself passes over in silence, and that the cabinet may mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finale {
    Bang,
    Triumph,
}

/// A square wave, or a rest if `hz` is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Note {
    pub hz: u16,
    pub ms: u16,
}

/// The running of a game. Every `now` is its screen's time.
pub trait Play: Any + Describe + Hints + Demo {
    fn header(&self) -> Header;

    fn header_mut(&mut self) -> &mut Header;

    fn progress(&self) -> Progress;

    /// Whether a press here could set a flag.
    fn takes_flag(&self, _target: Target) -> bool {
        false
    }

    fn recording(&self, now: Ticks) -> Recording;

    /// The slow work that it is waiting for.
    fn job(&self) -> Option<Job>;

    fn answer(&mut self, answer: Answer, now: Ticks);

    /// When it next changes by itself.
    fn due(&self, now: Ticks) -> Option<Ticks>;

    /// Does what was due by `now`.
    fn wake(&mut self, _now: Ticks, _settings: &Settings) {}

    /// Jumps to the end of the move that is being shown.
    fn hurry(&mut self, _now: Ticks) {}

    /// Makes a recorded move, whoever's turn it is.
    fn repeat(&mut self, step: Step, now: Ticks);

    /// Only if [`Progress::can_take_back`].
    fn take_back(&mut self, now: Ticks);

    /// Holds a game that has just ended against the records, as they were before they counted it.
    fn compare_with(&mut self, _records: &Records) {}

    fn take_events(&mut self) -> Vec<PlayEvent>;

    /// Becomes another play of the same game.
    fn replace(&mut self, other: Box<dyn Play>);
}

/// What there is to tell of a game.
pub trait Describe {
    /// Adds the game's fields to a script's `state`.
    fn report(&self, state: &mut Map<String, Value>, now: Ticks);

    /// Its board in words, and what the moves after the first `since` did.
    #[cfg(feature = "web")]
    fn spoken(&self, since: usize, words: &Words) -> super::Spoken;

    /// Its level or opponent, and the player's record there.
    fn standing(&self, records: &Records, words: &Words) -> [String; 2];

    /// The rules that it is played under, each as a label and a value.
    fn rules(&self, words: &Words) -> Vec<[String; 2]>;

    /// For its row in the history.
    fn details(&self) -> Details;

    /// What it does to the records if it goes no further.
    fn result(&self) -> Option<GameResult>;

    /// The table of a kiosk's in which this win is ranked, and by what figure.
    fn high_score(&self) -> Option<(Contest, u64)>;

    /// Work that the report on this finished game waits for.
    fn ending_job(&self) -> Option<Job> {
        None
    }

    fn ending_report(&self, answer: Option<&Answer>, words: &Words) -> Report;

    /// The game as text that a friend can paste, unless that would give it away.
    fn code(&self) -> Option<String>;

    /// Where a person's pointer was for a move that has just been made, and for the `next`.
    fn move_targets(&self, last: Option<Step>, next: Option<Step>) -> [Option<Target>; 2];
}

pub trait Hints {
    /// What the player has to be told before moving, without asking.
    fn prompt(&self, words: &Words) -> Option<(String, Marks)>;

    /// The work behind a hint or the odds, or why there is none. A game that is seen `in_retrospect`
    /// has advice for any position, even on the computer's turn.
    fn hint_job(&self, in_retrospect: bool) -> Result<Job, Message>;

    /// Slower work that would improve on an answer.
    fn further_job(&self, _question: Question, _answer: &Answer) -> Option<Job> {
        None
    }

    /// `None` if the solver has failed.
    fn hint(&self, answer: &Answer, words: &Words) -> Option<Advice>;

    fn odds(&self, answer: &Answer, pointed: Option<Target>, words: &Words) -> Option<Advice>;

    /// Holds a move that could be made now against the answer for the odds.
    fn judge(&self, step: Step, answer: &Answer, words: &Words) -> Option<Attempt>;
}

/// Attract mode's player.
pub trait Demo {
    /// The next of the planned clicks that is still worth making, or one that needs no thought.
    fn demo_click(&self, planned: &mut VecDeque<Click>) -> Option<Click> {
        planned.pop_front()
    }

    /// The work behind its next moves.
    fn demo_job(&self, seed: u64) -> Job;

    /// The moves that a person would make with that answer, after one on `last`.
    fn demo_plan(&self, answer: &Answer, last: Option<Target>) -> Vec<Click>;

    /// The reason for one such move, for those who are watching.
    fn demo_advice(&self, answer: &Answer, words: &Words) -> Option<Advice>;
}

impl dyn Play {
    pub fn is_over(&self) -> bool {
        self.progress().ending.is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.progress().is_under_way
    }

    pub fn has_moved(&self) -> bool {
        self.progress().has_moved
    }

    /// Its screen and level.
    pub fn category(&self) -> Category {
        self.details().category(self.header())
    }

    /// For a screen, which knows what kind of play it is given.
    pub fn into_kind<Kind: Play>(self: Box<Self>) -> Kind {
        *(self as Box<dyn Any>).downcast().expect("a screen keeps to one game")
    }
}
