//! The games: a folder for each, with its play, hints, result, review and lesson.
//!
//! The cabinet knows a game only through [`BackEnd`] and the [`Play`]s that it makes, and they answer
//! in the cabinet's own terms: messages, marks, tables and charts. `list.rs` names the games.

mod answers;
mod clock;
pub mod daily;
mod guest;
pub mod kalah;
mod lesson;
mod list;
pub mod mines;
mod play;
#[cfg(feature = "web")]
mod spoken;
#[cfg(test)]
mod tests;

pub use answers::{Advice, Attempt, Click, Commentary, Line, Marks, Moment, Question, Report};
pub use guest::GuestGame;
pub use lesson::{Exercise, Guide, Lesson, Manner};
pub use list::{Answer, Job, back_end};
pub use play::{Demo, Describe, Finale, Hints, Note, Play, PlayEvent, Progress};
#[cfg(feature = "web")]
pub use spoken::{PlaceKind, Spoken, SpokenPlace};

use serde_json::Value;

use crate::day::Day;
use crate::history::Entry;
use crate::settings::{Setting, Settings};
use crate::stored::{Category, Corrupt, Ending, Game, Header, Recording, Records, Setup};
use crate::time::Ticks;
use crate::words::{Trouble, Words};

/// All that is known of a game before any is played.
pub trait BackEnd {
    fn guide(&self) -> &'static Guide;

    /// A new game under the present options.
    fn new_play(&self, header: Header, settings: &Settings) -> Box<dyn Play>;

    /// Makes a recording's moves again, which also checks them. The game goes on from there, `now`.
    fn restore(&self, game: &Recording, now: Ticks) -> Result<Box<dyn Play>, Corrupt>;

    /// Whether a saved game is like the one that was `asked` for, in what this flag decides.
    fn agrees_on(&self, flag: &Setting, saved: Setup, asked: Setup) -> bool;

    /// The start of a guest game under other options, if those have any say in it.
    fn under_options(&self, _start: &Recording, _settings: &Settings) -> Option<Recording> {
        None
    }

    /// Reads what [`Describe::code`] writes, or says what is wrong with it.
    fn read_code(&self, game: Game, text: &str) -> Result<GuestGame, Trouble>;

    /// The start of a day's board. `None` if the system has no memory for working it out.
    fn daily(&self, game: Game, day: Day) -> Option<Recording>;

    /// The work behind a review, from the roughest to the most exact. The first two are quick.
    fn review_jobs(&self, game: &Recording) -> Vec<Job>;

    /// `answer` is that of one of the review's jobs, if it has any.
    fn review(&self, game: &Recording, answer: Option<&Answer>) -> Option<Box<dyn Review>>;

    /// What the records say of a level, each as a label and a value. `None` if it has no records.
    fn record(
        &self,
        category: Category,
        records: &Records,
        words: &Words,
    ) -> Option<Vec<[String; 2]>>;

    /// Whether the player has ever won this game, at any level and on either screen.
    fn has_been_won(&self, records: &Records) -> bool;
}

/// What a solver makes of a whole game. The panel, the text and the JSON all show this one value.
pub trait Review {
    /// Whether more work could not improve on it.
    fn is_exact(&self) -> bool;

    /// For the panel, once `made` moves have been made.
    fn commentary(&self, made: usize, words: &Words) -> Commentary;

    /// The player's mistakes that are worth practising, in order, each by the moves made before it.
    fn puzzles(&self) -> Vec<usize>;

    /// What it has found, as the answer to a hint, if a hint's own work might say something else.
    fn hint(&self, _made: usize) -> Option<Answer> {
        None
    }

    /// What came of a mistake, and what was better. `answer` is that of [`Commentary::why`].
    fn lines(&self, _answer: &Answer, _words: &Words) -> Option<[Line; 2]> {
        None
    }

    fn print(&self, out: &mut dyn std::io::Write) -> std::io::Result<()>;

    /// Adds its fields to an object.
    fn add_json(&self, report: &mut Value);
}

pub fn new_play(header: Header, settings: &Settings) -> Box<dyn Play> {
    back_end(header.game).new_play(header, settings)
}

pub fn restore(recording: &Recording, now: Ticks) -> Result<Box<dyn Play>, Corrupt> {
    back_end(recording.game()).restore(recording, now)
}

/// What a new game would be under these settings.
pub fn new_setup(game: Game, settings: &Settings) -> Setup {
    new_play(Header::blank(game), settings).recording(Ticks::ZERO).setup()
}

/// Reads a board's code, a position or a link, or says what is wrong with it.
pub fn read_start(game: Game, text: &str) -> Result<GuestGame, Trouble> {
    // Other sites and mail programs escape these when they pass a link on.
    let text =
        text.to_ascii_lowercase().replace("%2c", ",").replace("%2f", "/").replace("&amp;", "&");
    daily::read(game, &text).unwrap_or_else(|| back_end(game).read_code(game, &text))
}

/// The same for the screen, which says what is wrong in the player's language.
pub fn read_code(game: Game, text: &str, words: &Words) -> Result<GuestGame, String> {
    read_start(game, text).map_err(|trouble| trouble.said_in(words))
}

impl Recording {
    /// The game as it stands at the end of this recording, unless the recording is corrupt.
    pub fn replayed(&self) -> Option<Box<dyn Play>> {
        restore(self, Ticks::ZERO).ok()
    }

    pub fn is_over(&self) -> bool {
        self.replayed().is_some_and(|play| play.is_over())
    }

    /// The history's row of a game that goes no further. `None` if the player made no move in it.
    pub fn row(&self, ended: i64) -> Option<Entry> {
        let play = self.replayed().filter(|play| play.has_moved())?;
        Some(Entry {
            header: self.header(),
            ended,
            ending: play.progress().ending.unwrap_or(Ending::Abandoned),
            elapsed: self.elapsed(),
            details: play.details(),
            replay: None,
            rebuilt: false,
        })
    }
}
