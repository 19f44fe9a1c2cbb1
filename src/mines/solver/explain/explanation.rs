//! A hint's argument as data, from which a screen makes its words and its marks.

use crate::mines::Square;

/// Why a square is the one to dig, in steps that a person can follow.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Explanation {
    /// The square to dig. It is not the advice's own if another has a simpler argument.
    pub square: Square,
    /// Every square that the argument proves safe, `square` among them. Empty for a guess.
    pub safe: Vec<Square>,
    pub argument: Argument,
    /// The covered squares that the argument takes as mines, in reading order. The solver sees no
    /// flags, so it is for the caller to pass over those that the player has flagged.
    pub mines: Vec<KnownMine>,
}

/// A number, less the known mines that it touches.
///
/// Where `needs` is less than `shows`: "The {shows} already has {shows - needs}, so it needs
/// {needs} more."
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Clue {
    pub at: Square,
    pub shows: u8,
    /// How many mines are among `squares`.
    pub needs: u8,
    /// Its covered neighbours that are not known mines, in reading order.
    pub squares: Vec<Square>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Argument {
    /// "The {shows} already touches its {shows} mines, so its other squares are safe." It may be 0.
    Satisfied(Clue),
    /// "The {inner.shows} needs {inner.needs} in the shared squares. That is all that the
    /// {outer.shows} needs, so its other squares are safe." The shared squares are all of `inner`'s.
    Subset { inner: Clue, outer: Clue },
    /// "The {more.shows} needs {more.needs} and has only {more.needs - fewer.needs} squares of its
    /// own, so at least {fewer.needs} must be in the shared squares. That is all that the
    /// {fewer.shows} needs, so its other squares are safe."
    Overlap { more: Clue, fewer: Clue },
    /// "The {middle.shows} needs 2 mines in three squares. One in the square that all three numbers
    /// share would satisfy both its neighbours, and leave no place for the second. So the outer two
    /// are mines, and the neighbours' other squares are safe." Each of `ends` needs 1.
    OneTwoOne { middle: Clue, ends: [Clue; 2] },
    /// "{mines_left} mines are left. These numbers share no square and need {needs + needs ...},
    /// which is all of them, so the other squares are all safe." With no `clues`, `mines_left` is 0:
    /// "Every mine is accounted for, so the other squares are safe."
    Count { mines_left: u16, clues: Vec<Clue> },
    /// "There is no short argument: every way to satisfy these {numbers.len()} numbers leaves this
    /// square safe." With `mines_left`: "... with the {mines_left} mines that are left ...", and
    /// then there may be any count of `numbers`, even none.
    Exhaustive { numbers: Vec<Square>, mines_left: Option<u16> },
    /// "Nothing is safe. This is the best guess, with a {risk} chance of a mine." Where
    /// `least_risk` is lower: "A {least_risk} square is safer, but this one has better prospects."
    Guess { risk: f64, least_risk: f64 },
}

/// A covered square that is certainly a mine.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct KnownMine {
    pub at: Square,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Cause {
    /// "The {shows} has only {shows} covered squares, so they are all mines."
    Number { at: Square, shows: u8 },
    /// "These {len} numbers together force this mine." There are at least two, and they need
    /// nothing else.
    Numbers(Vec<Square>),
}

/// What players call a row of numbers that stand side by side, by the mines that each still needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// `1-1`, `1-2` or `1-2-1`.
    pub name: &'static str,
    /// The field shows higher numbers: "Less the known mines, this is the {name} pattern."
    pub is_reduced: bool,
}

impl Argument {
    /// The numbers to mark.
    pub fn numbers(&self) -> Vec<Square> {
        match self {
            Self::Exhaustive { numbers, .. } => numbers.clone(),
            _ => self.clues().iter().map(|clue| clue.at).collect(),
        }
    }

    /// The numbers whose needs the argument spells out.
    pub fn clues(&self) -> Vec<&Clue> {
        match self {
            Self::Satisfied(clue) => vec![clue],
            Self::Subset { inner, outer } => vec![inner, outer],
            Self::Overlap { more, fewer } => vec![fewer, more],
            Self::OneTwoOne { middle, ends: [first, last] } => vec![first, middle, last],
            Self::Count { clues, .. } => clues.iter().collect(),
            Self::Exhaustive { .. } | Self::Guess { .. } => Vec::new(),
        }
    }

    /// The squares that all of two or more clues have in common.
    pub fn shared(&self) -> Vec<Square> {
        let clues = self.clues();
        let [first, others @ ..] = clues.as_slice() else { return Vec::new() };
        let is_shared = |square: &Square| {
            !others.is_empty() && others.iter().all(|clue| clue.squares.contains(square))
        };
        first.squares.iter().copied().filter(is_shared).collect()
    }

    pub fn pattern(&self) -> Option<Pattern> {
        let clues = self.clues();
        let name = match self {
            Self::Subset { inner, .. } if inner.needs == 1 => "1-1",
            Self::Overlap { more, .. } if more.needs == 2 => "1-2",
            Self::OneTwoOne { .. } => "1-2-1",
            _ => return None,
        };
        let steps = |a: Square, b: Square| a.col.abs_diff(b.col) + a.row.abs_diff(b.row);
        let side_by_side = clues.windows(2).all(|pair| steps(pair[0].at, pair[1].at) == 1);
        let is_reduced = clues.iter().any(|clue| clue.needs < clue.shows);
        side_by_side.then_some(Pattern { name, is_reduced })
    }
}
