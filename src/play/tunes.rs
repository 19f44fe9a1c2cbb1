//! What the PC speaker plays.

/// A square wave, or a rest if `hz` is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Note {
    pub hz: u16,
    pub ms: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Stone,
    ExtraTurn,
    Capture,
    Refused,
    Win,
    Draw,
    Loss,
}

macro_rules! tune {
    ($($hz:expr, $ms:expr);+) => { &[$(Note { hz: $hz, ms: $ms }),+] };
}

impl Cue {
    /// The speaker has one voice, so a new tune cuts off the last.
    pub const fn tune(self) -> &'static [Note] {
        match self {
            Self::Stone => tune![880, 30],
            Self::ExtraTurn => tune![784, 60; 1047, 90],
            Self::Capture => tune![1319, 50; 1047, 50; 784, 50; 1568, 90],
            Self::Refused => tune![110, 140],
            Self::Win => tune![523, 110; 659, 110; 784, 110; 1047, 330],
            Self::Draw => tune![523, 140; 0, 40; 523, 260],
            Self::Loss => tune![392, 180; 330, 180; 262, 400],
        }
    }
}
