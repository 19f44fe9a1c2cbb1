//! The screen as a period display showed it, worked out in linear light from a [`Model`].
//!
//! Each of the screen's lines gets its glow, and is smeared along its length to the window's
//! resolution. A physical row then takes the beams of the nearest lines, and passes the mask.
//! Rows and columns here are the screen's, whichever way the window is turned.

mod light;
mod lines;
mod scan;
mod signal;
mod spread;
#[cfg(test)]
mod tests;
mod texture;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::layout::Layout;
use super::patch::Patch;
use super::plane::Plane;
use crate::gfx::{Extent, Rect, Rgb};
use crate::machines::display::Model;
use light::Response;
use lines::{GROUP, Lines};
use scan::{Beam, Scanner};
use signal::{GLOW_REACH, Signal};
use spread::Spread;
use texture::Texture;

/// The picture is painted in strips of at most this many physical columns, whose working stays in
/// the processor's cache. Turned sideways, each column is a row of the window, and costs far more.
const STRIP: i32 = 1280;
const SIDEWAYS_STRIP: i32 = 256;

/// It depends on where the picture lies and not on what is in it, so a new palette costs nothing.
pub struct Tube {
    model: &'static Model,
    response: Response,
    sideways: bool,
    across: Spread,
    dim: Spread,
    bright: Spread,
    texture: Texture,
}

impl Tube {
    pub fn new(model: &'static Model, layout: &Layout) -> Self {
        let (dim, bright) = model.beam.map_or((0.0, 0.0), |beam| (beam.dim, beam.bright));
        Self {
            model,
            response: Response::of(model),
            sideways: layout.sideways,
            across: Spread::new(&layout.columns, model.softness),
            dim: Spread::new(&layout.rows, dim),
            bright: Spread::new(&layout.rows, bright),
            texture: Texture::new(model, layout, GROUP as i32),
        }
    }

    /// How far from a pixel its light goes, in the screen's pixels.
    pub fn reach(&self) -> Extent {
        let glow = self.glow_reach();
        let beam = self.model.beam.map_or(0.0, |beam| beam.bright);
        Extent::new(spread::reach(self.model.softness) + glow.w, spread::reach(beam) + glow.h)
    }

    fn glow_reach(&self) -> Extent {
        if self.model.glow > 0.0 { GLOW_REACH } else { Extent::new(0, 0) }
    }

    /// Paints a part of the window that the picture is on.
    pub fn paint(&self, plane: &Plane, part: Rect, patch: &mut Patch) {
        let mut beams = Vec::new();
        for (columns, rows) in self.strips(part) {
            let mut lines = Lines::new(self.bright.taps, columns.len());
            let mut signal = Signal::new(self, plane, columns.clone());
            let mut scanner = Scanner::new(self, columns);
            for y in rows {
                self.beams(y, &mut beams);
                for beam in &beams {
                    if let Some(line) = lines.vacancy(beam.line) {
                        dispatch!(Level::new(), simd => signal.trace(simd, beam.line, line));
                    }
                }
                scanner.paint(y, &beams, &lines, patch);
            }
        }
    }

    /// Paints any part of the window in one colour, as the picture would show it.
    pub fn paint_even(&self, colour: Rgb, part: Rect, patch: &mut Patch) {
        for (columns, rows) in self.strips(part) {
            let mut lines = Lines::new(1, columns.len());
            lines.vacancy(0).unwrap_or_default().fill(self.response.light(colour));
            let mut scanner = Scanner::new(self, columns);
            for y in rows {
                let dim = 1.0 + self.texture.rows[y as usize].scanline;
                scanner.paint(y, &[Beam { line: 0, dim, bright: 1.0 }], &lines, patch);
            }
        }
    }

    /// The physical columns and rows of each strip.
    fn strips(&self, part: Rect) -> impl Iterator<Item = (Range<i32>, Range<i32>)> {
        let (x, y) = (part.x..part.right(), part.y..part.bottom());
        let (columns, rows, most) =
            if self.sideways { (y, x, SIDEWAYS_STRIP) } else { (x, y, STRIP) };
        let lefts = columns.clone().step_by(most as usize);
        lefts.map(move |left| (left..columns.end.min(left + most), rows.clone()))
    }

    /// Lists the lines that light a physical row. The bright beam's include the dim one's.
    fn beams(&self, y: i32, beams: &mut Vec<Beam>) {
        // A bright beam is too wide to leave a gap, which is also what keeps white at its full light.
        let gain = 1.0 + self.texture.rows[y as usize].scanline;
        let all = self.bright.sources(y..y + 1).map(|line| Beam {
            line,
            dim: self.dim.share(y, line) * gain,
            bright: self.bright.share(y, line),
        });
        beams.clear();
        beams.extend(all.filter(|beam| beam.bright > 0.0));
    }
}
