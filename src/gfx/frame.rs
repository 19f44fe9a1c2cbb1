//! A picture of palette indices.

use image::RgbImage;

use super::{Extent, Photo, Point, Rect};

/// A palette index.
pub type Pen = u8;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A colour that is written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// How many pens, from 0, a screen may use. The rest are the cabinet's.
pub const SCREEN_PENS: usize = 192;

/// The shape of a screen's picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Format {
    pub width: i32,
    pub height: i32,
    /// How many times as tall as wide a pixel is shown.
    pub pixel_height: i32,
}

impl Format {
    pub const PAL_HIRES: Self = Self { width: 640, height: 256, pixel_height: 2 };
    pub const VGA: Self = Self { width: 640, height: 480, pixel_height: 1 };
    pub const HANDHELD: Self = Self { width: 240, height: 135, pixel_height: 1 };

    pub const fn bounds(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The size of a part of the screen at 1x, where a tall pixel takes two rows.
    pub const fn natural(self, part: Rect) -> Extent {
        Extent::new(part.w, part.h * self.pixel_height)
    }
}

/// Everything drawn is clipped to the frame.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    format: Format,
    pens: Vec<Pen>,
    palette: [Rgb; 256],
    /// It is shown in place of the pens.
    photo: Option<Photo>,
}

impl Frame {
    pub fn new(format: Format) -> Self {
        let pens = vec![0; (format.width * format.height) as usize];
        Self { format, pens, palette: [[0; 3]; 256], photo: None }
    }

    /// Makes it a blank frame of this format, unless it has pens in that format already.
    pub fn reshape(&mut self, format: Format) {
        if self.format != format || self.photo.is_some() {
            *self = Self::new(format);
        }
    }

    /// Hides the pens behind a photo, until the next [`Frame::reshape`].
    pub fn show_photo(&mut self, photo: Photo) {
        self.reshape(photo.format());
        self.photo = Some(photo);
    }

    pub fn photo(&self) -> Option<&Photo> {
        self.photo.as_ref()
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn bounds(&self) -> Rect {
        self.format.bounds()
    }

    pub fn palette(&self) -> &[Rgb; 256] {
        &self.palette
    }

    /// Gives `colours` to the pens from `first` on.
    pub fn set_palette(&mut self, first: Pen, colours: &[Rgb]) {
        self.palette[usize::from(first)..][..colours.len()].copy_from_slice(colours);
    }

    /// Every pixel, a row at a time.
    pub fn pens(&self) -> &[Pen] {
        &self.pens
    }

    /// The rows of the part of `rect` that is inside the frame, each with its leftmost point.
    pub fn rows_mut(&mut self, rect: Rect) -> impl Iterator<Item = (Point, &mut [Pen])> {
        let seen = Some(rect.overlap(self.bounds())).filter(|seen| !seen.is_empty());
        let seen = seen.unwrap_or_default();
        let rows = self.pens.chunks_exact_mut(self.format.width as usize).skip(seen.y as usize);
        (seen.y..seen.bottom()).zip(rows).map(move |(y, row)| {
            (Point::new(seen.x, y), &mut row[seen.x as usize..seen.right() as usize])
        })
    }

    pub fn plot(&mut self, at: Point, pen: Pen) {
        if self.bounds().contains(at) {
            self.pens[(at.y * self.format.width + at.x) as usize] = pen;
        }
    }

    pub fn fill(&mut self, rect: Rect, pen: Pen) {
        self.rows_mut(rect).for_each(|(_, row)| row.fill(pen));
    }

    /// A line of one pixel just inside `rect`.
    pub fn outline(&mut self, rect: Rect, pen: Pen) {
        self.border(rect, 1, 1, pen);
    }

    /// A line just inside `rect`, `sides` pixels thick at the sides and `ends` at top and bottom.
    pub fn border(&mut self, rect: Rect, sides: i32, ends: i32, pen: Pen) {
        self.fill(Rect { h: ends, ..rect }, pen);
        self.fill(Rect { y: rect.bottom() - ends, h: ends, ..rect }, pen);
        self.fill(Rect { w: sides, ..rect }, pen);
        self.fill(Rect { x: rect.right() - sides, w: sides, ..rect }, pen);
    }

    /// Replaces each pixel of `rect` by what `paint` makes of its place and its pen.
    pub fn repaint(&mut self, rect: Rect, mut paint: impl FnMut(Point, Pen) -> Pen) {
        for (start, row) in self.rows_mut(rect) {
            for (dx, pen) in (0..).zip(row) {
                *pen = paint(start.shifted(dx, 0), *pen);
            }
        }
    }

    /// The picture in true colour, with square pixels.
    pub fn to_image(&self) -> RgbImage {
        let Format { width, height, pixel_height } = self.format;
        RgbImage::from_fn(width as u32, (height * pixel_height) as u32, |x, y| {
            let place = (y / pixel_height as u32 * width as u32 + x) as usize;
            match &self.photo {
                Some(photo) => photo.pixels()[place].rgb().into(),
                None => self.palette[usize::from(self.pens[place])].into(),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TINY: Format = Format { width: 3, height: 2, pixel_height: 2 };

    #[test]
    fn drawing_is_clipped_on_every_side() {
        let mut frame = Frame::new(TINY);
        frame.fill(Rect::new(-5, -5, 6, 6), 1);
        frame.fill(Rect::new(2, 1, 9, 9), 2);
        frame.fill(Rect::new(7, 0, 2, 2), 3);
        frame.fill(Rect::new(1, 0, -1, 2), 4);
        frame.plot(Point::new(3, 0), 5);
        assert_eq!(frame.pens(), [1, 0, 0, 0, 0, 2]);
    }

    #[test]
    fn tall_pixels_double_the_lines_of_an_image() {
        let mut frame = Frame::new(TINY);
        frame.set_palette(1, &[[9, 8, 7]]);
        frame.plot(Point::new(2, 1), 1);
        let image = frame.to_image();
        let column: Vec<_> = (0..image.height()).map(|y| image[(2, y)].0).collect();
        assert_eq!(column, [[0; 3], [0; 3], [9, 8, 7], [9, 8, 7]]);
    }
}
