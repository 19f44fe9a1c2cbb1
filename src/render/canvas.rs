//! A window's pixels in memory, for pictures and GIFs.

use image::RgbImage;

use super::Projection;
use super::painter::Painter;
use super::patch::{self, Pixel};
use crate::cabinet::{Cabinet, Frames, Purpose};
use crate::gfx::{Point, Rect, Rgb};
use crate::widgets::CLEAR;

#[derive(Default)]
pub struct Canvas {
    bounds: Rect,
    pixels: Vec<Pixel>,
    painter: Option<Painter>,
    /// Kept from one picture to the next, as a window keeps them.
    frames: Frames,
}

impl Canvas {
    /// Paints what a window would show, with the pointer. Gives the part that may have changed.
    pub fn show_window(&mut self, cabinet: &Cabinet) -> Option<Rect> {
        cabinet.picture().draw(&mut self.frames, Purpose::WindowWithPointer);
        self.show(&Projection::of(cabinet)).into_iter().reduce(Rect::union)
    }

    /// Paints the screen with nothing of the cabinet's over it, and gives the same.
    pub fn show_screen(&mut self, cabinet: &Cabinet, projection: &Projection) -> Option<Rect> {
        cabinet.picture().draw(&mut self.frames, Purpose::Shot);
        self.frames.cabinet.fill(self.frames.cabinet.bounds(), CLEAR);
        self.show(projection).into_iter().reduce(Rect::union)
    }

    /// Makes the next picture be painted whole, as in a window that has lost its contents.
    pub fn forget(&mut self) {
        self.painter = None;
    }

    /// Paints for a window that shows the pointer itself, and gives the parts that were painted.
    pub fn repaint(&mut self, cabinet: &Cabinet) -> Vec<Rect> {
        cabinet.picture().draw(&mut self.frames, Purpose::Window);
        self.show(&Projection::of(cabinet))
    }

    fn show(&mut self, projection: &Projection) -> Vec<Rect> {
        self.bounds = projection.upright.window();
        self.pixels.resize(self.bounds.area() as usize, Pixel::default());
        let (painter, parts) = Painter::follow(&mut self.painter, &self.frames, projection);
        let pitch = self.bounds.w as usize * size_of::<Pixel>();
        for &part in &parts {
            let corner = &mut self.pixels[(part.y * self.bounds.w + part.x) as usize..];
            painter.paint(part, corner.as_flattened_mut(), pitch);
        }
        parts
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// It is black outside.
    pub fn colour(&self, at: Point) -> Rgb {
        match self.bounds.contains(at) {
            true => patch::rgb(self.pixels[(at.y * self.bounds.w + at.x) as usize]),
            false => Rgb::default(),
        }
    }

    pub fn to_image(&self) -> RgbImage {
        RgbImage::from_fn(self.bounds.w as u32, self.bounds.h as u32, |x, y| {
            self.colour(Point::new(x as i32, y as i32)).into()
        })
    }
}
