//! Shows the cabinet's picture and pointer in the window.

use anyhow::{Context, Result};
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::cursor::{Shape, SystemPointer};
use super::events::Surroundings;
use super::painter::Painter;
use super::setup;
use super::sink::Textures;
use super::window::Window;
use crate::cabinet::{Cabinet, Purpose};
use crate::gfx::{Format, Frame};

pub struct Display<'a> {
    /// First, since a cursor must be freed before the video driver is.
    pointer: SystemPointer,
    pub window: Window<'a>,
    frame: Frame,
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
            frame: Frame::new(cabinet.picture().format()),
            painter: None,
        })
    }

    /// The format of the last frame.
    pub fn format(&self) -> Format {
        self.frame.format()
    }

    pub fn surroundings(&self, cabinet: &Cabinet) -> Surroundings {
        Surroundings { layout: self.window.layout(cabinet), density: self.window.density() }
    }

    /// The window has lost what was painted in it.
    pub fn forget(&mut self) {
        self.painter = None;
    }

    /// Draws a frame and presents what is new in it. Says whether anything was.
    pub fn show(&mut self, cabinet: &Cabinet, pump: &EventPump) -> Result<bool> {
        let Surroundings { layout, density } = self.surroundings(cabinet);
        let (filter, rotation) = (cabinet.settings().filter, cabinet.settings().rotate);
        let purpose = self.purpose();
        cabinet.picture().draw(&mut self.frame, purpose);
        let scale = layout.columns.pitch() / density;
        self.pointer.show(Shape::new(cabinet.picture().cursor(), &self.frame, scale, rotation));
        if self.purpose() != purpose {
            let purpose = self.purpose();
            cabinet.picture().draw(&mut self.frame, purpose);
        }
        let changed = self.painter.as_mut().map(|old| old.update(&self.frame, &layout, filter));
        let parts = changed.unwrap_or_else(|| vec![layout.window()]);
        let painter =
            self.painter.get_or_insert_with(|| Painter::new(&self.frame, &layout, filter));
        if !parts.is_empty() {
            self.window.sink.present(painter, &parts, pump).context("cannot show the picture")?;
        }
        Ok(!parts.is_empty())
    }

    fn purpose(&self) -> Purpose {
        if self.pointer.has_failed() { Purpose::WindowWithPointer } else { Purpose::Window }
    }
}
