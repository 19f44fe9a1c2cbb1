//! What differs between Minesweeper and Mancala, behind one trait with a part for each use.

mod kalah;
mod mines;

use serde_json::{Map, Value};

use super::bulletin::Marks;
use super::controls::Device;
use super::games::Given;
use super::view::Shared;
use super::widgets::Block;
use super::words::Words;
use crate::gfx::Pen;
use crate::input::Mouse;
use crate::kalah::Skill;
use crate::mines::{Size, Square};
use crate::play::{Answer, Game, Job, Play, PlayRef, Recording, Rules, Step};
use crate::screens::Target;
use crate::time::Ticks;

/// Both sides of attract mode's Mancala. The stronger levels would keep a small machine's fan
/// turning all day.
pub const DEMO_LEVEL: Skill = Skill::Normal;

pub fn engine(play: PlayRef<'_>) -> &dyn Engine {
    match play {
        Play::Mines(play) => play,
        Play::Kalah(play) => play,
    }
}

/// Reads a board's code or a position for a screen, or says what is wrong with it.
pub fn read_code(game: Game, text: &str, words: &Words) -> Result<Given, String> {
    // Other sites and mail programs escape these when they pass a link on.
    let text =
        text.to_ascii_lowercase().replace("%2c", ",").replace("%2f", "/").replace("&amp;", "&");
    let text = &text;
    match game.rules() {
        Rules::Mines(_) => mines::read_code(game, text, words),
        Rules::Kalah => kalah::read_code(game, text, words),
    }
}

/// The same for a command line.
pub fn read_start(game: Game, text: &str) -> Result<Given, String> {
    read_code(game, text, &Words::english()).map_err(|why| why.replace('\n', ": "))
}

/// A play, as the layers see it.
pub trait Engine: Tutor + Judge + Demonstrator {
    /// Adds the game's fields to a script's `state`.
    fn report(&self, state: &mut Map<String, Value>, now: Ticks);

    /// Its level or opponent, and the player's record there.
    fn standing(&self, shared: &Shared) -> [String; 2];

    /// The rules in three lines, for the input in use.
    fn rules(&self, shared: &Shared) -> Vec<Block>;

    /// The text of its lesson.
    fn lesson(&self) -> &'static str;

    fn has_hit_mine(&self) -> bool {
        false
    }

    /// Where a known board is to be started, until it has been.
    fn start(&self) -> Option<Target> {
        None
    }

    /// Only a game with a field has flags, and needs a finger's switch for them.
    fn field_size(&self) -> Option<Size> {
        None
    }

    fn is_uncovered(&self, _square: Square) -> bool {
        false
    }

    fn allows_take_back(&self) -> bool {
        false
    }

    /// Whether a game can be played on from the middle of this recording. One that is still being
    /// played may have a secret to keep.
    fn allows_play_from(&self, _whole: &Recording) -> bool {
        true
    }

    /// The board or the position as text, unless that would give a field away.
    fn code(&self) -> Option<String>;

    /// Where a person's pointer was for a move that has just been made, and for the `next`.
    fn replay_targets(&self, last: Option<Step>, next: Option<Step>) -> [Option<Target>; 2];

    /// Whether each move takes time to show, so that a replay must wait for it.
    fn animates(&self) -> bool;
}

/// Hints and odds.
pub trait Tutor {
    /// The work behind them, or the key of the words that say why there is none. A game that is
    /// seen `in_retrospect` has advice for any position, even on the computer's turn.
    fn hint_job(&self, in_retrospect: bool) -> Result<Job, &'static str>;

    /// Slower work that would improve on an answer.
    fn further_job(&self, _answer: &Answer, _wants_odds: bool) -> Option<Job> {
        None
    }

    /// `None` if the solver has failed.
    fn hint(&self, answer: &Answer, words: &Words) -> Option<Advice>;

    fn odds(&self, answer: &Answer, pointed: Option<Target>, words: &Words) -> Option<Advice>;
}

pub struct Advice {
    /// The square or pit that it recommends.
    pub choice: Target,
    /// A headline, and on further lines the reasons.
    pub text: String,
    pub marks: Marks,
}

/// Results and reviews.
pub trait Judge {
    /// Work that the result of this finished game waits for.
    fn result_job(&self) -> Option<Job> {
        None
    }

    fn result(&self, answer: Option<&Answer>, words: &Words) -> Report;

    /// The work behind a review of a whole game, from the roughest, until there is no more to gain.
    fn review_job(&self, game: &Recording, round: usize, last: Option<&Answer>) -> Option<Job>;

    /// What there is to say of a game after `made` of its moves, where this play stands.
    fn review(&self, made: usize, answer: &Answer, words: &Words) -> Commentary;
}

#[derive(Default)]
pub struct Report {
    pub blocks: Vec<Block>,
    /// The same in two lines, once it is known.
    pub verdict: Option<String>,
    pub marks: Marks,
}

#[derive(Default)]
pub struct Commentary {
    /// A headline, and on further lines the reasons.
    pub caption: String,
    pub blocks: Vec<Block>,
    pub marks: Marks,
    /// The moves that stand out, in order.
    pub moments: Vec<Moment>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    /// How many moves were made before it.
    pub before: usize,
    pub ink: Pen,
    pub is_mistake: bool,
}

/// Attract mode's player.
pub trait Demonstrator {
    /// Its first move, if that needs no thought.
    fn demo_opening(&self) -> Option<Click> {
        None
    }

    /// The work behind its next moves.
    fn demo_job(&self, seed: u64) -> Job;

    /// The moves that a person would make with that answer, after one on `last`.
    fn demo_clicks(&self, answer: &Answer, last: Option<Target>) -> Vec<Click>;

    /// The reason for one such move, for those who are watching.
    fn demo_advice(&self, answer: &Answer, words: &Words) -> Option<Advice>;

    /// Whether a planned click on this target is still worth making.
    fn is_playable(&self, target: Target) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Click {
    pub target: Target,
    pub button: Mouse,
}

/// The three lines of a game's rules, each after its icon.
fn rules(lines: [(&'static str, &str); 3], shared: &Shared) -> Vec<Block> {
    let line = |(icon, key)| Block::Bullet(icon, shared.instruction(key));
    let way_out = (shared.device() == Device::Stick).then_some(("right", "how-to-reach"));
    lines.into_iter().chain(way_out).flat_map(|rule| [line(rule), Block::Gap]).collect()
}
