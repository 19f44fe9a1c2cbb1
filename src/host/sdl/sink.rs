//! The two ways that painted pixels reach the display.

use std::cell::OnceCell;

use anyhow::{Context, Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::{Window, WindowContext};
use sdl2::{EventPump, hint};

use super::setup;
use crate::gfx::{Extent, Rect};
use crate::render::{Painter, Pixel};

/// A texture borrows from its creator, so that has to live outside the sink.
pub type Textures = OnceCell<TextureCreator<WindowContext>>;

pub enum Sink<'a> {
    /// Memory shared with the window system, of which only the changed parts are sent.
    Surface(Window),
    /// A texture as large as the window, of which only the changed parts are uploaded.
    Renderer {
        canvas: WindowCanvas,
        creator: &'a TextureCreator<WindowContext>,
        texture: Option<Texture<'a>>,
    },
}

impl<'a> Sink<'a> {
    /// X11 gets a surface, which starts in half the time of OpenGL and takes a seventh of the
    /// memory. Other drivers have none of their own. `SDL_RENDER_DRIVER` overrides the choice.
    pub fn new(window: Window, textures: &'a Textures) -> Result<Self> {
        let is_x11 = setup::is_x11(window.subsystem());
        let asked = hint::get("SDL_RENDER_DRIVER").filter(|name| !name.is_empty());
        let is_true_colour = window.window_pixel_format() == PixelFormatEnum::RGB888;
        if is_x11 && is_true_colour && asked.is_none_or(|name| name == "software") {
            return Ok(Self::Surface(window));
        }
        let canvas =
            window.into_canvas().present_vsync().build().context("cannot start a renderer")?;
        let creator = textures.get_or_init(|| canvas.texture_creator());
        Ok(Self::Renderer { canvas, creator, texture: None })
    }

    pub fn window(&self) -> &Window {
        match self {
            Self::Surface(window) => window,
            Self::Renderer { canvas, .. } => canvas.window(),
        }
    }

    pub fn window_mut(&mut self) -> &mut Window {
        match self {
            Self::Surface(window) => window,
            Self::Renderer { canvas, .. } => canvas.window_mut(),
        }
    }

    /// In physical pixels, of which a HiDPI display has several to each of the window's points.
    pub fn size(&self) -> Extent {
        match self {
            Self::Surface(window) => window.size().into(),
            Self::Renderer { canvas, .. } => {
                canvas.output_size().unwrap_or_else(|_| canvas.window().size()).into()
            }
        }
    }

    /// After a change of size, `parts` must be the whole window.
    pub fn present(&mut self, painter: &Painter, parts: &[Rect], pump: &EventPump) -> Result<()> {
        let size = self.size();
        match self {
            Self::Surface(window) => {
                let mut surface = window.surface(pump).map_err(Error::msg)?;
                let pitch = surface.pitch() as usize;
                surface.with_lock_mut(|bytes| {
                    for &part in parts {
                        let corner = part.y as usize * pitch + part.x as usize * size_of::<Pixel>();
                        painter.paint(part, &mut bytes[corner..], pitch);
                    }
                });
                let parts: Vec<_> = parts.iter().copied().map(to_sdl).collect();
                surface.update_window_rects(&parts).map_err(Error::msg)
            }
            Self::Renderer { canvas, creator, texture } => {
                let fits = |old: &Texture| size == (old.query().width, old.query().height).into();
                let kept = texture.take().filter(fits);
                let texture = texture.insert(kept.map_or_else(|| new_texture(creator, size), Ok)?);
                let mut bytes = Vec::new();
                for &part in parts {
                    let pitch = part.w as usize * size_of::<Pixel>();
                    bytes.resize(pitch * part.h as usize, 0);
                    painter.paint(part, &mut bytes, pitch);
                    texture.update(to_sdl(part), &bytes, pitch)?;
                }
                canvas.copy(texture, None, None).map_err(Error::msg)?;
                canvas.present();
                Ok(())
            }
        }
    }
}

fn new_texture(creator: &TextureCreator<WindowContext>, size: Extent) -> Result<Texture<'_>> {
    let (w, h) = (size.w as u32, size.h as u32);
    let mut texture = creator.create_texture_static(PixelFormatEnum::ARGB8888, w, h)?;
    // Or `SDL_RENDER_SCALE_QUALITY` in the user's environment could blur it.
    texture.set_scale_mode(ScaleMode::Nearest);
    Ok(texture)
}

fn to_sdl(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.x, rect.y, rect.w as u32, rect.h as u32)
}
