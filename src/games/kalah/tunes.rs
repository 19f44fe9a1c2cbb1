//! What the PC speaker plays.

use crate::games::Note;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// A stone falls in a pit.
    Stone,
    /// A stone falls in a mancala.
    Stored,
    ExtraTurn,
    Capture,
    /// The last stones go home.
    Sweep,
    Refused,
    Win,
    Draw,
    Loss,
}

// Equal temperament, to the nearest hertz. The tunes share C major, so that any may follow another.
const REST: u16 = 0;
const G2: u16 = 98;
const C3: u16 = 131;
const C4: u16 = 262;
const D4: u16 = 294;
const E_FLAT4: u16 = 311;
const G4: u16 = 392;
const C5: u16 = 523;
const D5: u16 = 587;
const E5: u16 = 659;
const G5: u16 = 784;
const A5: u16 = 880;
const C6: u16 = 1047;
const E6: u16 = 1319;

/// Each note is a pitch and its milliseconds.
macro_rules! tune {
    ($($hz:ident $ms:literal),+) => { &[$(Note { hz: $hz, ms: $ms }),+] };
}

impl Cue {
    /// The speaker has one voice, so a new tune cuts off the last.
    pub const fn tune(self) -> &'static [Note] {
        match self {
            // Heard hundreds of times a game, so short and low.
            Self::Stone => tune![C5 25],
            Self::Stored => tune![G5 35],
            Self::ExtraTurn => tune![G5 50, REST 20, G5 50, C6 120],
            Self::Capture => tune![E6 45, C6 45, G5 45, E5 45, G5 45, C6 45, E6 110],
            Self::Sweep => tune![C5 60, D5 60, E5 60, G5 60, A5 60, C6 90],
            Self::Refused => tune![C3 70, REST 20, G2 130],
            Self::Win => tune![G4 100, C5 100, E5 100, G5 180, REST 30, E5 100, G5 100, C6 400],
            Self::Draw => tune![C5 140, G4 140, D5 140, G4 140, C5 300],
            Self::Loss => tune![G4 220, REST 30, E_FLAT4 220, REST 30, D4 220, REST 30, C4 480],
        }
    }
}
