//! A picture at a whole scale, where each of its pixels is a block of the window's.

use std::ops::Range;

use super::layout::Span;
use super::patch::{Patch, opaque};
use super::plane::Plane;
use crate::gfx::{Pen, Rect};
use crate::widgets::{CLEAR, SHADE};

/// An overlay is looked at in stretches of this many physical pixels, to pass over the clear ones.
const STRETCH: usize = 128;
/// An ink above this is a colour, since no colour is transparent. One up to it is the share of
/// what is underneath that it lets through.
const KEEP: u32 = 256;

/// For each physical column and row, the offset in the frame of what it shows.
pub struct Blocks {
    across: Vec<u32>,
    down: Vec<u32>,
}

fn offsets(span: &Span, stride: i32) -> Vec<u32> {
    let line = |pixel| span.locate(pixel).min(span.shows.end - 1).max(span.shows.start);
    (0..span.length).map(|pixel| (line(pixel) * stride) as u32).collect()
}

impl Blocks {
    pub fn new(Plane { layout, format, .. }: &Plane) -> Self {
        let (across, down) =
            layout.turn(offsets(&layout.columns, 1), offsets(&layout.rows, format.width));
        Self { across, down }
    }

    /// The rows of `part` that are alike, each with its offset.
    fn bands(&self, part: Rect) -> impl Iterator<Item = (Range<i32>, usize)> {
        let bands = self.down[part.y as usize..part.bottom() as usize].chunk_by(u32::eq);
        bands.scan(part.y, |top, band| {
            let rows = *top..*top + band.len() as i32;
            *top = rows.end;
            Some((rows, band[0] as usize))
        })
    }

    /// `part` has to be on the plane, as it has for the other ways to paint.
    pub fn paint(&self, plane: &Plane, part: Rect, patch: &mut Patch) {
        let across = &self.across[part.x as usize..part.right() as usize];
        for (rows, down) in self.bands(part) {
            let line = patch.row(rows.start, part.x..part.right()).iter_mut().zip(across);
            if let Some(photo) = &plane.photo {
                let row = &photo.pixels()[down..];
                line.for_each(|(pixel, &at)| *pixel = opaque(row[at as usize].rgb()));
            } else {
                let row = &plane.pens[down..];
                line.for_each(|(pixel, &at)| *pixel = plane.colours[usize::from(row[at as usize])]);
            }
            patch.repeat(rows, part.x..part.right());
        }
    }

    /// Lays the cabinet's picture over what is painted, which its clear and shaded dots let through.
    pub fn overlay(&self, plane: &Plane, part: Rect, patch: &mut Patch) {
        let mut inks = plane.colours.map(u32::from_ne_bytes);
        (inks[usize::from(CLEAR)], inks[usize::from(SHADE)]) = (KEEP, 0);
        let through = |pixel, ink| if ink == KEEP { pixel } else { dimmed(pixel) };
        self.lay(plane, &inks, through, part, patch);
    }

    /// Lays a picture over what is painted, of which each pen in `shades` lets its share through.
    pub fn shade(&self, plane: &Plane, shades: &[(Pen, f32)], part: Rect, patch: &mut Patch) {
        let mut inks = plane.colours.map(u32::from_ne_bytes);
        for &(pen, share) in shades {
            inks[usize::from(pen)] = (share * KEEP as f32).round() as u32;
        }
        self.lay(plane, &inks, shaded, part, patch);
    }

    /// `through` gives what becomes of a pixel under an ink that is no colour.
    fn lay(
        &self,
        plane: &Plane,
        inks: &[u32; 256],
        through: impl Fn(u32, u32) -> u32,
        part: Rect,
        patch: &mut Patch,
    ) {
        let across = &self.across[part.x as usize..part.right() as usize];
        let mut line = [KEEP; STRETCH];
        for (rows, down) in self.bands(part) {
            let row = &plane.pens[down..];
            for (left, stretch) in (part.x..).step_by(STRETCH).zip(across.chunks(STRETCH)) {
                let (first, last) = (stretch[0] as usize, stretch[stretch.len() - 1] as usize);
                // Only a row that is not turned sideways lies in one piece in the frame.
                if !plane.layout.sideways
                    && inks[usize::from(row[first])] == KEEP
                    && is_all(&row[first.min(last)..=first.max(last)], row[first])
                {
                    continue;
                }
                for (ink, &at) in line.iter_mut().zip(stretch) {
                    *ink = inks[usize::from(row[at as usize])];
                }
                for y in rows.clone() {
                    for (pixel, &ink) in
                        patch.row(y, left..left + stretch.len() as i32).iter_mut().zip(&line)
                    {
                        let under = through(u32::from_ne_bytes(*pixel), ink.min(KEEP));
                        *pixel = if ink > KEEP { ink } else { under }.to_ne_bytes();
                    }
                }
            }
        }
    }
}

/// It does not stop early, so that many pens are compared at once.
fn is_all(pens: &[Pen], pen: Pen) -> bool {
    pens.iter().fold(0, |differs, other| differs | (other ^ pen)) == 0
}

/// `share` is in 256ths. Red and blue lie far enough apart to be multiplied together.
fn shaded(pixel: u32, share: u32) -> u32 {
    let channels = |mask: u32| (((pixel & mask) * share) >> 8) & mask;
    0xff00_0000 | channels(0x00ff_00ff) | channels(0x0000_ff00)
}

/// [`crate::widgets::dimmed`], for the three channels at once.
fn dimmed(pixel: u32) -> u32 {
    0xff00_0000 | (((pixel >> 3) & 0x001f_1f1f) * 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shaded_pixel_is_dimmed_as_the_cabinets_own_colours_are() {
        for colour in (0..=255).map(|level| [level, 255 - level, level ^ 0x55]) {
            let shaded = dimmed(u32::from_ne_bytes(opaque(colour))).to_ne_bytes();
            assert_eq!(shaded, opaque(crate::widgets::dimmed(colour)));
        }
    }
}
