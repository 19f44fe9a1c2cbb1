//! Shows the cabinet's picture and pointer in the window.

use anyhow::{Context, Result};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::cursor::SystemPointer;
use super::pointer::{Devices, Surroundings};
use super::setup;
use super::sink::Textures;
use super::window::Window;
use crate::cabinet::{Cabinet, Cursor, Frames, Purpose};
use crate::render::cursor::Shape;
use crate::render::{Painter, Projection};
use crate::settings::{Rotation, Settings};

pub struct Display<'a> {
    /// First, since a cursor must be freed before the video driver is.
    pointer: SystemPointer,
    pub window: Window<'a>,
    is_console: bool,
    purpose: Purpose,
    frames: Frames,
    /// `None` while the window's contents are not known.
    painter: Option<Painter>,
}

impl<'a> Display<'a> {
    pub fn open(
        sdl: &Sdl,
        video: &VideoSubsystem,
        cabinet: &Cabinet,
        textures: &'a Textures,
    ) -> Result<Self> {
        Ok(Self {
            pointer: SystemPointer::new(sdl.mouse()),
            window: Window::open(video, cabinet, textures)?,
            is_console: setup::is_console(video),
            purpose: Purpose::Window,
            frames: Frames::default(),
            painter: None,
        })
    }

    pub fn surroundings(&self, cabinet: &Cabinet, devices: Devices) -> Surroundings {
        let (layout, density) = (Projection::of(cabinet).upright, self.window.density());
        Surroundings { layout, density, is_steered: self.pointer.is_captured(), devices }
    }

    /// The window has lost what was painted in it.
    pub fn forget(&mut self) {
        self.painter = None;
    }

    /// Draws a frame and presents what is new in it. Says whether anything was.
    pub fn show(&mut self, cabinet: &Cabinet, pump: &EventPump) -> Result<bool> {
        let (projection, purpose) = (Projection::of(cabinet), self.purpose);
        cabinet.picture().draw(&mut self.frames, purpose);
        self.purpose = self.show_cursor(cabinet);
        if self.purpose != purpose {
            cabinet.picture().draw(&mut self.frames, self.purpose);
        }
        let (painter, parts) = Painter::follow(&mut self.painter, &self.frames, &projection);
        if !parts.is_empty() {
            self.window.sink.present(painter, &parts, pump).context("cannot show the picture")?;
        }
        Ok(!parts.is_empty())
    }

    /// Has the system show the pointer if it can, and says what the frames are then drawn for.
    fn show_cursor(&mut self, cabinet: &Cabinet) -> Purpose {
        // A turned picture that fills the display is on a turned monitor, which the system knows
        // nothing of. A touch panel may pose as a mouse, and that gives places and not travel.
        let Settings { rotate, touch, pointer, .. } = *cabinet.settings();
        let is_turned = rotate != Rotation::Upright && self.window.is_fullscreen();
        self.pointer.capture(is_turned && pointer && !touch);
        // A console's cursor ignores its hot spot, and may be missing with no error to say so.
        let has_cursor = !self.is_console && !self.pointer.is_captured();
        let mut shape = Shape::of(cabinet, &self.frames.screen, self.window.density());
        if !has_cursor {
            shape.cursor = Cursor::Hidden;
        }
        if self.pointer.show(shape) && has_cursor {
            Purpose::Window
        } else {
            Purpose::WindowWithoutCursor
        }
    }
}
