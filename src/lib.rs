//! Pithead: a cabinet for three period games.
//!
//! The library offers the two engines, [`mines`] and [`kalah`], and [`run`], which is the whole
//! program. `docs/architecture.md` describes the layers between them.

mod cabinet;
mod choice;
mod cli;
mod gfx;
mod host;
mod input;
pub mod kalah;
pub mod mines;
mod play;
mod runner;
mod screens;
mod store;
mod time;

pub use choice::UnknownName;
pub use cli::run;
