//! Kalah, the Mancala game with six pits a side: its rules, an exact solver and computer players.
//!
//! A [`Position`] holds the stones and plays moves. A [`Solver`] gives the result of perfect play,
//! and [`reply`] chooses the computer's move at some [`Level`].
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use pithead::kalah::{Level, Pit, Position, Resources, Rule, Side, Solver, reply};
//!
//! let rule = Rule::EmptyCapture;
//! let mut position = Position::opening(3, Side::Bottom)?;
//!
//! // Three stones from the fourth pit end in the mancala, which earns another turn.
//! let sowing = position.sow(Pit::Fourth, rule).expect("the pit holds stones");
//! assert!(sowing.extra_turn);
//! assert_eq!(position.to_string(), "3,3,3,0,4,4,1/3,3,3,3,3,3,0");
//!
//! // It is a mistake all the same: with perfect play from here, the bottom side loses by two.
//! let mut solver = Solver::new(rule, Resources { threads: 1.try_into()?, bytes: 64 << 20 })?;
//! assert_eq!(solver.solve(position, &|_| true)?.value, -2);
//!
//! // The computer plays both sides to the end.
//! let (seed, stop) = (1997, AtomicBool::new(false));
//! while let Some(pit) = reply(position, rule, Level::Master, seed, &stop) {
//!     position.sow(pit, rule);
//! }
//! assert_eq!(position.lead(Side::Bottom), -2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appraisal;
mod assessment;
mod board;
pub(crate) mod book;
pub(crate) mod daily;
mod lines;
mod master;
mod motive;
mod opponent;
mod position;
mod rules;
pub(crate) mod solver;

pub(crate) use appraisal::{Appraisal, Goal, appraise, prove};
pub(crate) use assessment::{Assessment, Depth, assess};
pub use board::{Hole, Pit, Side};
pub(crate) use lines::lines;
pub(crate) use motive::{Motive, exposed, motive};
pub use opponent::{Level, reply};
pub use position::{Position, PositionError};
pub use rules::{Capture, Rule, Sowing};
pub use solver::{Progress, Resources, Solution, SolveError, Solver, Watch};
