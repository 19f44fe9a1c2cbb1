//! Pithead: a cabinet for three period games.
//!
//! The library offers the two engines, [`mines`] and [`kalah`], and `run`, which is the whole
//! program. `docs/architecture.md` describes the layers between them.
//!
//! `run` comes with the default feature, `desktop`. Without that the library needs neither SDL nor
//! an operating system, and builds for `wasm32-unknown-unknown`. The feature `web` adds the host that
//! `make web` puts in a browser.

#![warn(missing_docs)]
// The cabinet is built without a host too, which keeps the operating system out of it.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

mod action;
mod audio;
mod cabinet;
mod choice;
#[cfg(feature = "desktop")]
mod cli;
mod day;
mod games;
mod gfx;
mod history;
#[cfg(feature = "desktop")]
mod host;
mod input;
pub mod kalah;
mod kiosk;
mod machines;
pub mod mines;
mod preview;
mod render;
mod runner;
mod screens;
mod settings;
#[cfg(feature = "store")]
mod store;
mod stored;
mod time;
#[cfg(feature = "web")]
mod web;
mod widgets;
mod words;

pub use choice::UnknownName;
#[cfg(feature = "desktop")]
pub use cli::run;
