//! When a game is saved, and whether its save vouches for its clock.
//!
//! A save made while the clock runs misses whatever thinking follows it, so a game that comes back
//! from one after a kill sets no best time. A save made on a pause misses nothing.

use crate::play::{PlayRef, Recording, StoreRequest};
use crate::time::Ticks;

/// A fast player makes several moves a second, and flash memory wears with each write.
const BETWEEN_SAVES: Ticks = Ticks::from_seconds(1);

#[derive(Debug, Clone, Copy, Default)]
pub struct Autosave {
    stored: Stored,
    /// The game has changed since it was last saved.
    changed: bool,
    /// In the cabinet's time.
    not_before: Ticks,
}

/// What the store holds of this game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Stored {
    #[default]
    Nothing,
    /// A save that the clock has run past.
    Running,
    /// A save with the clock just where it is.
    Paused,
}

impl Autosave {
    pub fn of_saved_game() -> Self {
        Self { stored: Stored::Paused, ..Self::default() }
    }

    pub fn is_stored(self) -> bool {
        self.stored != Stored::Nothing
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }

    pub fn due(self) -> Option<Ticks> {
        self.changed.then_some(self.not_before)
    }

    /// The next request for a game whose clock runs. `screen_time` is that of the play.
    pub fn running(
        &mut self,
        play: PlayRef,
        screen_time: Ticks,
        now: Ticks,
    ) -> Option<StoreRequest> {
        if self.stored == Stored::Paused {
            self.stored = Stored::Running;
            return Some(StoreRequest::Resume {
                id: play.header().id,
                pauses: play.header().pauses,
            });
        }
        self.due().filter(|&due| now >= due)?;
        self.not_before = now + BETWEEN_SAVES;
        let mut recording = play.recording(screen_time);
        recording.header_mut().untimed = true;
        self.save(recording, Stored::Running)
    }

    /// Whether a game whose clock stands has to be saved.
    pub fn is_behind(self) -> bool {
        self.changed || self.stored == Stored::Running
    }

    /// Saves a game whose clock stands, and whose header has counted this pause.
    pub fn paused(&mut self, recording: Recording) -> Option<StoreRequest> {
        self.save(recording, Stored::Paused)
    }

    fn save(&mut self, recording: Recording, stored: Stored) -> Option<StoreRequest> {
        self.changed = false;
        if recording.length() == 0 {
            let was_stored = std::mem::take(&mut self.stored) != Stored::Nothing;
            return was_stored.then(|| StoreRequest::Discard(recording.header().id));
        }
        self.stored = stored;
        Some(StoreRequest::Save(recording))
    }
}
