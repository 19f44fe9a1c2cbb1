//! What drives the cabinet: a window, or a script. One runner performs the effects for both.

pub mod gif;
mod runner;
pub mod script;
pub mod sdl;
mod worker;

pub use runner::{Output, Runner};
