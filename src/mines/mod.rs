//! The Minesweeper engine: rules, dealers and the solver.
//!
//! [`deal`] makes a [`Layout`] of mines, and a [`Field`] plays it by the rules. The solver sees only
//! a [`View`] of the uncovered numbers: [`Odds::of`] gives each square's exact chance of a mine, and
//! [`advise`] also says what to dig and why.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use pithead::mines::{Field, FirstDig, Move, Outcome, Size, advise, deal};
//!
//! let size: Size = "16x16/40".parse()?;
//! let dealt = deal(size, FirstDig::NoGuess, size.centre(), 1993, &AtomicBool::new(false));
//! let mut field = Field::new(size);
//! field.lay(dealt.layout);
//! field.apply(Move::Dig(size.centre()));
//!
//! // On a no-guess field, some square is always certain to be safe.
//! while field.outcome().is_none() {
//!     let advice = advise(&field.view())?;
//!     assert_eq!(advice.odds.chance(advice.dig), Some(0.0));
//!     field.apply(Move::Dig(advice.dig));
//! }
//! assert_eq!(field.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod board_code;
mod cells;
pub(crate) mod daily;
mod deal;
mod field;
mod layout;
mod no_guess;
mod position;
mod size;
mod solver;
#[cfg(test)]
pub(crate) mod testing;
mod three_bv;
mod view;

pub use autoplay::autoplay;
pub use deal::{Deal, FirstDig, deal};
pub use field::{Face, Field, Mark, Move, Outcome};
pub use layout::{Layout, LayoutError};
pub use size::{Size, SizeError, Square};
pub use solver::{Advice, Odds, Reason, Unsolvable, advise};
pub use view::View;

pub(crate) use board_code::BoardCode;
pub(crate) use position::PositionReader;
pub(crate) use solver::{
    Argument, Cause, Clue, Explanation, Guess, GuessKind, Guesses, KnownMine, dug_by, explain,
    guesses,
};
pub(crate) use three_bv::ThreeBv;
