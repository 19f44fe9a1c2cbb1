//! The handheld: its shelf, its Minesweeper, a Mancala in the same style, and a viewer.

mod chrome;
mod controls;
mod help;
mod mancala;
mod mines;
mod page;
mod paint;
mod palette;
mod shelf;
mod viewer;

pub use mancala::DeviceMancala;
pub use mines::DeviceMines;
pub use shelf::DeviceShelf;
pub use viewer::{Slide, Slot, Stream, Viewer};
