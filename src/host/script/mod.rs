//! Scripts: a language for driving the cabinet, and the driver that speaks it.

mod driver;
mod keys;
mod line;
mod show;
mod targets;

pub use driver::{Driver, ScriptError};
pub use line::Line;
pub use show::Show;
