//! A window's pixels in memory, for pictures and GIFs.

use image::RgbImage;

use super::Projection;
use super::painter::{self, Painter, Pixel};
use crate::cabinet::{Cabinet, Frames, Purpose};
use crate::gfx::{Point, Rect, Rgb};

#[derive(Default)]
pub struct Canvas {
    bounds: Rect,
    pixels: Vec<Pixel>,
    painter: Option<Painter>,
}

impl Canvas {
    /// Paints what a window would show, with the pointer. Gives the part that may have changed.
    pub fn show_window(&mut self, cabinet: &Cabinet) -> Option<Rect> {
        let mut frames = Frames::default();
        cabinet.picture().draw(&mut frames, Purpose::WindowWithPointer);
        self.show(&frames, &Projection::of(cabinet))
    }

    /// Gives the part that may have changed.
    pub fn show(&mut self, frames: &Frames, projection: &Projection) -> Option<Rect> {
        self.bounds = projection.upright.window();
        self.pixels.resize(self.bounds.area() as usize, Pixel::default());
        let (painter, parts) = Painter::follow(&mut self.painter, frames, projection);
        let pitch = self.bounds.w as usize * size_of::<Pixel>();
        for &part in &parts {
            let corner = &mut self.pixels[(part.y * self.bounds.w + part.x) as usize..];
            painter.paint(part, corner.as_flattened_mut(), pitch);
        }
        parts.into_iter().reduce(Rect::union)
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// It is black outside.
    pub fn colour(&self, at: Point) -> Rgb {
        match self.bounds.contains(at) {
            true => painter::rgb(self.pixels[(at.y * self.bounds.w + at.x) as usize]),
            false => Rgb::default(),
        }
    }

    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.bounds.w as u32, self.bounds.h as u32, |x, y| {
            self.colour(Point::new(x as i32, y as i32)).into()
        })
    }
}
