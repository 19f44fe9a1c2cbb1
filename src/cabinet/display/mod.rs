//! The display, and where the game and the panel go on it.

mod arrangement;
mod true_size;

pub use arrangement::{Arrangement, Display, Showing, Side, usual_panel};
pub use true_size::TRUE_SIZE_MARGIN;
