//! What differs between Minesweeper and Mancala, behind one trait.

mod kalah;
mod kalah_advice;
mod mines;
mod mines_advice;

use serde_json::{Map, Value};

use crate::gfx::{Frame, Point};
use crate::input::Mouse;
use crate::kalah::Level;
use crate::mines::{Size, Square};
use crate::play::{Answer, Job, Play, PlayRef, Step};
use crate::screens::{Spot, Target};
use crate::time::Ticks;

/// Both sides of attract mode's Mancala. The stronger levels would keep a small machine's fan
/// turning all day.
pub const DEMO_LEVEL: Level = Level::Normal;

pub fn engine(play: PlayRef<'_>) -> &dyn Engine {
    match play {
        Play::Mines(play) => play,
        Play::Kalah(play) => play,
    }
}

/// A play, as the layers see it.
pub trait Engine {
    /// Adds the game's fields to a script's `state`.
    fn report(&self, state: &mut Map<String, Value>, now: Ticks);

    /// Only a game with a field has flags, and needs a finger's switch for them.
    fn field_size(&self) -> Option<Size> {
        None
    }

    fn is_uncovered(&self, _square: Square) -> bool {
        false
    }

    /// The work behind a hint or the odds, or why there is none to be had.
    fn hint_job(&self) -> Result<Job, &'static str>;

    /// Sets the answer to [`Engine::hint_job`] against the board.
    fn advisor<'a>(&'a self, answer: &'a Answer) -> Option<Box<dyn Advisor + 'a>>;

    /// What to say of a game that has ended, given the answer to the job that it first asked for.
    fn judge(&self, answer: Option<&Answer>) -> Option<Judgement>;

    /// Where a person's pointer was for a move that has just been made, and for the `next`.
    fn replay_targets(&self, last: Option<Step>, next: Option<Step>) -> [Option<Target>; 2];

    /// Whether each move takes time to show, so that a replay must wait for it.
    fn animates(&self) -> bool;

    /// Attract mode's first move, if it needs no thought.
    fn demo_opening(&self) -> Option<Click> {
        None
    }

    /// The work behind attract mode's next moves.
    fn demo_job(&self, seed: u64) -> Job;

    /// The moves that a person would make with that answer, after one on `last`.
    fn demo_clicks(&self, answer: &Answer, last: Option<Target>) -> Vec<Click>;

    /// Whether a planned click on this target is still worth making.
    fn is_playable(&self, target: Target) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Click {
    pub target: Target,
    pub button: Mouse,
}

pub enum Judgement {
    Pending(Job),
    Known(String),
}

/// A solver's answer, set against the board that it is about.
pub trait Advisor {
    /// The square or pit that it recommends.
    fn choice(&self) -> Target;
    fn hint(&self) -> String;
    fn odds(&self, pointed: Option<Target>) -> String;
    fn draw_hint(&self, frame: &mut Frame, spots: &[Spot], dot: Point);
    fn draw_odds(&self, frame: &mut Frame, spots: &[Spot], dot: Point);
}

/// A chance in whole percent, where 0 and 100 are kept for certainty.
fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
