//! Where plays come from: the saved games, a given start, and a run of seeds.

use crate::kalah::{Position, Side};
use crate::mines::{BoardCode, FirstDig};
use crate::play::figures::board_code;
use crate::play::{
    Clicks, Corrupt, Game, GameId, Header, KalahPlay, MinesRecording, Play, Recording, Setting,
    Settings, Setup,
};
use crate::time::Ticks;

/// The games of one run have seeds this far apart, so a saved game shows which `--seed` it came from.
const SEED_STEP: u64 = 1 << 40;

/// A start that the player has chosen.
#[derive(Debug, Clone, PartialEq)]
pub enum Given {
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
}

#[derive(Default)]
pub struct Supply {
    /// The next game's.
    pub seed: u64,
    /// The next game's. A host starts it at random, whatever the seed.
    pub id: u64,
    /// The player chose the seed, and so could know every board.
    pub practice: bool,
    /// A script's games count even from a given position.
    pub positions_count: bool,
    /// Unfinished games that no screen has in hand, with the one played last at the end.
    pub saved: Vec<Recording>,
    /// What the command line asked of the game that it named, until that is opened.
    pub wish: Option<Wish>,
}

pub struct Wish {
    pub game: Game,
    /// A saved game has to match these.
    pub flags: Vec<Setting>,
    pub given: Option<Given>,
}

impl Supply {
    /// Leaves out the saved games that did not come from this seed.
    pub fn keep_to_seed(&mut self) {
        let seed = self.seed;
        self.saved.retain(|game| game.header().seed.wrapping_sub(seed).is_multiple_of(SEED_STEP));
    }

    fn next_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = seed.wrapping_add(SEED_STEP);
        seed
    }

    fn next_id(&mut self) -> GameId {
        self.id = self.id.wrapping_add(1);
        GameId(self.id)
    }

    pub(super) fn new_play(
        &mut self,
        game: Game,
        given: Option<&Given>,
        settings: &Settings,
        now: Ticks,
    ) -> Play {
        let header = Header::new(game, self.next_id(), self.next_seed());
        let is_known = match given {
            Some(Given::Position(_)) => !self.positions_count,
            given => given.is_some(),
        };
        let header = Header { practice: self.practice || is_known, ..header };
        given.map_or_else(|| Play::new(header, settings), |given| given.play(header, settings, now))
    }

    /// The start that was given for this screen, and the game that it played last of those that
    /// the command line allows.
    pub(super) fn take_saved(
        &mut self,
        game: Game,
        settings: &Settings,
    ) -> (Option<Given>, Option<Play>) {
        let wish = self.wish.take_if(|wish| wish.game == game);
        let allowed = |saved: &Recording| {
            saved.game() == game && wish.as_ref().is_none_or(|wish| wish.allows(saved, settings))
        };
        let saved = self.saved.iter().rposition(allowed).map(|place| self.saved.remove(place));
        let play = saved.and_then(|saved| Play::restore(&saved, Ticks::ZERO).ok());
        (wish.and_then(|wish| wish.given), play)
    }

    /// The saved game that a new one of this setup takes the place of.
    pub(super) fn take_replaced(&mut self, setup: Setup) -> Option<Recording> {
        let place = self.saved.iter().rposition(|saved| saved.setup() == setup)?;
        Some(self.saved.remove(place))
    }
}

impl Wish {
    fn allows(&self, saved: &Recording, settings: &Settings) -> bool {
        let same_start = match (&self.given, saved.setup()) {
            (Some(Given::Known(known)), _) => return has_same_mines(known, saved),
            (Some(Given::Position(given)), Setup::Kalah(.., start)) => *given == start,
            (given, _) => given.is_none(),
        };
        let asked = Setup::of_new_game(self.game, settings);
        same_start && self.flags.iter().all(|flag| agree_on(flag, saved.setup(), asked))
    }
}

fn has_same_mines(one: &Recording, other: &Recording) -> bool {
    matches!((one, other), (Recording::Mines(one), Recording::Mines(other))
        if one.size == other.size && one.mines == other.mines)
}

/// Whether a saved game is like the one that was asked for, in what this flag decides.
fn agree_on(flag: &Setting, saved: Setup, asked: Setup) -> bool {
    match (saved, asked) {
        (Setup::Mines(_, size, first_dig), Setup::Mines(_, asked_size, asked_dig)) => match flag {
            Setting::MineFieldLevel(_) | Setting::DeviceLevel(_) => size == asked_size,
            Setting::MineFieldFirstDig(_) | Setting::DeviceFirstDig(_) => first_dig == asked_dig,
            _ => true,
        },
        (Setup::Kalah(_, rule, opponent, start), _) => match *flag {
            Setting::Stones(stones) => {
                Position::opening(stones.get() as u8, start.turn()) == Ok(start)
            }
            Setting::Computer(on) => opponent.is_some() == on,
            Setting::Opponent(level) => opponent == Some(level),
            Setting::PcFirst(_) => opponent.is_none() || start.turn() == Side::Top,
            Setting::Rule(asked) => rule == asked,
            _ => true,
        },
        (Setup::Mines(..), Setup::Kalah(..)) => false,
    }
}
