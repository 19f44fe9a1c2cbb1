//! What drives the cabinet on a desktop: a window or a script, with threads, files and signals.

pub mod feed;
pub mod gif;
pub mod script;
pub mod sdl;
pub mod signals;
pub mod storage;
mod worker;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

/// Wakes a window's loop from another thread.
type Waker = Arc<dyn Fn() + Send + Sync>;

/// Whether a file's name is `-`, which stands for standard input or output.
pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// For trouble that the game plays on through, even once its terminal is gone.
pub fn warn(trouble: impl Display) {
    let _ = writeln!(io::stderr(), "pithead: {trouble}");
}
