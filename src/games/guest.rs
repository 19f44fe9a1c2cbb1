//! A guest is a game on a board that the player has brought along: from a link, a code or a review.

use super::{Play, back_end};
use crate::settings::Settings;
use crate::stored::{Header, Recording};
use crate::time::Ticks;

/// Where a guest game starts.
#[derive(Debug, Clone, PartialEq)]
pub struct GuestGame {
    /// The game starts at the end of this, which has been checked.
    pub start: Box<Recording>,
    /// It is played under the player's own options, and not under those in the recording.
    pub takes_options: bool,
}

impl GuestGame {
    pub fn exactly(start: Recording) -> Self {
        Self { start: Box::new(start), takes_options: false }
    }

    /// A game as it was after some of its moves. With none it has had no help, unless it is a
    /// day's board, where people compare their first tries.
    pub fn after(game: &Recording, moves: usize) -> Self {
        let mut start = game.to_play_on(moves);
        start.header_mut().assisted = moves > 0 || game.header().daily.is_some();
        Self::exactly(start)
    }

    /// A game that is under way goes on from `now`, in its screen's time.
    pub fn play(&self, header: Header, settings: &Settings, now: Ticks) -> Box<dyn Play> {
        let own = back_end(header.game)
            .under_options(&self.start, settings)
            .filter(|_| self.takes_options);
        let mut start = own.unwrap_or_else(|| Recording::clone(&self.start));
        let Header { assisted, daily, .. } = self.start.header();
        *start.header_mut() = Header { assisted, daily, ..header };
        super::restore(&start, now).unwrap_or_else(|_| super::new_play(header, settings))
    }
}
