//! The Amiga's start-up and its sounds.

mod drawer;
mod sounds;
mod start_up;

pub use sounds::SOUNDS;
pub use start_up::START_UP;
