//! Large pictures, compiled in as indexed PNGs, and the dither that shades them.

use std::io::Cursor;
use std::iter;

use png::{ColorType, Decoder};

use super::{Frame, Pen, Point, Rect, Rgb};

/// Red, green, blue and opacity.
pub type Rgba = [u8; 4];

/// How many tones lie from one pen of a ramp to the next.
pub const TONES_PER_PEN: i32 = 16;

/// Rounds a tone to a whole number of pens, up or down by Bayer's pattern.
pub fn dither(tone: i32, at: Point) -> i32 {
    // Computed, since a table would keep the loops over pixels from being vectorised.
    let (skew, row) = (at.x ^ at.y, at.y);
    let threshold = (skew & 1) << 3 | (row & 1) << 2 | (skew & 2) | (row & 2) >> 1;
    (tone + threshold) >> TONES_PER_PEN.ilog2()
}

/// A byte for each pixel: a pen, or a tone. A faulty file is a panic, which any test that draws it finds.
pub struct Painting {
    width: i32,
    pixels: Vec<u8>,
}

impl Painting {
    /// `meaning` is asked once for each colour of the file's palette, in order, since start-up has
    /// no time to look up every pixel.
    pub fn decode(png: &[u8], meaning: impl FnMut(Rgba) -> u8) -> Self {
        let mut reader = Decoder::new(Cursor::new(png)).read_info().expect("an asset is a PNG");
        let mut pixels = vec![0; reader.output_buffer_size().expect("an asset fits in memory")];
        let image = reader.next_frame(&mut pixels).expect("an asset is whole");
        assert_eq!(image.color_type, ColorType::Indexed, "an asset is saved with a palette");
        let (width, bits) = (image.width as usize, image.bit_depth as usize);
        if bits < 8 {
            let index = |row: &[u8], x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
            let rows = pixels.chunks(image.line_size);
            pixels = rows.flat_map(|row| (0..width).map(move |x| index(row, x))).collect();
        }

        let colours = reader.info().palette.as_deref().unwrap_or_default().as_chunks().0;
        let opacities = reader.info().trns.as_deref().unwrap_or_default();
        let opacities = opacities.iter().copied().chain(iter::repeat(u8::MAX));
        let colours = colours.iter().zip(opacities).map(|(&[r, g, b], alpha)| [r, g, b, alpha]);
        let mut meanings = [0; 256];
        meanings.iter_mut().zip(colours.map(meaning)).for_each(|(slot, byte)| *slot = byte);
        pixels.iter_mut().for_each(|pixel| *pixel = meanings[usize::from(*pixel)]);
        Self { width: width as i32, pixels }
    }

    /// Cuts it into pictures of one height, from the top.
    pub fn split<const PARTS: usize>(&self) -> [Self; PARTS] {
        let length = (self.bounds().h / PARTS as i32 * self.width) as usize;
        std::array::from_fn(|place| Self {
            width: self.width,
            pixels: self.pixels[place * length..][..length].to_vec(),
        })
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.pixels.len() as i32 / self.width)
    }

    /// The smallest rectangle that holds every pixel of this value.
    pub fn bounds_of(&self, value: u8) -> Option<Rect> {
        let rows = (0..).zip(self.pixels.chunks(self.width as usize));
        let runs = rows.filter(|(_, row)| row.contains(&value)).filter_map(|(y, row)| {
            let first = row.iter().position(|&pixel| pixel == value)? as i32;
            let last = row.iter().rposition(|&pixel| pixel == value)? as i32;
            Some(Rect::new(first, y, last + 1 - first, 1))
        });
        runs.reduce(Rect::union)
    }

    pub fn pixel(&self, at: Point) -> u8 {
        self.pixels[(at.y * self.width + at.x) as usize]
    }

    pub(super) fn row(&self, y: i32) -> &[u8] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    /// Copies its pens, with its top left corner `at`.
    pub fn draw(&self, frame: &mut Frame, at: Point) {
        self.rows_over(frame, at).for_each(|(_, under, row)| under.copy_from_slice(row));
    }

    /// Replaces each pen under it by what `mix` makes of the place, that pen and its own pixel.
    pub fn blend(&self, frame: &mut Frame, at: Point, mix: impl Fn(Point, Pen, u8) -> Pen) {
        for (start, under, row) in self.rows_over(frame, at) {
            for (dx, (pen, &pixel)) in (0..).zip(under.iter_mut().zip(row)) {
                *pen = mix(start.shifted(dx, 0), *pen, pixel);
            }
        }
    }

    fn rows_over<'a>(
        &self,
        frame: &'a mut Frame,
        at: Point,
    ) -> impl Iterator<Item = (Point, &'a mut [Pen], &[u8])> {
        frame.rows_mut(self.bounds().shifted(at.x, at.y)).map(move |(start, under)| {
            let row = &self.row(start.y - at.y)[(start.x - at.x) as usize..][..under.len()];
            (start, under, row)
        })
    }
}

/// The pen whose colour is most like this one, so that a paint program need not keep to the palette.
pub fn nearest_pen(palette: &[Rgb], colour: Rgb) -> Pen {
    let distance = |own: &Rgb| -> u32 {
        iter::zip(own, colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    // Nearly every colour is in the palette, and start-up is 0.2 ms shorter for trying that first.
    let exact = palette.iter().position(|&own| own == colour);
    exact.or_else(|| (0..palette.len()).min_by_key(|&pen| distance(&palette[pen]))).unwrap_or(0)
        as Pen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Format;

    #[test]
    fn a_file_may_pack_its_pixels_and_order_its_colours_as_it_likes() {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, 3, 2);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Two);
        encoder.set_palette([[0; 3], [250; 3], [3; 3]].concat());
        encoder.set_trns(vec![0]);
        encoder.write_header().unwrap().write_image_data(&[0b0001_1000, 0b1010_0100]).unwrap();
        let painting = Painting::decode(&png, |colour| match colour {
            [.., 0] => 9,
            [grey, ..] => nearest_pen(&[[0; 3], [128; 3], [255; 3]], [grey; 3]),
        });
        assert_eq!([painting.row(0), painting.row(1)], [[9, 2, 0], [0, 0, 2]]);
        assert_eq!(painting.bounds_of(2), Some(Rect::new(1, 0, 2, 2)));

        let mut frame = Frame::new(Format { width: 2, height: 2, pixel_height: 1 });
        painting.blend(&mut frame, Point::new(-1, 1), |at, _, pixel| pixel + at.x as u8);
        assert_eq!(frame.pens(), [0, 0, 2, 1]);
    }

    #[test]
    fn a_dithered_tone_is_right_on_average() {
        for tone in -40..40 {
            let tile = (0..16).map(|place| dither(tone, Point::new(place % 4, place / 4)));
            assert_eq!(tile.sum::<i32>(), tone);
        }
    }
}
