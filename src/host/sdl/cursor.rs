//! A screen's pointer as a colour cursor, which the system moves and so cannot lag.

use sdl2::mouse::{self, MouseUtil, SystemCursor};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use crate::cabinet::Cursor;
use crate::render::Pixel;
use crate::render::cursor::{Image, Shape};

/// The side of the cursor plane that every graphics chip has, which is all that a console can use.
const CONSOLE_SIDE: i32 = 64;

fn sdl_cursor(mut image: Image) -> Result<mouse::Cursor, String> {
    let (w, h, format) = (image.size.w as u32, image.size.h as u32, PixelFormatEnum::ARGB8888);
    let pitch = w * size_of::<Pixel>() as u32;
    let surface = Surface::from_data(image.pixels.as_flattened_mut(), w, h, pitch, format)?;
    mouse::Cursor::from_surface(surface, image.tip.x, image.tip.y)
}

pub struct SystemPointer {
    mouse: MouseUtil,
    on_console: bool,
    shape: Option<Shape>,
    /// SDL shows it only while it lives.
    made: Option<mouse::Cursor>,
}

impl SystemPointer {
    pub fn new(mouse: MouseUtil, on_console: bool) -> Self {
        Self { mouse, on_console, shape: None, made: None }
    }

    /// Whether the system could not show the screen's pointer, so that the frame must.
    pub fn has_failed(&self) -> bool {
        let is_own = |shape: &Shape| matches!(shape.cursor, Cursor::Own(_));
        self.made.is_none() && self.shape.as_ref().is_some_and(is_own)
    }

    pub fn show(&mut self, shape: Shape) {
        if self.shape.as_ref() == Some(&shape) {
            return;
        }
        let fits =
            |image: &Image| !self.on_console || image.size.w.max(image.size.h) <= CONSOLE_SIDE;
        let made = match shape.cursor {
            Cursor::Hidden => None,
            Cursor::System => mouse::Cursor::from_system(SystemCursor::Arrow).ok(),
            Cursor::Own(pointer) => {
                Some(shape.draw(pointer)).filter(fits).and_then(|image| sdl_cursor(image).ok())
            }
        };
        made.iter().for_each(mouse::Cursor::set);
        self.mouse.show_cursor(made.is_some() || shape.cursor == Cursor::System);
        (self.shape, self.made) = (Some(shape), made);
    }
}
