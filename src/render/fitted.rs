//! The sharp picture at a scale that is not whole.
//!
//! A physical pixel takes the light of the screen's pixels in the shares that they cover it, so
//! every pixel gets the same area and only the seams are blended.

use std::ops::Range;

use super::layout::Span;
use super::patch::{Patch, Pixel, opaque};
use super::plane::Plane;
use crate::gfx::{Rect, Rgb};

/// One of the screen's columns or rows, by its offset in the frame, and its share of the light.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Tap {
    offset: usize,
    share: f32,
}

/// Neighbouring physical columns or rows that look alike.
#[derive(Debug)]
struct Run {
    pixels: Range<i32>,
    taps: Vec<Tap>,
}

fn runs(span: &Span, stride: i32) -> Vec<Run> {
    let (size, count) = (span.covers.len() as i32, span.shows.len() as i32);
    let mut runs: Vec<Run> = Vec::new();
    for pixel in span.seen() {
        // In units that make a physical pixel `count` long and one of the screen's `size`.
        let (start, end) = (span.depth(pixel) * count, (span.depth(pixel) + 1) * count);
        let taps = (start / size..(end - 1) / size + 1).map(|line| Tap {
            offset: ((span.shows.start + line) * stride) as usize,
            share: (end.min((line + 1) * size) - start.max(line * size)) as f32 / count as f32,
        });
        match runs.last_mut() {
            Some(run) if taps.clone().eq(run.taps.iter().copied()) => run.pixels.end += 1,
            _ => runs.push(Run { pixels: pixel..pixel + 1, taps: taps.collect() }),
        }
    }
    runs
}

/// The runs that meet `part`, each with its pixels in there.
fn within(runs: &[Run], part: Range<i32>) -> impl Iterator<Item = (Range<i32>, &[Tap])> {
    let first = runs.partition_point(|run| run.pixels.end <= part.start);
    runs[first..].iter().take_while(move |run| run.pixels.start < part.end).map(move |run| {
        (run.pixels.start.max(part.start)..run.pixels.end.min(part.end), run.taps.as_slice())
    })
}

pub struct Fitted {
    across: Vec<Run>,
    down: Vec<Run>,
}

impl Fitted {
    pub fn new(Plane { layout, format, .. }: &Plane) -> Self {
        let (across, down) =
            layout.turn(runs(&layout.columns, 1), runs(&layout.rows, format.width));
        Self { across, down }
    }

    pub fn paint(&self, plane: &Plane, part: Rect, patch: &mut Patch) {
        if let Some(photo) = &plane.photo {
            let colour = |place: usize| photo.pixels()[place].rgb();
            self.blend(part, patch, |place| opaque(colour(place)), |place| light(colour(place)));
        } else {
            let (lights, pen) = (plane.palette.map(light), |place| usize::from(plane.pens[place]));
            self.blend(part, patch, |place| plane.colours[pen(place)], |place| lights[pen(place)]);
        }
    }

    /// `colour` and `light` are those of a place in the frame.
    fn blend(
        &self,
        part: Rect,
        patch: &mut Patch,
        colour: impl Fn(usize) -> Pixel,
        light: impl Fn(usize) -> [f32; 3],
    ) {
        let columns = within(&self.across, part.x..part.right());
        let columns: Vec<_> = columns.map(|(pixels, taps)| (pixels.len(), taps)).collect();
        for (rows, down) in within(&self.down, part.y..part.bottom()) {
            let mut line = patch.row(rows.start, part.x..part.right());
            for &(width, across) in &columns {
                let run;
                (run, line) = line.split_at_mut(width);
                run.fill(match (across, down) {
                    ([x], [y]) => colour(x.offset + y.offset),
                    _ => mixed(across, down, &light),
                });
            }
            patch.repeat(rows, part.x..part.right());
        }
    }
}

/// A colour in linear light, taking a display's gamma as 2. Blending there keeps thin bright lines
/// as bright as each other.
fn light(colour: Rgb) -> [f32; 3] {
    colour.map(|level| f32::from(level).powi(2))
}

fn mixed(across: &[Tap], down: &[Tap], light: impl Fn(usize) -> [f32; 3]) -> Pixel {
    let mut sum = [0.0; 3];
    for y in down {
        for x in across {
            let light = light(x.offset + y.offset);
            sum = std::array::from_fn(|channel| sum[channel] + light[channel] * x.share * y.share);
        }
    }
    opaque(sum.map(|light| (light.sqrt() + 0.5) as u8))
}
