//! One game's row in the history.
//!
//! These types are stored as they stand, so changing one makes a new format version.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::choice::choice;
use crate::kalah::{Hole, Rule, Side, Skill};
use crate::mines::{FirstDig, Outcome, Size};
use crate::play::figures::MinesFigures;
use crate::play::{
    Game, Header, MineFieldLevel, MinesLevel, Play, PlayRef, Recording, Rules, Status, Verdict,
};
use crate::time::Ticks;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub header: Header,
    /// When the game ended, in seconds since 1970.
    pub ended: i64,
    pub ending: Ending,
    pub elapsed: Ticks,
    pub details: Details,
    /// The file may have been dropped since. An abandoned game never had one.
    pub replay: Option<ReplayName>,
    /// The row was made from its replay after the history was lost. Every win has a replay and
    /// most losses have none, so such rows say nothing of the share won.
    pub rebuilt: bool,
}

choice! {
    /// In Mancala, for the bottom player.
    pub enum Ending {
        Won = "won",
        Lost = "lost",
        Drawn = "drawn",
        Abandoned = "abandoned",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Details {
    Mines {
        size: Size,
        first_dig: FirstDig,
        /// `None` if the game was abandoned before its first dig.
        figures: Option<MinesFigures>,
    },
    Kalah {
        opponent: Option<Skill>,
        /// In each pit at the start, unless the game began from some other position.
        stones: Option<u8>,
        rule: Rule,
        moves: u32,
        /// The bottom mancala's stones, and the top one's.
        score: [u8; 2],
    },
}

/// What a replay is kept under.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ReplayName(pub String);

/// A screen and level: the games that are ranked together, as the records group them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Category {
    Mines { game: Game, size: Size, first_dig: FirstDig },
    Kalah { game: Game, opponent: Option<Skill>, stones: Option<u8> },
}

impl Entry {
    /// The row of a game that goes no further. `None` if the player made no move in it.
    pub fn of(recording: &Recording, ended: i64) -> Option<Self> {
        let play = recording.replayed()?;
        play.as_ref().has_moved().then(|| Self {
            header: recording.header(),
            ended,
            ending: Ending::of(play.as_ref()),
            elapsed: recording.elapsed(),
            details: Details::of(play.as_ref()),
            replay: None,
            rebuilt: false,
        })
    }

    pub fn category(&self) -> Category {
        self.details.category(self.header.game)
    }

    /// Whether this is a win whose time can be ranked.
    pub fn is_timed_win(&self) -> bool {
        self.ending == Ending::Won && self.header.counts() && !self.header.untimed
    }

    pub fn figures(&self) -> Option<MinesFigures> {
        match self.details {
            Details::Mines { figures, .. } => figures,
            Details::Kalah { .. } => None,
        }
    }

    /// By how many stones the bottom player won a finished game of Mancala.
    pub fn lead(&self) -> Option<i32> {
        match self.details {
            Details::Kalah { score: [bottom, top], .. } if self.ending != Ending::Abandoned => {
                Some(i32::from(bottom) - i32::from(top))
            }
            _ => None,
        }
    }
}

/// Leaves each game one row. One copy of the program may give up a game that another goes on to
/// finish, and then only the finish counts.
pub fn drop_repeats(games: &mut Vec<Entry>) {
    let is_abandoned = |game: &Entry| game.ending == Ending::Abandoned;
    let abandoned = games.iter().filter(|game| is_abandoned(game));
    let mut unlisted: HashSet<_> = abandoned.map(|game| game.header.id.0).collect();
    for finished in games.iter().filter(|game| !is_abandoned(game)) {
        unlisted.remove(&finished.header.id.0);
    }
    games.retain(|game| !is_abandoned(game) || unlisted.remove(&game.header.id.0));
}

impl Ending {
    pub fn of(play: PlayRef) -> Self {
        match play {
            Play::Mines(play) => match play.status() {
                Status::Over(Outcome::Won) => Self::Won,
                Status::Over(Outcome::Lost | Outcome::Shown) => Self::Lost,
                Status::Ready | Status::Playing => Self::Abandoned,
            },
            Play::Kalah(play) => match play.verdict() {
                Some(Verdict::Win) => Self::Won,
                Some(Verdict::Loss) => Self::Lost,
                Some(Verdict::Draw) => Self::Drawn,
                None => Self::Abandoned,
            },
        }
    }
}

impl Details {
    fn of(play: PlayRef) -> Self {
        match play {
            Play::Mines(play) => Self::Mines {
                size: play.field().size(),
                first_dig: play.first_dig(),
                figures: play.figures(),
            },
            Play::Kalah(play) => Self::Kalah {
                opponent: play.opponent(),
                stones: play.stones(),
                rule: play.rule(),
                moves: play.sowings().len() as u32,
                score: [Side::Bottom, Side::Top]
                    .map(|side| play.position().stones(Hole::Mancala(side))),
            },
        }
    }

    fn category(self, game: Game) -> Category {
        match self {
            Self::Mines { size, first_dig, .. } => Category::Mines { game, size, first_dig },
            Self::Kalah { opponent, stones, .. } => Category::Kalah { game, opponent, stones },
        }
    }
}

impl Category {
    pub fn of(play: PlayRef) -> Self {
        Details::of(play).category(play.header().game)
    }

    pub const fn game(self) -> Game {
        let (Self::Mines { game, .. } | Self::Kalah { game, .. }) = self;
        game
    }

    /// As `--level` and `--opponent` name it, or a custom field's size, or `two-players`.
    pub fn level_name(self) -> String {
        match self {
            Self::Mines { game, size, .. } => {
                let level = match game.rules() {
                    Rules::Mines(edition) => MinesLevel::of(edition, size),
                    Rules::Kalah => None,
                };
                level
                    .filter(|&level| level != MinesLevel::MineField(MineFieldLevel::Custom))
                    .map_or_else(|| size.to_string(), |level| level.name().to_owned())
            }
            Self::Kalah { opponent, .. } => opponent.map_or("two-players", Skill::name).to_owned(),
        }
    }
}
