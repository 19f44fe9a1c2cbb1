//! The Minesweeper engine: rules, dealers and the solver.

mod autoplay;
mod board_code;
mod cells;
mod deal;
mod field;
mod layout;
mod no_guess;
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

pub(crate) use board_code::{BoardCode, BoardCodeError};
pub(crate) use three_bv::ThreeBv;
