//! Makes new games, each with an id and a seed of its own.

use crate::games::{GuestGame, Play, new_play};
use crate::settings::Settings;
use crate::stored::{Game, GameId, Header, Recording};
use crate::time::Ticks;

/// The games of one run have seeds this far apart, so a saved game shows which `--seed` it came from.
const SEED_STEP: u64 = 1 << 40;

#[derive(Default)]
pub struct Dealer {
    /// The next game's.
    pub seed: u64,
    /// The next game's. A host starts it at random, whatever the seed.
    pub id: u64,
    /// The player chose the seed, and wants no saved game that came from another.
    pub is_seeded: bool,
    /// A script's games count in the records even from a chosen seed or position.
    pub is_scripted: bool,
}

impl Dealer {
    /// Whether a saved game is one that this run could have dealt.
    pub(super) fn allows(&self, saved: &Recording) -> bool {
        !self.is_seeded || saved.header().seed.wrapping_sub(self.seed).is_multiple_of(SEED_STEP)
    }

    pub(super) fn next_id(&mut self) -> GameId {
        self.id = self.id.wrapping_add(1);
        GameId(self.id)
    }

    fn next_header(&mut self, game: Game) -> Header {
        let header = Header::new(game, self.next_id(), self.seed);
        self.seed = self.seed.wrapping_add(SEED_STEP);
        Header { practice: self.is_seeded && !self.is_scripted, ..header }
    }

    pub(super) fn own_game(&mut self, game: Game, settings: &Settings) -> Box<dyn Play> {
        new_play(self.next_header(game), settings)
    }

    pub(super) fn guest(
        &mut self,
        game: Game,
        start: &GuestGame,
        settings: &Settings,
        now: Ticks,
    ) -> Box<dyn Play> {
        let practice = !(self.is_scripted && start.takes_options);
        start.play(Header { guest: true, practice, ..self.next_header(game) }, settings, now)
    }
}
