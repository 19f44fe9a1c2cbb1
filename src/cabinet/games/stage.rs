//! A screen with its own time.

use super::autosave::Autosave;
use super::command::ReplayCommand;
use super::supply::{Given, Supply};
use crate::cabinet::listing::listing;
use crate::cabinet::view::{Shared, Status};
use crate::play::{Play, PlayRef, Recording, Settings, Setup, StoreRequest};
use crate::screens::{Screen, ScreenId};
use crate::time::{Ticks, earliest};

/// Who makes the moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    /// A layer makes them from a recording, and runs the screen's time.
    Replay,
    /// The player is being taught, and nothing is kept.
    Lesson,
    /// Attract mode plays, and nothing is kept.
    Demo,
}

pub struct Stage {
    id: ScreenId,
    role: Role,
    pub(super) screen: Box<dyn Screen>,
    /// It runs only while the screen is in front and not paused.
    pub(super) now: Ticks,
    pub(super) origin: Origin,
    pub(super) autosave: Autosave,
}

/// How the present play came to be.
#[derive(Default)]
pub(super) struct Origin {
    /// What a new game would have been at the time. If that changes, the player has changed level.
    pub setup: Option<Setup>,
    pub given: Option<Given>,
    /// It is a new game, and the player has yet to make its first move.
    pub is_fresh: bool,
    /// It is among the saved games already, so replacing it does not give it up.
    pub is_kept: bool,
    /// Its moves, if a change of level brought it back. Until it has more, another may pass it by.
    pub came_back_with: Option<usize>,
}

impl Stage {
    /// A shelf has no play.
    pub(super) fn new(id: ScreenId, role: Role, play: Option<Play>) -> Self {
        Self {
            id,
            role,
            screen: listing(id).build.around(play),
            now: Ticks::ZERO,
            origin: Origin::default(),
            autosave: Autosave::default(),
        }
    }

    /// A screen with its saved game, if there is one, and otherwise with a new game.
    pub(super) fn open(id: ScreenId, role: Role, supply: &mut Supply, settings: &Settings) -> Self {
        let ScreenId::Game(game) = id else { return Self::new(id, role, None) };
        let (given, saved) = supply.take_saved(game, settings);
        let autosave =
            if saved.is_some() { Autosave::of_saved_game() } else { Autosave::default() };
        let is_fresh = saved.is_none();
        let play =
            saved.unwrap_or_else(|| supply.new_play(game, given.as_ref(), settings, Ticks::ZERO));
        let setup = Some(Setup::of_new_game(game, settings));
        let origin = Origin { setup, given, is_fresh, ..Origin::default() };
        Self { origin, autosave, ..Self::new(id, role, Some(play)) }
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
                if let Ok(play) = Play::restore(recording, self.now) {
                    self.replace_play(play);
                }
            }
            ReplayCommand::Run(span) => self.run(span, shared, status),
            ReplayCommand::Skip(span) => self.now += span,
            ReplayCommand::Make(step) => {
                self.screen.play_mut().into_iter().for_each(|play| play.make(step, self.now));
            }
            ReplayCommand::PointOut(target) => self.screen.point_out(target),
        }
    }

    pub(super) fn assist(&mut self, shared: &Shared) {
        self.screen.play_mut().into_iter().for_each(|play| play.finish_animation(self.now));
        if self.screen.play().is_some_and(|play| !play.is_over()) {
            self.screen.play_mut().into_iter().for_each(|play| play.header().assisted = true);
            self.note_change(shared);
        }
    }

    /// A kiosk saves records and nothing else.
    pub(super) fn note_change(&mut self, shared: &Shared) {
        if !shared.kiosk && self.screen.play().is_some_and(|play| !play.is_over()) {
            self.autosave.note_change();
        }
    }

    /// Saves its game with the clock stopped.
    pub(super) fn put_away(&mut self) -> Option<StoreRequest> {
        let header = self.screen.play_mut().filter(|_| self.autosave.is_behind())?.header();
        header.pauses = header.pauses.saturating_add(1);
        self.autosave.paused(self.recording()?)
    }

    /// Gives the screen another play, which starts at the screen's present time.
    pub(super) fn replace_play(&mut self, play: Play) {
        if let Some(old) = self.screen.play_mut() {
            old.replace(play);
            self.screen.restart();
        }
    }
}

/// What the store is told of a game that is given up, if it had begun.
pub(super) fn abandonment(play: PlayRef, now: Ticks, shared: &Shared) -> Option<StoreRequest> {
    let (result, recording) = (play.result(), play.recording(now));
    (!play.is_over() && recording.length() > 0)
        .then(|| StoreRequest::End { result, recording: (!shared.kiosk).then_some(recording) })
}
