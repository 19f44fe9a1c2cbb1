//! The handheld: its shelf, its Minesweeper, and a Mancala in the same style.

mod chrome;
mod controls;
mod help;
mod mancala;
mod mines;
mod page;
mod paint;
mod palette;
mod shelf;

pub use mancala::DeviceMancala;
pub use mines::DeviceMines;
pub use shelf::DeviceShelf;
