//! A screen with its own time.

use super::autosave::Autosave;
use super::supply::{Given, Supply};
use crate::cabinet::listing::listing;
use crate::play::{Play, Settings, Setup};
use crate::screens::{Screen, ScreenId};
use crate::time::Ticks;

/// Who makes the moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    /// A layer makes them from a recording, and runs the screen's time.
    Replay,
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
        let play = saved.unwrap_or_else(|| supply.new_play(game, given.as_ref(), settings));
        let origin = Origin { setup: Some(Setup::of_new_game(game, settings)), given, is_fresh };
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

    /// Gives the screen another play, which starts at the screen's present time.
    pub(super) fn replace_play(&mut self, play: Play) {
        if let Some(old) = self.screen.play_mut() {
            old.replace(play);
            self.screen.restart();
        }
    }
}
