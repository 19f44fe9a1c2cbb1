//! A guest is a game on a board that the player has brought along: from a link, a code or a review.

use crate::kalah::Position;
use crate::mines::{BoardCode, FirstDig};
use crate::play::figures::board_code;
use crate::play::{
    Clicks, Corrupt, Game, GameId, Header, KalahPlay, MinesRecording, Play, Recording, Settings,
    Setup,
};
use crate::time::Ticks;

/// Where a guest game starts.
#[derive(Debug, Clone, PartialEq)]
pub enum Given {
    /// Under the player's own options.
    Position(Position),
    /// The end of a recording, which has been checked. A known board is one with no moves.
    Known(Box<Recording>),
}

impl Given {
    /// A board from a code, or why this screen cannot hold it.
    pub fn board(game: Game, code: &BoardCode) -> Result<Self, Corrupt> {
        let recording = Recording::Mines(MinesRecording {
            header: Header::new(game, GameId::default(), 0),
            size: code.layout().size(),
            first_dig: FirstDig::Risky,
            mines: Some(code.layout().mines().collect()),
            start: code.start(),
            moves: Vec::new(),
            clicks: Some(Clicks::default()),
            elapsed: Ticks::ZERO,
        });
        Play::restore(&recording, Ticks::ZERO).map(|_| Self::Known(Box::new(recording)))
    }

    /// A known game that is under way goes on from `now`, in its screen's time.
    pub(super) fn play(&self, header: Header, settings: &Settings, now: Ticks) -> Play {
        match self {
            &Self::Position(start) => {
                Play::Kalah(KalahPlay::from_position(header, settings, start))
            }
            Self::Known(known) => {
                let (mut known, assisted) = (known.clone(), known.header().assisted);
                *known.header_mut() = Header { assisted, ..header };
                Play::restore(&known, now).unwrap_or_else(|_| Play::new(header, settings))
            }
        }
    }

    /// A game as it was after some of its moves. With none it has had no help, and a field has
    /// its first square marked.
    pub fn after(recording: &Recording, moves: usize) -> Self {
        let mut start = recording.cut(moves);
        start.header_mut().assisted = moves > 0;
        if let (Recording::Mines(start), Recording::Mines(whole)) = (&mut start, recording) {
            start.start = board_code(whole).and_then(|code| code.start());
        }
        Self::Known(Box::new(start))
    }

    /// The same start under other options, for a game that options have a say in.
    pub(super) fn with_other_options(game: &Recording) -> Option<Self> {
        let Setup::Kalah(.., start) = game.setup() else { return None };
        Some(Self::Position(start))
    }
}
