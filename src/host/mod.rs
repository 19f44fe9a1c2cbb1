//! What drives the cabinet: a window, or a script. One runner performs the effects for both.

mod runner;
pub mod script;
mod worker;

pub use runner::{Output, Runner};
