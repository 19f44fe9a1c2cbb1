//! The handheld: its shelf, its Minesweeper, a Mancala in the same style, and a viewer.

mod chrome;
mod controls;
mod help;
pub(super) mod mancala;
pub(super) mod mines;
mod page;
mod paint;
mod palette;
pub(super) mod shelf;
pub(super) mod viewer;

pub use viewer::{Viewer, ViewerNews};
