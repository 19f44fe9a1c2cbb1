//! The handheld's backlight and its sounds.

mod backlight;
mod sounds;

pub use backlight::{SHUT_DOWN, START_UP};
pub use sounds::SOUNDS;
