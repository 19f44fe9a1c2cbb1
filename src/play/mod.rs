//! Games in progress, and what outlives them: settings, records and recordings.

mod clock;
mod job;
mod kalah;
mod levels;
mod mines;
mod recording;
mod records;
mod settings;
mod sowing;
#[cfg(test)]
mod tests;
mod tunes;
mod values;

pub use job::{Answer, Job};
pub use kalah::{KalahPlay, Refusal};
pub use levels::{Board, CustomSize, DeviceLevel, MineFieldLevel};
pub use mines::{MinesPlay, Status};
pub use recording::{Corrupt, Edition, Game, KalahRecording, MinesRecording, Recording, Timed};
pub use records::{GameResult, KalahKey, MinesKey, Records, Score, Tally, Verdict};
pub use settings::{Setting, SettingKey, Settings};
pub use sowing::{Hop, Phase, Place, Scene, Stone};
pub use tunes::{Cue, Note};
pub use values::{
    Filter, IdleSeconds, Monitor, Rotation, Scale, Stones, TiltSource, Timer, Value, ViewMode,
    Volume, Workbench, Written,
};

use crate::time::Ticks;

/// Something that happened in a play, for the cabinet to act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// A move was made or taken back.
    Moved,
    /// The game has just ended.
    Ended,
    /// No no-guess field was found, so the game has only an opening.
    DealFellBack,
    Sound(Cue),
}

/// A play of either engine: owned, or lent as [`PlayRef`] and [`PlayMut`].
#[derive(Debug, Clone, Copy)]
pub enum Play<M = MinesPlay, K = KalahPlay> {
    Mines(M),
    Kalah(K),
}

pub type PlayRef<'a> = Play<&'a MinesPlay, &'a KalahPlay>;
pub type PlayMut<'a> = Play<&'a mut MinesPlay, &'a mut KalahPlay>;

/// Calls the method of the same name on whichever play this is.
macro_rules! either {
    ($play:expr, $($call:tt)+) => {
        match $play {
            Play::Mines(play) => play.$($call)+,
            Play::Kalah(play) => play.$($call)+,
        }
    };
}

impl Play {
    /// A new game under the present settings.
    pub fn new(game: Game, settings: &Settings, seed: u64) -> Self {
        match game {
            Game::MineField | Game::DeviceMines => {
                Self::Mines(MinesPlay::new(game.edition(), settings, seed))
            }
            Game::Mancala | Game::DeviceMancala => {
                Self::Kalah(KalahPlay::new(game.edition(), settings, seed))
            }
        }
    }

    /// Applies a recording's moves again. The game goes on from there, `now`.
    pub fn restore(recording: &Recording, now: Ticks) -> Result<Self, Corrupt> {
        Ok(match recording {
            Recording::Mines(recording) => Self::Mines(MinesPlay::restore(recording, now)?),
            Recording::Kalah(recording) => Self::Kalah(KalahPlay::restore(recording, now)?),
        })
    }

    pub fn lend_mut(&mut self) -> PlayMut<'_> {
        match self {
            Self::Mines(play) => Play::Mines(play),
            Self::Kalah(play) => Play::Kalah(play),
        }
    }

    pub fn lend(&self) -> PlayRef<'_> {
        match self {
            Self::Mines(play) => Play::Mines(play),
            Self::Kalah(play) => Play::Kalah(play),
        }
    }
}

impl PlayRef<'_> {
    pub fn is_over(self) -> bool {
        either!(self, is_over())
    }

    /// Whether the game has begun and has not ended.
    pub fn is_under_way(self) -> bool {
        either!(self, is_under_way())
    }

    /// Whether a deal, an animation or a turn of the computer is still to finish.
    pub fn is_busy(self) -> bool {
        either!(self, is_busy())
    }

    /// The slow work that the play is waiting for.
    pub fn job(self) -> Option<Job> {
        either!(self, job())
    }

    /// When the play next changes by itself.
    pub fn due(self, now: Ticks) -> Option<Ticks> {
        either!(self, due(now))
    }

    pub fn recording(self, now: Ticks) -> Recording {
        either!(self, recording(now))
    }

    /// What the ended game adds to the records, if it counts.
    pub fn result(self) -> Option<GameResult> {
        either!(self, result())
    }
}

impl PlayMut<'_> {
    /// Takes the answer to [`PlayRef::job`].
    pub fn answer(self, answer: Answer, now: Ticks) {
        match (self, answer) {
            (Play::Mines(play), Answer::Deal(deal)) => play.receive(deal, now),
            (Play::Kalah(play), Answer::Reply(Some(pit))) => play.receive(pit),
            _ => {}
        }
    }

    /// Does what was due by `now`.
    pub fn wake(self, now: Ticks) {
        if let Play::Kalah(play) = self {
            play.wake(now);
        }
    }

    /// From now on, this game changes no record.
    pub fn disqualify(self) {
        either!(self, disqualify());
    }

    pub fn take_news(self) -> Vec<News> {
        either!(self, take_news())
    }

    /// Puts another play of the same engine in this one's place.
    pub fn replace(self, other: Play) {
        match (self, other) {
            (Play::Mines(old), Play::Mines(new)) => *old = new,
            (Play::Kalah(old), Play::Kalah(new)) => *old = new,
            _ => unreachable!("a screen keeps to one engine"),
        }
    }
}
