//! Pithead: a cabinet for three period games.
//!
//! The library offers the two engines, [`mines`] and [`kalah`], and [`run`], which is the whole
//! program. `docs/architecture.md` describes the layers between them.

mod choice;
mod cli;
pub mod kalah;
pub mod mines;

pub use choice::UnknownName;
pub use cli::run;
