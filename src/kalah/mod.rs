//! The Kalah engine: rules, the solver and the computer's levels.

mod board;
mod opponent;
mod position;
mod rules;
mod solver;

pub use board::{Hole, Pit, Side};
pub(crate) use opponent::{Appraisal, appraise};
pub use opponent::{Level, reply};
pub use position::{Position, PositionError};
pub use rules::{Capture, Rule, Sowing};
pub use solver::{Progress, Resources, Solution, SolveError, Solver, Watch};
