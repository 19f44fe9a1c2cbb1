//! The PC's start-up and its speaker.

mod start_up;

pub use start_up::START_UP;

use super::mechanics::BUTTON;
use super::sound::{Band, Sounds};

/// The speaker's small paper cone, by the figures of DOSBox Staging.
const CONE: Band = Band(120.0, 4300.0);

pub const SOUNDS: Sounds =
    Sounds { speaker: CONE, key: None, button: Some(BUTTON), bang: None, fanfare: None };
