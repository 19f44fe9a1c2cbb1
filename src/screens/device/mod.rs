//! The handheld.

use super::{Context, Event, Request, Screen, Spot};
use crate::gfx::{Format, Frame};
use crate::play::*;

pub struct DeviceShelf {}

impl DeviceShelf {
    pub fn new() -> Self {
        Self {}
    }
}

impl Screen for DeviceShelf {
    fn format(&self) -> Format {
        Format::HANDHELD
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
}

pub struct DeviceMines {
    play: MinesPlay,
}

impl DeviceMines {
    pub fn new(play: MinesPlay) -> Self {
        Self { play }
    }
}

impl Screen for DeviceMines {
    fn format(&self) -> Format {
        Format::HANDHELD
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

pub struct DeviceMancala {
    play: KalahPlay,
}

impl DeviceMancala {
    pub fn new(play: KalahPlay) -> Self {
        Self { play }
    }
}

impl Screen for DeviceMancala {
    fn format(&self) -> Format {
        Format::HANDHELD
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
