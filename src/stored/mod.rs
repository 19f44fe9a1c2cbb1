//! The types that files hold: games as data, and the records.
//!
//! They are stored as they stand, so changing one makes a new format version. A file has to say
//! which game it holds, so `list.rs` names the games.

mod figures;
mod header;
mod initials;
mod kalah;
mod levels;
mod list;
mod mines;
mod recording;
mod records;

pub use figures::MinesFigures;
pub use header::{GameId, Header};
pub use initials::Initials;
pub use kalah::KalahRecording;
pub use levels::{CustomPart, CustomSize, DeviceLevel, MineFieldLevel, MinesLevel};
pub use list::{Category, Contest, Details, Game, Recording, Setup, Step};
pub use mines::{Clicks, MinesRecording};
pub use recording::{Corrupt, Ending, Timed, apply_again};
pub use records::{GameResult, KalahKey, MinesKey, Records, Score, Tally, Verdict};
