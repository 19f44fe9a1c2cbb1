//! Waits for SDL's events, and makes inputs of them and of the controllers' changes.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::controllers::Controllers;
use super::echo::Echoes;
use super::keyboard::Keyboard;
use super::pointer::{Devices, Pointer, Surroundings};
use super::{console, setup, warn};
use crate::input::Input;
use crate::runner::controller::POLL_EVERY;

pub struct Listener {
    pub pump: EventPump,
    pub devices: Devices,
    /// Where SDL cannot sleep until an event comes, it would look for one every millisecond.
    can_block: bool,
    is_wayland: bool,
    keyboard: Keyboard,
    pointer: Pointer,
    controllers: Option<Controllers>,
    echoes: Echoes,
}

/// The window system has gone, and nothing more can be shown or heard.
#[derive(Debug, thiserror::Error)]
#[error("the compositor has gone, and the window with it")]
pub struct DisplayLost;

impl Listener {
    pub fn new(sdl: &Sdl, video: &VideoSubsystem) -> Result<Self> {
        let driver = video.current_video_driver();
        Ok(Self {
            pump: sdl.event_pump().map_err(Error::msg)?,
            devices: if setup::is_console(video) { Devices::CONSOLE } else { Devices::DESKTOP },
            can_block: matches!(driver, "x11" | "wayland" | "windows" | "cocoa"),
            is_wayland: driver == "wayland",
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            controllers: None,
            echoes: Echoes::default(),
        })
    }

    /// `mappings` is the player's file of them, which need not exist.
    pub fn look_for_controllers(&mut self, sdl: &Sdl, mappings: Option<&Path>) {
        let none = |cause| warn(format_args!("no controllers: {cause}"));
        self.controllers = Controllers::new(sdl, mappings).map_err(none).ok();
    }

    /// Sleeps for at most this long, and gives the events that have come.
    pub fn wait(&mut self, most: Duration) -> Result<Vec<Event>, DisplayLost> {
        let polls = self.controllers.as_ref().is_some_and(Controllers::is_any);
        let most = if polls { most.min(POLL_EVERY) } else { most };
        let first = if self.can_block {
            self.pump.wait_event_timeout(most.as_micros().div_ceil(1000) as u32)
        } else {
            self.nap(most)
        };
        let mut events = Vec::new();
        // After a lost compositor, some versions of SDL never stop sending `Quit`.
        for event in first.into_iter().chain(self.pump.poll_iter()) {
            if self.is_wayland && is_unexplained_quit(&event, &events) {
                return Err(DisplayLost);
            }
            events.push(event);
        }
        console::place_presses(&mut events, self.devices.mouse);
        Ok(events)
    }

    /// Looks for an event as often as controllers are polled.
    fn nap(&mut self, most: Duration) -> Option<Event> {
        let start = Instant::now();
        loop {
            let (event, left) = (self.pump.poll_event(), most.saturating_sub(start.elapsed()));
            if event.is_some() || left.is_zero() {
                return event;
            }
            thread::sleep(left.min(POLL_EVERY));
        }
    }

    /// It comes before [`Listener::translate`], so that a button wins over the key that echoes it.
    pub fn poll_controllers(&mut self, now: Duration) -> Vec<Input> {
        let polled = self.controllers.as_mut().map(Controllers::poll).unwrap_or_default();
        self.without_echoes(polled, now)
    }

    /// Whether a joystick has been given a plain mapping since this was last asked.
    pub fn has_guessed_a_mapping(&mut self) -> bool {
        self.controllers.as_mut().is_some_and(Controllers::take_guess)
    }

    pub fn translate(&mut self, event: &Event, around: &Surroundings, now: Duration) -> Vec<Input> {
        let mut inputs = self.pointer.translate(event, around);
        inputs.extend(self.keyboard.translate(event).or_else(|| window_input(event)));
        self.without_echoes(inputs, now)
    }

    fn without_echoes(&mut self, mut inputs: Vec<Input>, now: Duration) -> Vec<Input> {
        inputs.retain(|&input| !self.echoes.is_echo(input, now));
        inputs
    }
}

/// Before SDL 2.0.22 the close button sends `Quit` too, just after its own event.
fn is_unexplained_quit(event: &Event, before: &[Event]) -> bool {
    let was_closed = matches!(before, [.., Event::Window { win_event: WindowEvent::Close, .. }]);
    matches!(event, Event::Quit { .. }) && !was_closed
}

fn window_input(event: &Event) -> Option<Input> {
    match event {
        Event::Window { win_event, .. } => match win_event {
            WindowEvent::FocusGained => Some(Input::Focus(true)),
            WindowEvent::FocusLost | WindowEvent::Minimized => Some(Input::Focus(false)),
            WindowEvent::Close => Some(Input::Close),
            _ => None,
        },
        Event::Quit { .. } => Some(Input::Close),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quit_that_follows_the_close_button_is_no_lost_compositor() {
        let quit = Event::Quit { timestamp: 0 };
        let close = Event::Window { timestamp: 0, window_id: 1, win_event: WindowEvent::Close };
        assert!(is_unexplained_quit(&quit, &[]) && !is_unexplained_quit(&quit, &[close]));
    }
}
