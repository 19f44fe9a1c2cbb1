//! One picture as the painter last saw it, and what the next one changes.

use super::layout::Layout;
use super::patch::{Pixel, opaque};
use crate::gfx::{Extent, Format, Frame, Pen, Photo, Rect, Rgb};

/// Rows are compared this many pens at a time, which is many times quicker than one by one.
const COMPARED: usize = 32;

pub struct Plane {
    pub format: Format,
    pub layout: Layout,
    pub pens: Vec<Pen>,
    pub palette: [Rgb; 256],
    /// The palette as the window takes it.
    pub colours: [Pixel; 256],
    /// It is shown in place of the pens.
    pub photo: Option<Photo>,
}

impl Plane {
    pub fn new(frame: &Frame, layout: &Layout) -> Self {
        Self {
            format: frame.format(),
            layout: layout.clone(),
            pens: frame.pens().to_vec(),
            palette: *frame.palette(),
            colours: frame.palette().map(opaque),
            photo: frame.photo().cloned(),
        }
    }

    /// The part of the window that it is on.
    pub fn cover(&self) -> Rect {
        self.layout.cover(self.format.bounds())
    }

    /// Takes the next frame of its format, and gives the parts of the window that it changes.
    /// A pixel's light goes as far as `reach` from it, in the frame's pixels.
    pub fn update(&mut self, frame: &Frame, reach: Extent) -> Vec<Rect> {
        let bands = if self.palette == *frame.palette() && self.photo.as_ref() == frame.photo() {
            self.take_pens(frame, reach)
        } else {
            self.pens.copy_from_slice(frame.pens());
            (self.palette, self.colours) = (*frame.palette(), frame.palette().map(opaque));
            self.photo = frame.photo().cloned();
            vec![self.format.bounds()]
        };
        let parts = bands.into_iter().map(|band| self.layout.cover(band));
        parts.filter(|part| !part.is_empty()).collect()
    }

    fn take_pens(&mut self, frame: &Frame, reach: Extent) -> Vec<Rect> {
        let width = self.format.width as usize;
        let rows = self.pens.chunks_exact_mut(width).zip(frame.pens().chunks_exact(width));
        let mut bands: Vec<Rect> = Vec::new();
        for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
            let (left, right) = (alike_from_left(old, new), width - alike_from_right(old, new));
            let changed = Rect::new(left as i32, y, (right - left) as i32, 1);
            let reached = changed.inset(-reach.w, -reach.h);
            match bands.last_mut() {
                Some(band) if band.bottom() >= reached.y => *band = band.union(reached),
                _ => bands.push(reached),
            }
            old.copy_from_slice(new);
        }
        bands
    }
}

fn alike_from_left(old: &[Pen], new: &[Pen]) -> usize {
    let chunks = old.as_chunks::<COMPARED>().0.iter().zip(new.as_chunks::<COMPARED>().0);
    let whole = COMPARED * chunks.take_while(|(old, new)| old == new).count();
    whole + old[whole..].iter().zip(&new[whole..]).take_while(|(old, new)| old == new).count()
}

fn alike_from_right(old: &[Pen], new: &[Pen]) -> usize {
    let chunks = old.as_rchunks::<COMPARED>().1.iter().zip(new.as_rchunks::<COMPARED>().1);
    let whole = COMPARED * chunks.rev().take_while(|(old, new)| old == new).count();
    let rest = old[..old.len() - whole].iter().zip(new);
    whole + rest.rev().take_while(|(old, new)| old == new).count()
}
