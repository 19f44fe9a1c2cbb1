//! A game as data. A save and a replay are the same thing.
//!
//! These types are stored as they stand, so changing one makes a new format version.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Game, GameId, Header, Play, Setting, Settings};
use crate::kalah::{Pit, Position, Rule, Side, Skill};
use crate::mines::{FirstDig, Layout, LayoutError, Move, Size, Square};
use crate::time::Ticks;

/// A move, and what the game's clock showed when it was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed<M> {
    pub at: Ticks,
    pub step: M,
}

/// What the player asked for, whether or not it did anything.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chords: u32,
}

impl Clicks {
    pub fn count(&mut self, step: Move) {
        let count = match step {
            Move::Dig(_) => &mut self.left,
            Move::Mark(..) => &mut self.right,
            Move::Chord(_) => &mut self.chords,
            Move::Show => return,
        };
        *count = count.saturating_add(1);
    }

    /// Left, right and chords, as JSON gives them.
    pub const fn each(self) -> [u32; 3] {
        [self.left, self.right, self.chords]
    }

    pub fn total(self) -> u64 {
        self.each().into_iter().map(u64::from).sum()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesRecording {
    pub header: Header,
    pub size: Size,
    pub first_dig: FirstDig,
    /// `None` before the first dig.
    pub mines: Option<Vec<Square>>,
    /// Where to start, on a board that came from a code.
    pub start: Option<Square>,
    pub moves: Vec<Timed<Move>>,
    /// Format 1 did not count them.
    pub clicks: Option<Clicks>,
    pub elapsed: Ticks,
}

impl MinesRecording {
    /// `None` before the first dig, or if its mines are no field's.
    pub fn layout(&self) -> Option<Layout> {
        Layout::new(self.size, self.mines.as_ref()?).ok()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KalahRecording {
    pub header: Header,
    pub rule: Rule,
    /// The computer, which has the top row.
    pub opponent: Option<Skill>,
    pub start: Position,
    /// The computer's moves too.
    pub moves: Vec<Timed<Pit>>,
    pub elapsed: Ticks,
}

/// It may come from anyone: [`Play::restore`] checks it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recording {
    Mines(MinesRecording),
    Kalah(KalahRecording),
}

/// A move of either engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Mines(Move),
    Kalah(Pit),
}

/// What tells one of a screen's unfinished games from another: each level and rule keeps its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setup {
    Mines(Game, Size, FirstDig),
    Kalah(Game, Rule, Option<Skill>, Position),
}

impl Setup {
    /// What a new game would be under these settings.
    pub fn of_new_game(game: Game, settings: &Settings) -> Self {
        let play = Play::new(Header::new(game, GameId::default(), 0), settings);
        play.as_ref().recording(Ticks::ZERO).setup()
    }

    /// Whether a saved game is like the one that was `asked` for, in what this flag decides.
    pub fn agrees_on(self, flag: &Setting, asked: Self) -> bool {
        match (self, asked) {
            (Self::Mines(_, size, first_dig), Self::Mines(_, asked_size, asked_dig)) => {
                match flag {
                    Setting::MineFieldLevel(_) | Setting::DeviceLevel(_) => size == asked_size,
                    Setting::MineFieldFirstDig(_) | Setting::DeviceFirstDig(_) => {
                        first_dig == asked_dig
                    }
                    _ => true,
                }
            }
            (Self::Kalah(_, rule, opponent, start), _) => match *flag {
                Setting::Stones(stones) => {
                    Position::opening(stones.get() as u8, start.turn()) == Ok(start)
                }
                Setting::Computer(on) => opponent.is_some() == on,
                Setting::Opponent(level) => opponent == Some(level),
                Setting::PcFirst(on) => opponent.is_none() || (start.turn() == Side::Top) == on,
                Setting::Rule(asked) => rule == asked,
                _ => true,
            },
            (Self::Mines(..), Self::Kalah(..)) => false,
        }
    }
}

impl Recording {
    pub const fn header(&self) -> Header {
        match self {
            Self::Mines(game) => game.header,
            Self::Kalah(game) => game.header,
        }
    }

    pub const fn header_mut(&mut self) -> &mut Header {
        match self {
            Self::Mines(game) => &mut game.header,
            Self::Kalah(game) => &mut game.header,
        }
    }

