//! Shows the cabinet's picture and pointer on the page's canvas.

use std::io::Cursor as Buffer;

use image::RgbaImage;
use image::codecs::png::PngEncoder;

use super::bridge::Call;
use crate::cabinet::{Cabinet, Cursor, Display, Frames, Purpose};
use crate::gfx::{Extent, Rect};
use crate::render::cursor::{Image, Shape};
use crate::render::{Painter, Pixel, Projection};

pub struct Canvas {
    /// In physical pixels, so that the browser never scales the picture.
    size: Extent,
    density: f32,
    frames: Frames,
    /// `None` while the canvas is blank.
    painter: Option<Painter>,
    cursor: Option<Shape>,
}

impl Canvas {
    pub fn blank(size: Extent, density: f32) -> Self {
        Self { size, density, frames: Frames::default(), painter: None, cursor: None }
    }

    pub fn room(&self, cabinet: &Cabinet) -> Display {
        Display {
            density: self.density,
            ..Display::whole(cabinet.settings().rotate.turn(self.size))
        }
    }

    /// Draws a frame and paints what is new in it.
    pub fn show(&mut self, cabinet: &Cabinet) {
        let projection = Projection::of(cabinet);
        cabinet.picture().draw(&mut self.frames, Purpose::Window);
        let (painter, parts) = Painter::follow(&mut self.painter, &self.frames, &projection);
        for part @ Rect { x, y, w, h } in parts {
            let mut pixels = vec![Pixel::default(); part.area() as usize];
            painter.paint(part, pixels.as_flattened_mut(), w as usize * size_of::<Pixel>());
            Call::Paint { x, y, w, h }.send(&rgba(pixels));
        }
        let shape = Shape::of(cabinet, &self.frames.screen, self.density);
        if self.cursor.as_ref() != Some(&shape) {
            show_cursor(self.cursor.insert(shape));
        }
    }
}

fn show_cursor(shape: &Shape) {
    match shape.cursor {
        Cursor::Hidden => Call::Cursor("none").tell(),
        Cursor::System => Call::Cursor("default").tell(),
        Cursor::Own(pointer) => {
            let Image { size, pixels, tip } = shape.draw(pointer);
            let mut png = Buffer::new(Vec::new());
            let image = RgbaImage::from_raw(size.w as u32, size.h as u32, rgba(pixels));
            if image
                .is_some_and(|image| image.write_with_encoder(PngEncoder::new(&mut png)).is_ok())
            {
                Call::CursorImage { x: tip.x, y: tip.y }.send(png.get_ref());
            }
        }
    }
}

fn rgba(mut pixels: Vec<Pixel>) -> Vec<u8> {
    for pixel in &mut pixels {
        *pixel = u32::from_ne_bytes(*pixel).rotate_left(u8::BITS).to_be_bytes();
    }
    pixels.into_flattened()
}
