//! Large opaque pictures, compiled in as indexed PNGs.

use std::io::Cursor;
use std::ops::Range;

use png::{ColorType, Decoder};

use super::{Frame, Pen, Point, Rect, Rgb};

/// Its indices are read as they are stored: start-up has no time to look each colour up.
/// A picture that breaks a constructor's terms is a panic, which any test that draws it finds.
pub struct Painting {
    /// Where it hangs on the screen.
    place: Rect,
    pens: Vec<Pen>,
    first_pen: Pen,
    palette: Vec<Rgb>,
}

impl Painting {
    /// A picture that brings its own palette, which must fit its `share` of the pens.
    pub fn with_own_palette(png: &[u8], at: Point, share: Range<Pen>) -> Self {
        let mut painting = Self::decode(png, at);
        assert!(painting.palette.len() <= share.len(), "a painting keeps to its share of the pens");
        painting.pens.iter_mut().for_each(|pen| *pen += share.start);
        Self { first_pen: share.start, ..painting }
    }

    /// A picture in the colours of a screen's `palette`, in whatever order a paint program saved them.
    pub fn in_palette(png: &[u8], at: Point, palette: &[Rgb]) -> Self {
        let mut painting = Self::decode(png, at);
        let pen_of = |colour| palette.iter().position(|own| own == colour);
        let pens: Vec<_> = painting.palette.iter().map(pen_of).collect();
        for pen in &mut painting.pens {
            *pen =
                pens[usize::from(*pen)].expect("a painting keeps to its screen's palette") as Pen;
        }
        Self { palette: palette.to_vec(), ..painting }
    }

    fn decode(png: &[u8], at: Point) -> Self {
        let mut reader = Decoder::new(Cursor::new(png)).read_info().expect("an asset is a PNG");
        let mut pens = vec![0; reader.output_buffer_size().expect("an asset fits in memory")];
        let image = reader.next_frame(&mut pens).expect("an asset is whole");
        assert_eq!(image.color_type, ColorType::Indexed, "an asset is saved with a palette");
        let (width, bits) = (image.width as usize, image.bit_depth as usize);
        if bits < 8 {
            let mut unpacked = Vec::with_capacity(width * image.height as usize);
            for row in pens.chunks(image.line_size) {
                unpacked
                    .extend((0..width).map(|x| row[x * bits / 8] << (x * bits % 8) >> (8 - bits)));
            }
            pens = unpacked;
        }
        let palette = reader.info().palette.as_deref().unwrap_or_default().as_chunks().0.to_vec();
        Self {
            place: Rect::at(at, image.width as i32, image.height as i32),
            pens,
            first_pen: 0,
            palette,
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.draw_part(frame, self.place);
    }

    /// Draws what lies within `part` of the screen.
    pub fn draw_part(&self, frame: &mut Frame, part: Rect) {
        frame.set_palette(self.first_pen, &self.palette);
        for (start, row) in frame.rows_mut(part.overlap(self.place)) {
            let from = start - self.place.origin();
            let source = &self.pens[(from.y * self.place.w + from.x) as usize..];
            row.copy_from_slice(&source[..row.len()]);
        }
    }
}
