//! A compiled-in PNG that brings its own palette.

use std::io::Cursor;
use std::ops::Range;

use png::{BitDepth, ColorType, Decoder};

use crate::gfx::{Frame, Pen, Point, Rect, Rgb};

/// Its indices are read as they are stored: start-up has no time to look each colour up.
pub struct Painting {
    /// Where it hangs on the screen.
    place: Rect,
    pens: Vec<Pen>,
    first_pen: Pen,
    palette: Vec<Rgb>,
}

impl Painting {
    /// # Panics
    /// Unless the PNG has 8-bit indices into a palette that fits `share`, which any test that draws it finds.
    pub fn decode(png: &[u8], at: Point, share: Range<Pen>) -> Self {
        let mut reader = Decoder::new(Cursor::new(png)).read_info().expect("an asset is a PNG");
        assert_eq!(reader.output_color_type(), (ColorType::Indexed, BitDepth::Eight));
        let info = reader.info();
        let place = Rect::at(at, info.width as i32, info.height as i32);
        let palette = info.palette.as_deref().unwrap_or_default().as_chunks().0.to_vec();
        assert!(palette.len() <= share.len(), "a painting keeps to its share of the pens");
        let mut pens = vec![0; (place.w * place.h) as usize];
        reader.next_frame(&mut pens).expect("an asset is whole");
        pens.iter_mut().for_each(|pen| *pen += share.start);
        Self { place, pens, first_pen: share.start, palette }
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