    pub const fn game(&self) -> Game {
        self.header().game
    }

    pub const fn setup(&self) -> Setup {
        match self {
            Self::Mines(game) => Setup::Mines(self.game(), game.size, game.first_dig),
            Self::Kalah(game) => Setup::Kalah(self.game(), game.rule, game.opponent, game.start),
        }
    }

    pub const fn elapsed(&self) -> Ticks {
        match self {
            Self::Mines(game) => game.elapsed,
            Self::Kalah(game) => game.elapsed,
        }
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        match self {
            Self::Mines(game) => game.moves.len(),
            Self::Kalah(game) => game.moves.len(),
        }
    }

    /// A move, counted from 0.
    pub fn step(&self, index: usize) -> Option<Timed<Step>> {
        match self {
            Self::Mines(game) => game.moves.get(index).map(|timed| timed.map(Step::Mines)),
            Self::Kalah(game) => game.moves.get(index).map(|timed| timed.map(Step::Kalah)),
        }
    }

    /// Whether this state of a game, which is stored already, must not be replaced by `other`.
    /// Where two copies have made as many different moves, the one that saved first keeps the game.
    pub fn supersedes(&self, other: &Self) -> bool {
        let has_other_moves = || (0..=self.length()).any(|at| self.step(at) != other.step(at));
        match self.header().revision.cmp(&other.header().revision) {
            Ordering::Equal => self.elapsed() > other.elapsed() || has_other_moves(),
            order => order.is_gt(),
        }
    }

    /// Whether two games began on the same board, under the same rules.
    pub fn has_start_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Mines(one), Self::Mines(other)) => {
                one.size == other.size && one.mines == other.mines
            }
            _ => self.setup() == other.setup(),
        }
    }

    /// The game as it stands at the end of this recording, unless the recording is corrupt.
    pub fn replayed(&self) -> Option<Play> {
        Play::restore(self, Ticks::ZERO).ok()
    }

    pub fn is_over(&self) -> bool {
        self.replayed().is_some_and(|play| play.as_ref().is_over())
    }

    /// What the clock showed once `moves` moves had been made.
    pub fn time_after(&self, moves: usize) -> Ticks {
        moves.checked_sub(1).and_then(|last| self.step(last)).map_or(Ticks::ZERO, |last| last.at)
    }

    /// The game as it was after its first `moves` moves, for someone who has seen how it went on.
    pub fn cut(&self, moves: usize) -> Self {
        let kept = moves.min(self.length());
        let (header, elapsed) = (Header { assisted: true, ..self.header() }, self.time_after(kept));
        match self {
            Self::Mines(game) => {
                let (moves, mut clicks) = (game.moves[..kept].to_vec(), Clicks::default());
                moves.iter().for_each(|timed| clicks.count(timed.step));
                let (mines, clicks) = (game.mines.clone(), Some(clicks));
                Self::Mines(MinesRecording { header, mines, moves, clicks, elapsed, ..*game })
            }
            Self::Kalah(game) => {
                let moves = game.moves[..kept].to_vec();
                Self::Kalah(KalahRecording { header, moves, elapsed, ..*game })
            }
        }
    }
}

impl<M> Timed<M> {
    fn map<N>(self, convert: impl FnOnce(M) -> N) -> Timed<N> {
        Timed { at: self.at, step: convert(self.step) }
    }
}

/// Why a recording is no game that could have been played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Corrupt {
    #[error("the screen {0} has another game")]
    Screen(Game),
    #[error("its screen has no field of {0}")]
    Size(Size),
    #[error("its mines are wrong: {0}")]
    Layout(#[from] LayoutError),
    #[error("move {0} is against the rules")]
    Move(usize),
    #[error("its times run backward")]
    Times,
}

/// Checks the times, and hands each move to `apply`, which says whether it was legal.
pub(super) fn apply_again<M: Copy>(
    moves: &[Timed<M>],
    elapsed: Ticks,
    mut apply: impl FnMut(Timed<M>) -> bool,
) -> Result<(), Corrupt> {
    if !moves.iter().map(|timed| timed.at).chain([elapsed]).is_sorted() {
        return Err(Corrupt::Times);
    }
    let illegal = moves.iter().position(|&timed| !apply(timed));
    illegal.map_or(Ok(()), |index| Err(Corrupt::Move(index + 1)))
}
