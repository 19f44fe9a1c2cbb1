//! Games in progress, and what outlives them: settings, records and recordings.

mod clock;
pub mod figures;
mod game;
pub mod history;
mod job;
mod kalah;
mod levels;
mod mines;
mod recording;
mod records;
mod sowing;
mod storage;
#[cfg(test)]
mod tests;
mod tunes;

pub use game::{Edition, Game, GameId, Header, Rules};
pub use job::{Answer, Job};
pub use kalah::{KalahPlay, Refusal};
pub use levels::{CustomSize, DeviceLevel, MineFieldLevel, MinesLevel};
pub use mines::{MinesPlay, Status};
pub use recording::{
    Clicks, Corrupt, KalahRecording, MinesRecording, Recording, Setup, Step, Timed,
};
pub use records::{GameResult, KalahKey, MinesKey, Records, Score, Tally, Verdict};
pub use sowing::{Hop, Phase, Place, Scene, SowingSpeed, Stone};
pub use storage::{StoreReply, StoreRequest};
pub use tunes::{Cue, Note};

pub(crate) use crate::kiosk;
pub use crate::settings::*;

use crate::time::Ticks;

/// Something that happened in a play, for the cabinet to act on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayEvent {
    Moved {
        by_person: bool,
    },
    /// The game has just ended.
    Ended,
    /// No no-guess field was found, so the game has only an opening.
    DealFellBack,
    Sound(Cue),
}

/// A play of either engine: owned, or borrowed as [`PlayRef`] and [`PlayMut`].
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
    pub fn new(header: Header, settings: &Settings) -> Self {
        match header.game.rules() {
            Rules::Mines(edition) => Self::Mines(MinesPlay::new(header, edition, settings)),
            Rules::Kalah => Self::Kalah(KalahPlay::new(header, settings)),
        }
    }

    /// Applies a recording's moves again. The game goes on from there, `now`.
    pub fn restore(recording: &Recording, now: Ticks) -> Result<Self, Corrupt> {
        Ok(match recording {
            Recording::Mines(recording) => Self::Mines(MinesPlay::restore(recording, now)?),
            Recording::Kalah(recording) => Self::Kalah(KalahPlay::restore(recording, now)?),
        })
    }

    #[cfg(test)]
    pub fn as_mut(&mut self) -> PlayMut<'_> {
        match self {
            Self::Mines(play) => Play::Mines(play),
            Self::Kalah(play) => Play::Kalah(play),
        }
    }

    pub fn as_ref(&self) -> PlayRef<'_> {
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

    pub fn header(self) -> Header {
        match self {
            Play::Mines(play) => play.header,
            Play::Kalah(play) => play.header(),
        }
    }

    /// Whether the player has made a move, so that the game is worth keeping.
    pub fn has_moved(self) -> bool {
        either!(self, has_moved())
    }

    /// Whether a move is still being shown.
    pub fn is_animating(self) -> bool {
        matches!(self, Play::Kalah(play) if play.is_animating())
    }

    /// Whether the player may undo the last move: any in Mancala, and a fatal one in Minesweeper.
    pub fn can_take_back(self) -> bool {
        either!(self, can_take_back())
    }

    /// Whether it is a field that a single dig has cleared, which takes no skill.
    pub fn is_fluke(self) -> bool {
        matches!(self, Play::Mines(play) if play.is_cleared_by_one_dig())
    }

    pub fn level_name(self) -> String {
        either!(self, level_name())
    }

    /// What the game does to the records if it goes no further.
    pub fn result(self) -> Option<GameResult> {
        either!(self, result())
    }
}

impl<'a> PlayMut<'a> {
    /// Takes the answer to [`PlayRef::job`].
    pub fn answer(self, answer: Answer, now: Ticks) {
        match (self, answer) {
            (Play::Mines(play), Answer::Deal(deal)) => play.receive(deal, now),
            (Play::Kalah(play), Answer::Reply(Some(pit))) => play.receive(pit),
            _ => {}
        }
    }

    /// Does what was due by `now`.
    pub fn wake(self, now: Ticks, settings: &Settings) {
        if let Play::Kalah(play) = self {
            play.wake(now, settings.sowing_speed);
        }
    }

    pub fn header(self) -> &'a mut Header {
        match self {
            Play::Mines(play) => &mut play.header,
            Play::Kalah(play) => play.header_mut(),
        }
    }

    /// Makes a recorded move, whoever's turn it is.
    pub fn make(self, step: Step, now: Ticks) {
        match (self, step) {
            (Play::Mines(play), Step::Mines(step)) => play.make(step, now),
            (Play::Kalah(play), Step::Kalah(pit)) => _ = play.sow(pit, now),
            _ => {}
        }
    }

    pub fn finish_animation(self, now: Ticks) {
        if let Play::Kalah(play) = self {
            play.finish_animation(now);
        }
    }

    pub fn take_back(self, now: Ticks) {
        either!(self, take_back(now));
    }

    /// Holds a game that has just ended against the records, as they were before they counted it.
    pub fn compare_with(self, records: &Records) {
        if let Play::Mines(play) = self {
            play.compare_with(records);
        }
    }

    pub fn take_events(self) -> Vec<PlayEvent> {
        either!(self, take_events())
    }

    /// Puts another play of the same engine in this one's place.
    pub fn replace(self, other: Play) {
        match (self, other) {
            (Play::Mines(old), Play::Mines(new)) => *old = new,
            (Play::Kalah(old), Play::Kalah(new)) => old.replace(new),
            _ => unreachable!("a screen keeps to one engine"),
        }
    }
}
