//! A screen's pointer as the image of a system's cursor.

use super::{Layout, Pixel, Projection, opaque};
use crate::cabinet::{Cabinet, Cursor};
use crate::gfx::{Extent, Frame, Point, Pointer, Rect, Rgb};
use crate::settings::Rotation;

/// Everything that decides how the cursor looks.
#[derive(Clone, PartialEq)]
pub struct Shape {
    pub cursor: Cursor,
    palette: [Rgb; 256],
    /// The cursor's pixels to each of the screen's. It is whole even at `fit`, to stay sharp.
    block: Point,
    rotation: Rotation,
}

impl Shape {
    /// `scale` is the picture's, in the points that a cursor is measured in.
    fn new(cursor: Cursor, frame: &Frame, scale: f32, rotation: Rotation) -> Self {
        let side = (scale.round() as i32).max(1);
        let block = Point::new(side, side * frame.format().pixel_height);
        Self { cursor, palette: *frame.palette(), block, rotation }
    }

    /// The cursor over a frame of the cabinet's screen. `density` is the physical pixels to a point.
    pub fn of(cabinet: &Cabinet, frame: &Frame, density: f32) -> Self {
        // In a closeup the pointer would grow as large as a square.
        let most = (cabinet.picture().arrangement().dot + 1) as f32;
        let scale = Projection::of(cabinet).screen.columns.pitch().min(most) / density;
        Self::new(cabinet.picture().cursor(), frame, scale, cabinet.settings().rotate)
    }

    pub fn draw(&self, Pointer { sprite, tip }: &Pointer) -> Image {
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

pub struct Image {
    pub size: Extent,
    pub pixels: Vec<Pixel>,
    pub tip: Point,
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
