//! A screen with its own time.

use super::autosave::Autosave;
use crate::cabinet::state::{ReplayCommand, Role, Shared, Status};
use crate::games::{Play, restore};
use crate::screens::{Screen, ScreenId};
use crate::stored::{Header, Recording, Setup};
use crate::time::{Ticks, earliest};

pub struct Stage {
    id: ScreenId,
    role: Role,
    pub(super) screen: Box<dyn Screen>,
    /// It runs only while the screen is in front and not paused.
    pub(super) now: Ticks,
    /// Only the player's games have one.
    pub(super) origin: Option<Origin>,
    pub(super) autosave: Autosave,
}

/// How the present game came to the screen, which decides what `New game` does with it.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// The level of the player's own game: of this one, or of the one that waits behind a guest.
    pub own_level: Setup,
    /// The level that the options named at the time.
    pub chosen_level: Setup,
    /// A change of level brought it back, and until the player moves, another may pass it by.
    pub is_passing: bool,
}

impl Stage {
    /// A shelf has no play.
    pub(super) fn new(id: ScreenId, role: Role, play: Option<Box<dyn Play>>) -> Self {
        Self {
            id,
            role,
            screen: (id.listing().build)(play),
            now: Ticks::ZERO,
            origin: None,
            autosave: Autosave::default(),
        }
    }

    pub fn id(&self) -> ScreenId {
        self.id
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screen.as_ref()
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn recording(&self) -> Option<Recording> {
        Some(self.screen.play()?.recording(self.now))
    }

    /// How long until the screen or its play needs waking.
    pub(super) fn due(&self, shared: &Shared, status: Status) -> Option<Ticks> {
        let play = self.screen.play().and_then(|play| play.due(self.now));
        earliest([self.screen.due(&shared.context(status, self.now)), play]).map(|at| at - self.now)
    }

    pub(super) fn run(&mut self, span: Ticks, shared: &Shared, status: Status) {
        let screen_due = self.screen.due(&shared.context(status, self.now));
        self.now += span;
        if !status.is_live() {
            return;
        }
        if let Some(play) = self.screen.play_mut() {
            play.wake(self.now, &shared.settings);
        }
        if screen_due.is_some_and(|due| due <= self.now) {
            self.screen.wake(&shared.context(status, self.now));
        }
    }

    pub(super) fn obey(&mut self, command: &ReplayCommand, shared: &Shared, status: Status) {
        match *command {
            ReplayCommand::Seek(ref recording) => {
                if let Ok(play) = restore(recording, self.now) {
                    self.replace_play(play);
                }
            }
            ReplayCommand::Run(span) => self.run(span, shared, status),
            ReplayCommand::Skip(span) => self.now += span,
            ReplayCommand::Make(step) => {
                self.screen.play_mut().into_iter().for_each(|play| play.repeat(step, self.now));
            }
            ReplayCommand::PointOut(target) => self.screen.point_out(target),
        }
    }

    pub(super) fn assist(&mut self) {
        self.screen.play_mut().into_iter().for_each(|play| play.hurry(self.now));
        if self.screen.play().is_some_and(|play| !play.is_over()) {
            self.edit_header(|header| header.assisted = true);
            self.note_change();
        }
    }

    pub(super) fn set_tap_flags(&mut self, flags: bool) {
        self.edit_header(|header| header.tap_flags = flags);
        if self.screen.play().is_some_and(|play| !play.is_over()) {
            self.note_change();
        }
    }

    pub(super) fn edit_header(&mut self, edit: impl FnOnce(&mut Header)) {
        if let Some(play) = self.screen.play_mut() {
            edit(play.header_mut());
        }
    }

    /// The game is newer than its save.
    pub(super) fn note_change(&mut self) {
        if self.role == Role::Player {
            self.edit_header(|header| header.revision = header.revision.saturating_add(1));
            // The computer's opening alone is nothing to lose.
            if self.autosave.is_saved() || self.screen.play().is_some_and(|play| play.has_moved()) {
                self.autosave.note_change();
            }
        }
    }

    /// Gives the screen another play, which starts at the screen's present time.
    pub(super) fn replace_play(&mut self, play: Box<dyn Play>) {
        if let Some(old) = self.screen.play_mut() {
            old.replace(play);
            self.screen.restart();
        }
    }
}
