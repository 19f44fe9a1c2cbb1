//! A screen with its own time.

use super::Source;
use super::listing::{Build, listing};
use super::shelf::Shelf;
use crate::play::{Game, Play, Settings};
use crate::screens::device::DeviceShelf;
use crate::screens::{Screen, ScreenId};
use crate::time::Ticks;

pub struct Stage {
    pub id: ScreenId,
    pub screen: Box<dyn Screen>,
    /// It runs only while the screen is shown and not paused.
    pub now: Ticks,
    /// The store holds a save of this game, which must go when the game does.
    pub is_saved: bool,
}

impl Stage {
    /// `play` is asked for a play only if the screen is a game's.
    pub fn new(id: ScreenId, play: impl FnOnce(Game) -> Play) -> Self {
        let screen: Box<dyn Screen> = match id {
            ScreenId::Shelf => Box::new(Shelf::new()),
            ScreenId::DeviceShelf => Box::new(DeviceShelf::new()),
            ScreenId::Game(game) => match (listing(game).build, play(game)) {
                (Build::Mines(build), Play::Mines(play)) => build(play),
                (Build::Kalah(build), Play::Kalah(play)) => build(play),
                _ => unreachable!("a game keeps to one engine"),
            },
        };
        Self { id, screen, now: Ticks::ZERO, is_saved: false }
    }

    /// A screen with its saved game, if there is one, and otherwise with a new game.
    pub fn open(id: ScreenId, source: &mut Source, settings: &Settings) -> Self {
        let mut is_saved = false;
        let stage = Self::new(id, |game| {
            let saved = source.saved_play(game, settings);
            is_saved = saved.is_some();
            saved.unwrap_or_else(|| source.new_play(game, settings))
        });
        Self { is_saved, ..stage }
    }

    pub fn game(&self) -> Option<Game> {
        match self.id {
            ScreenId::Game(game) => Some(game),
            ScreenId::Shelf | ScreenId::DeviceShelf => None,
        }
    }

    /// Gives the screen another play, which starts at the screen's present time.
    pub fn replace_play(&mut self, play: Play) {
        if let Some(old) = self.screen.play_mut() {
            old.replace(play);
            self.screen.restart();
        }
    }
}
