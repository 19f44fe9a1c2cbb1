//! Mancala! (DOS, 1997).

use super::{Context, Event, Request, Screen, Spot};
use crate::gfx::{Format, Frame};
use crate::play::*;

pub struct Mancala {
    play: KalahPlay,
}

impl Mancala {
    pub fn new(play: KalahPlay) -> Self {
        Self { play }
    }
}

impl Screen for Mancala {
    fn format(&self) -> Format {
        Format::VGA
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
        Some(Play::Kalah(&self.play))
    }
    fn play_mut(&mut self) -> Option<PlayMut<'_>> {
        Some(Play::Kalah(&mut self.play))
    }
}
