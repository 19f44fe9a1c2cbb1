//! Scripts: a language for driving the cabinet, and the driver that speaks it.

mod driver;
mod error;
mod gestures;
mod keys;
mod line;
mod listening;
mod pictures;
mod recording;
mod show;
mod targets;
mod viewer;

pub use driver::Driver;
pub use error::{Fault, ScriptError};
pub use line::Line;
pub use show::Show;
