//! How the cabinet is started, and where its plays come from.

use crate::kalah::{Position, Side};
use crate::play::{
    Game, KalahPlay, MinesPlay, Play, PlayRef, Recording, Records, Setting, Settings,
};
use crate::screens::ScreenId;
use crate::time::Ticks;

/// The games of one run have seeds this far apart, so a saved game shows which `--seed` it came from.
const SEED_STEP: u64 = 1 << 40;

pub struct Launch {
    /// The screen that the command line named. Leaving it ends the program.
    pub home: ScreenId,
    /// With the flags applied.
    pub settings: Settings,
    pub records: Records,
    pub last_game: Option<Recording>,
    pub kiosk: bool,
    pub source: Source,
}

/// Makes the plays: saved ones first, then new ones.
#[derive(Default)]
pub struct Source {
    /// The next game's.
    pub seed: u64,
    /// Whether games may change records.
    pub counts: bool,
    /// Where the first game of Mancala starts.
    pub position: Option<Position>,
    /// Whether that game may change a record.
    pub position_counts: bool,
    /// Unfinished games that have not been opened yet.
    pub saved: Vec<Recording>,
    /// What the command line asked for, which a saved game has to match.
    pub flags: Vec<Setting>,
}

impl Source {
    /// Leaves out the saved games that did not come from this seed.
    pub fn keep_to_seed(&mut self) {
        self.saved
            .retain(|recording| recording.seed().wrapping_sub(self.seed).is_multiple_of(SEED_STEP));
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = seed.wrapping_add(SEED_STEP);
        seed
    }

    pub(super) fn new_play(&mut self, game: Game, settings: &Settings) -> Play {
        let seed = self.next_seed();
        let (mut play, mut counts) = (Play::new(game, settings, seed), self.counts);
        if let Play::Kalah(kalah) = &mut play
            && let Some(start) = self.position.take()
        {
            *kalah = KalahPlay::from_position(game.edition(), settings, seed, start);
            counts &= self.position_counts;
        }
        if !counts {
            play.lend_mut().disqualify();
        }
        play
    }

    /// The saved game of this screen, unless the flags ask for another kind of game.
    pub(super) fn saved_play(&mut self, game: Game, settings: &Settings) -> Option<Play> {
        let place = self.saved.iter().position(|recording| recording.game() == game)?;
        let recording = self.saved.swap_remove(place);
        let play = Play::restore(&recording, Ticks::ZERO).ok()?;
        let same_start = match &recording {
            Recording::Kalah(saved) => self.position.is_none_or(|position| position == saved.start),
            Recording::Mines(_) => true,
        };
        let matches = same_start
            && self.flags.iter().all(|flag| suits(&recording, play.lend(), flag, settings));
        self.position.take_if(|_| matches);
        matches.then_some(play)
    }
}

fn suits(recording: &Recording, play: PlayRef, flag: &Setting, settings: &Settings) -> bool {
    match (recording, flag) {
        (Recording::Mines(saved), Setting::MineFieldLevel(_) | Setting::DeviceLevel(_)) => {
            saved.size == MinesPlay::new(saved.edition, settings, 0).field().size()
        }
        (
            Recording::Mines(saved),
            Setting::MineFieldFirstDig(rule) | Setting::DeviceFirstDig(rule),
        ) => saved.first_dig == *rule,
        (_, Setting::Stones(stones)) => {
            matches!(play, Play::Kalah(play) if play.stones().map(u32::from) == Some(stones.get()))
        }
        (Recording::Kalah(saved), Setting::Computer(on)) => saved.opponent.is_some() == *on,
        (Recording::Kalah(saved), Setting::Opponent(level)) => saved.opponent == Some(*level),
        (Recording::Kalah(saved), Setting::PcFirst(_)) => {
            saved.opponent.is_none() || saved.start.turn() == Side::Top
        }
        (Recording::Kalah(saved), Setting::Rule(rule)) => saved.rule == *rule,
        _ => true,
    }
}
