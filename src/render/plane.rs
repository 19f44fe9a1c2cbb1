//! One picture as the painter last saw it, and what the next one changes.

use std::ops::RangeInclusive;

use super::layout::Layout;
use super::patch::{Pixel, opaque};
use crate::gfx::{Extent, Format, Frame, Pen, Photo, Rect, Rgb};

/// A sharp pixel lights nothing beyond itself.
pub const NO_REACH: Extent = Extent::new(0, 0);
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
        let mut bands = self.take_pens(frame, reach);
        let mut recoloured = (0..=Pen::MAX)
            .filter(|&pen| self.palette[usize::from(pen)] != frame.palette()[usize::from(pen)]);
        if let Some(first) = recoloured.next() {
            let place = self.place_of(first..=recoloured.next_back().unwrap_or(first));
            (self.palette, self.colours) = (*frame.palette(), frame.palette().map(opaque));
            if !place.is_empty() {
                let reached = place.inset(-reach.w, -reach.h);
                bands.retain(|&band| band.overlap(reached) != band);
                bands.push(reached);
            }
        }
        if self.photo.as_ref() != frame.photo() {
            self.photo = frame.photo().cloned();
            bands = vec![self.format.bounds()];
        }
        let parts = bands.into_iter().map(|band| self.layout.cover(band));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The least part of the frame that holds all the pixels in these pens.
    pub fn place_of(&self, pens: RangeInclusive<Pen>) -> Rect {
        let (first, last) = pens.into_inner();
        let is_one = |pen: &Pen| pen.wrapping_sub(first) <= last - first;
        // It does not stop early, so that many pens are compared at once.
        let has_one =
            |pens: &[Pen]| pens.iter().fold(0, |any, pen| any | u8::from(is_one(pen))) != 0;
        let width = self.format.width as usize;
        let (mut left, mut right, mut rows) = (width, 0, None);
        for (y, row) in (0..).zip(self.pens.chunks_exact(width)).filter(|(_, row)| has_one(row)) {
            if has_one(&row[..left]) || has_one(&row[right..]) {
                left = row[..left].iter().position(is_one).unwrap_or(left);
                right += row[right..].iter().rposition(is_one).map_or(0, |last| last + 1);
            }
            rows.get_or_insert(y..y).end = y + 1;
        }
        rows.map_or(Rect::default(), |rows| {
            Rect::new(left as i32, rows.start, (right - left) as i32, rows.len() as i32)
        })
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
