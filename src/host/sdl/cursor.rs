//! A screen's pointer as a colour cursor, which the system moves and so cannot lag.

use sdl2::mouse::{self, MouseUtil, SystemCursor};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

use crate::cabinet::Cursor;
use crate::gfx::{Extent, Frame, Point, Pointer, Rect, Rgb};
use crate::play::Rotation;
use crate::render::{Layout, Pixel, opaque};

/// The side of the cursor plane that every graphics chip has, which is all that a console can use.
const CONSOLE_SIDE: i32 = 64;

/// Everything that decides how the cursor looks.
#[derive(Clone, PartialEq)]
pub struct Shape {
    cursor: Cursor,
    palette: [Rgb; 256],
    /// The cursor's pixels to each of the screen's. It is whole even at `fit`, to stay sharp.
    block: Point,
    rotation: Rotation,
}

impl Shape {
    /// `scale` is the picture's, in the points that a cursor is measured in.
    pub fn new(cursor: Cursor, frame: &Frame, scale: f32, rotation: Rotation) -> Self {
        let side = (scale.round() as i32).max(1);
        let block = Point::new(side, side * frame.format().pixel_height);
        Self { cursor, palette: *frame.palette(), block, rotation }
    }

    fn draw(&self, Pointer { sprite, tip }: &Pointer) -> Image {
        let size = Extent::new(sprite.width() * self.block.x, sprite.height() * self.block.y);
        let whole = Rect::new(0, 0, sprite.width(), sprite.height());
        let layout = Layout::placed(whole, Rect::new(0, 0, size.w, size.h), size, self.rotation);
        let size = self.rotation.turn(size);
        let points = (0..size.h).flat_map(|y| (0..size.w).map(move |x| Point::new(x, y)));
        let colour = |pen| opaque(self.palette[usize::from(pen)]);
        let pixels = points.map(|at| sprite.pen(layout.locate(at)).map_or([0; 4], colour));
        Image { size, pixels: pixels.collect(), tip: layout.cover(Rect::at(*tip, 1, 1)).origin() }
    }
}

struct Image {
    size: Extent,
    pixels: Vec<Pixel>,
    tip: Point,
}

impl Image {
    fn into_cursor(mut self) -> Result<mouse::Cursor, String> {
        let (w, h, format) = (self.size.w as u32, self.size.h as u32, PixelFormatEnum::ARGB8888);
        let pitch = w * size_of::<Pixel>() as u32;
        let surface = Surface::from_data(self.pixels.as_flattened_mut(), w, h, pitch, format)?;
        mouse::Cursor::from_surface(surface, self.tip.x, self.tip.y)
    }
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
                Some(shape.draw(pointer)).filter(fits).and_then(|image| image.into_cursor().ok())
            }
        };
        made.iter().for_each(mouse::Cursor::set);
        self.mouse.show_cursor(made.is_some() || shape.cursor == Cursor::System);
        (self.shape, self.made) = (Some(shape), made);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Format, Sprite};

    fn drawn(scale: f32, rotation: Rotation) -> (Vec<String>, Point) {
        let sprite = Sprite::from_fn(2, 2, |at| (at.x <= at.y).then_some(1));
        let shape = Shape::new(Cursor::System, &Frame::new(Format::PAL_HIRES), scale, rotation);
        let image = shape.draw(&Pointer { sprite, tip: Point::new(1, 1) });
        let sign = |pixel: &Pixel| if *pixel == [0; 4] { '.' } else { '#' };
        let rows = image.pixels.chunks(image.size.w as usize);
        (rows.map(|row| row.iter().map(sign).collect()).collect(), image.tip)
    }

    #[test]
    fn the_cursor_has_the_pictures_scale_and_tall_pixels() {
        let (rows, tip) = drawn(1.6, Rotation::Upright);
        assert_eq!(rows, [["##.."; 4], ["####"; 4]].concat());
        assert_eq!(tip, Point::new(2, 4));
    }

    #[test]
    fn the_cursor_turns_with_the_picture() {
        let (rows, tip) = drawn(0.9, Rotation::Right);
        assert_eq!(rows, ["####", "##.."]);
        assert_eq!(tip, Point::new(0, 1));
    }
}
