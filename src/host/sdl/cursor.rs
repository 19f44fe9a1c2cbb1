//! A screen's pointer as a colour cursor, which the system moves and so cannot lag.

use sdl2::mouse::{self, MouseUtil, SystemCursor};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use crate::cabinet::Cursor;
use crate::render::Pixel;
use crate::render::cursor::{Image, Shape};

fn sdl_cursor(mut image: Image) -> Result<mouse::Cursor, String> {
    let (w, h, format) = (image.size.w as u32, image.size.h as u32, PixelFormatEnum::ARGB8888);
    let pitch = w * size_of::<Pixel>() as u32;
    let surface = Surface::from_data(image.pixels.as_flattened_mut(), w, h, pitch, format)?;
    mouse::Cursor::from_surface(surface, image.tip.x, image.tip.y)
}

pub struct SystemPointer {
    mouse: MouseUtil,
    shape: Option<Shape>,
    /// SDL shows it only while it lives.
    made: Option<mouse::Cursor>,
}

impl SystemPointer {
    pub fn new(mouse: MouseUtil) -> Self {
        Self { mouse, shape: None, made: None }
    }

    /// Says whether the system shows it as it should be. If not, the frame must.
    pub fn show(&mut self, shape: Shape) -> bool {
        let is_own = matches!(shape.cursor, Cursor::Own(_));
        if self.shape.as_ref() != Some(&shape) {
            let made = match shape.cursor {
                Cursor::Hidden => None,
                Cursor::System => mouse::Cursor::from_system(SystemCursor::Arrow).ok(),
                Cursor::Own(pointer) => sdl_cursor(shape.draw(pointer)).ok(),
            };
            made.iter().for_each(mouse::Cursor::set);
            self.mouse.show_cursor(made.is_some() || shape.cursor == Cursor::System);
            (self.shape, self.made) = (Some(shape), made);
        }
        self.made.is_some() || !is_own
    }

    /// While it is captured the mouse gives only its travel, and the system shows no cursor.
    pub fn capture(&self, on: bool) {
        if self.is_captured() != on {
            self.mouse.set_relative_mouse_mode(on);
        }
    }

    pub fn is_captured(&self) -> bool {
        self.mouse.relative_mouse_mode()
    }
}
