//! Shows the cabinet's picture and pointer in the window.

use anyhow::{Context, Result};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::cursor::SystemPointer;
use super::events::Surroundings;
use super::setup;
use super::sink::Textures;
use super::window::Window;
use crate::cabinet::{Cabinet, Frames, Purpose};
use crate::render::cursor::Shape;
use crate::render::{Painter, Projection};

pub struct Display<'a> {
    /// First, since a cursor must be freed before the video driver is.
    pointer: SystemPointer,
    pub window: Window<'a>,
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
            pointer: SystemPointer::new(sdl.mouse(), setup::is_console(video)),
            window: Window::open(video, cabinet, textures)?,
            frames: Frames::default(),
            painter: None,
        })
    }

    pub fn surroundings(&self, cabinet: &Cabinet) -> Surroundings {
        Surroundings { layout: Projection::of(cabinet).upright, density: self.window.density() }
    }

    /// The window has lost what was painted in it.
    pub fn forget(&mut self) {
        self.painter = None;
    }

    /// Draws a frame and presents what is new in it. Says whether anything was.
    pub fn show(&mut self, cabinet: &Cabinet, pump: &EventPump) -> Result<bool> {
        let (projection, purpose) = (Projection::of(cabinet), self.purpose());
        cabinet.picture().draw(&mut self.frames, purpose);
        self.pointer.show(Shape::of(cabinet, &self.frames.screen, self.window.density()));
        if self.purpose() != purpose {
            let purpose = self.purpose();
            cabinet.picture().draw(&mut self.frames, purpose);
        }
        let changed = self.painter.as_mut().map(|old| old.update(&self.frames, &projection));
        let parts = changed.unwrap_or_else(|| vec![projection.upright.window()]);
        let painter = self.painter.get_or_insert_with(|| Painter::new(&self.frames, &projection));
        if !parts.is_empty() {
            self.window.sink.present(painter, &parts, pump).context("cannot show the picture")?;
        }
        Ok(!parts.is_empty())
    }

    fn purpose(&self) -> Purpose {
        if self.pointer.has_failed() { Purpose::WindowWithPointer } else { Purpose::Window }
    }
}
