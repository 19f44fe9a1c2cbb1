//! MineField (Amiga, 1993).

use super::{Context, Event, Request, Screen, Spot};
use crate::gfx::{Format, Frame};
use crate::play::*;

pub struct MineField {
    play: MinesPlay,
}

impl MineField {
    pub fn new(play: MinesPlay) -> Self {
        Self { play }
    }
}

impl Screen for MineField {
    fn format(&self) -> Format {
        Format::PAL_HIRES
    }
    fn draw(&self, frame: &mut Frame, _: &Context) {
        frame.fill(frame.bounds(), 0);
    }
    fn targets(&self, _: &Context) -> Vec<Spot> {
        Vec::new()
    }
    fn handle(&mut self, _: Event, _: &Context, requests: &mut Vec<Request>) {
        requests.push(Request::Leave);
    }
    fn play(&self) -> Option<PlayRef<'_>> {
        Some(Play::Mines(&self.play))
    }
    fn play_mut(&mut self) -> Option<PlayMut<'_>> {
        Some(Play::Mines(&mut self.play))
    }
}
