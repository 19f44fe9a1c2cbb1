//! One game's row in the history.
//!
//! These types are stored as they stand, so changing one makes a new format version.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::stored::{Category, Details, Ending, GameResult, Header, MinesFigures};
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

/// What a replay is kept under.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ReplayName(pub String);

impl Entry {
    pub fn category(&self) -> Category {
        self.details.category(self.header)
    }

    /// Whether this is a win whose time can be ranked.
    pub fn is_timed_win(&self) -> bool {
        self.ending == Ending::Won && self.header.counts() && !self.header.untimed
    }

    /// What this game added to the counts of the records.
    pub fn result(&self) -> Option<GameResult> {
        self.details.result(self.header, self.ending, self.elapsed)
    }

    pub fn figures(&self) -> Option<MinesFigures> {
        self.details.figures()
    }

    /// By how many stones the bottom player won a finished game of Mancala.
    pub fn lead(&self) -> Option<i32> {
        let [bottom, top] = self.details.score().filter(|_| self.ending != Ending::Abandoned)?;
        Some(i32::from(bottom) - i32::from(top))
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
