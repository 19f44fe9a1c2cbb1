//! When a game is saved, and whether its save vouches for its clock.
//!
//! A save made while the clock runs misses whatever thinking follows it, so a game that comes back
//! from one after a kill sets no best time. A save made on a pause misses nothing.

use crate::time::Ticks;

/// A fast player makes several moves a second, and flash memory wears with each write.
const BETWEEN_SAVES: Ticks = Ticks::from_seconds(1);

#[derive(Debug, Clone, Copy, Default)]
pub struct Autosave {
    saved: Saved,
    /// The game has changed since it was last saved.
    changed: bool,
    /// In the cabinet's time.
    not_before: Ticks,
}

/// How the game was last saved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Saved {
    #[default]
    Never,
    /// It came from a save, and the player has not gone on with it.
    Earlier,
    /// With a clock that has run on since.
    Running,
    /// With the clock just where it is.
    Paused,
}

impl Autosave {
    pub fn of_saved_game() -> Self {
        Self { saved: Saved::Earlier, ..Self::default() }
    }

    pub fn is_saved(self) -> bool {
        self.saved != Saved::Never
    }

    /// Whether there is anything of the game to lose.
    pub fn has_progress(self) -> bool {
        self.changed || self.is_saved()
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }

    pub fn due(self) -> Option<Ticks> {
        self.changed.then_some(self.not_before)
    }

    /// Says whether a game whose clock runs has to be saved now.
    pub fn run(&mut self, now: Ticks) -> bool {
        let is_resumed = matches!(self.saved, Saved::Earlier | Saved::Paused);
        let is_due = self.due().is_some_and(|due| now >= due);
        if is_due {
            self.not_before = now + BETWEEN_SAVES;
        }
        self.save_if(is_resumed || is_due, Saved::Running)
    }

    /// Says whether a game whose clock stands has to be saved.
    pub fn pause(&mut self) -> bool {
        self.save_if(self.changed || self.saved == Saved::Running, Saved::Paused)
    }

    /// Says whether a game that is being left has to be saved. One that was played here always is,
    /// since another copy of the program may have given it up.
    pub fn leave(&mut self) -> bool {
        self.pause() || self.saved == Saved::Paused
    }

    fn save_if(&mut self, is_needed: bool, saved: Saved) -> bool {
        if is_needed {
            (self.saved, self.changed) = (saved, false);
        }
        is_needed
    }
}
