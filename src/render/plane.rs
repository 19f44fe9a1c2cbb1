//! One picture as the painter last saw it, and the colour that it gives each physical pixel.
//!
//! A physical pixel takes the light of the screen's pixels in the shares that they cover it. At a
//! whole scale that is one pixel's colour; at any other, every pixel gets the same area and only
//! the seams are blended. Filters scale the shares, and rotation exchanges the axes.

use std::ops::Range;

use super::filter::{self, Lines};
use super::layout::{Layout, Span};
use super::painter::{Pixel, opaque, rgb};
use crate::gfx::{Format, Frame, Pen, Photo, Rect, Rgb};
use crate::settings::Filter;
use crate::widgets::{CLEAR, SHADE, dimmed};

/// One of the screen's columns or rows, by its offset in the frame, and its share of the light.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tap {
    offset: usize,
    share: f32,
}

/// Neighbouring physical columns or rows that look alike. The black border has no taps.
#[derive(Debug)]
pub struct Run {
    pixels: Range<i32>,
    taps: Vec<Tap>,
}

fn runs(span: &Span, stride: i32, filter: Filter, lines: Lines) -> Vec<Run> {
    let (size, count) = (span.covers.len() as i32, span.shows.len() as i32);
    let mut runs: Vec<Run> = Vec::new();
    for pixel in 0..span.length {
        let depth = span.depth(pixel);
        let gain = filter::gain(filter, lines, depth, span.pitch());
        // In units that make a physical pixel `count` long and one of the screen's `size`.
        let (start, end) = (depth * count, (depth + 1) * count);
        let under =
            if (0..size).contains(&depth) { start / size..(end - 1) / size + 1 } else { 0..0 };
        let taps = under.map(|line| Tap {
            offset: ((span.shows.start + line) * stride) as usize,
            share: (end.min((line + 1) * size) - start.max(line * size)) as f32 / count as f32
                * gain,
        });
        match runs.last_mut() {
            Some(run) if taps.clone().eq(run.taps.iter().copied()) => run.pixels.end += 1,
            _ => runs.push(Run { pixels: pixel..pixel + 1, taps: taps.collect() }),
        }
    }
    runs
}

/// The runs that meet `part`, each with its pixels in there, counted from the start of `part`.
pub fn within(runs: &[Run], part: Range<i32>) -> impl Iterator<Item = (Range<usize>, &[Tap])> {
    let first = runs.partition_point(|run| run.pixels.end <= part.start);
    runs[first..].iter().take_while(move |run| run.pixels.start < part.end).map(move |run| {
        let [start, end] = [run.pixels.start.max(part.start), run.pixels.end.min(part.end)];
        ((start - part.start) as usize..(end - part.start) as usize, run.taps.as_slice())
    })
}

/// Everything but the pens that decides what the window shows.
#[derive(PartialEq)]
struct Look {
    format: Format,
    palette: [Rgb; 256],
    layout: Layout,
    filter: Filter,
}

/// A colour in linear light, taking a display's gamma as 2. Blending there keeps thin bright lines
/// as bright as each other.
fn light(colour: Rgb) -> [f32; 3] {
    colour.map(|level| f32::from(level).powi(2))
}

pub struct Plane {
    look: Look,
    pens: Vec<Pen>,
    photo: Option<Photo>,
    colours: [Pixel; 256],
    light: [[f32; 3]; 256],
    pub across: Vec<Run>,
    pub down: Vec<Run>,
}

impl Plane {
    pub fn new(frame: &Frame, layout: &Layout, filter: Filter) -> Self {
        let (format, palette) = (frame.format(), *frame.palette());
        let (across, down) = layout.turn(
            runs(&layout.columns, 1, filter, Lines::Columns),
            runs(&layout.rows, format.width, filter, Lines::Rows),
        );
        Self {
            look: Look { format, palette, layout: layout.clone(), filter },
            pens: frame.pens().to_vec(),
            photo: frame.photo().cloned(),
            colours: palette.map(opaque),
            light: palette.map(light),
            across,
            down,
        }
    }

    /// Takes the next frame, and gives the parts of the window that it changes.
    pub fn update(&mut self, frame: &Frame, layout: &Layout, filter: Filter) -> Vec<Rect> {
        let (format, palette) = (frame.format(), *frame.palette());
        if self.look != (Look { format, palette, layout: layout.clone(), filter }) {
            *self = Self::new(frame, layout, filter);
            return vec![layout.window()];
        }
        if self.photo.as_ref() != frame.photo() {
            *self = Self::new(frame, layout, filter);
            return vec![self.cover()];
        }
        let width = format.width as usize;
        let rows = self.pens.chunks_exact_mut(width).zip(frame.pens().chunks_exact(width));
        let mut bands: Vec<Rect> = Vec::new();
        for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
            let pairs = || old.iter().zip(new);
            let left = pairs().take_while(|(old, new)| old == new).count();
            let right = width - pairs().rev().take_while(|(old, new)| old == new).count();
            let changed = Rect::new(left as i32, y, (right - left) as i32, 1);
            match bands.last_mut() {
                Some(band) if band.bottom() == y => *band = band.union(changed),
                _ => bands.push(changed),
            }
            old.copy_from_slice(new);
        }
        bands.into_iter().map(|band| layout.cover(band)).filter(|part| !part.is_empty()).collect()
    }

    /// The part of the window that it is on.
    pub fn cover(&self) -> Rect {
        self.look.layout.cover(self.look.format.bounds())
    }

    /// Lays one of its rows over a line of the game. Its scale is whole, so nothing is blended.
    pub fn overlay(&self, line: &mut [Pixel], across: &[(Range<usize>, &[Tap])], down: Tap) {
        for (columns, across) in across {
            match across.first().map_or(CLEAR, |across| self.pens[across.offset + down.offset]) {
                CLEAR => {}
                SHADE => line[columns.clone()]
                    .iter_mut()
                    .for_each(|pixel| *pixel = opaque(dimmed(rgb(*pixel)))),
                pen => line[columns.clone()].fill(self.colours[usize::from(pen)]),
            }
        }
    }

    pub fn colour(&self, across: &[Tap], down: &[Tap]) -> Pixel {
        let pen = |place: usize| usize::from(self.pens[place]);
        match self.photo.as_ref().map(Photo::pixels) {
            None => blend(across, down, |it| self.colours[pen(it)], |it| self.light[pen(it)]),
            Some(photo) => {
                blend(across, down, |it| opaque(photo[it].rgb()), |it| light(photo[it].rgb()))
            }
        }
    }
}

/// `colour` and `light` are those of a place in the frame.
fn blend(
    across: &[Tap],
    down: &[Tap],
    colour: impl Fn(usize) -> Pixel,
    light: impl Fn(usize) -> [f32; 3],
) -> Pixel {
    if let ([x @ Tap { share: 1.0, .. }], [y @ Tap { share: 1.0, .. }]) = (across, down) {
        return colour(x.offset + y.offset);
    }
    let mut sum = [0.0; 3];
    for y in down {
        for x in across {
            let light = light(x.offset + y.offset);
            sum = std::array::from_fn(|channel| sum[channel] + light[channel] * x.share * y.share);
        }
    }
    opaque(sum.map(|light| (light.sqrt() + 0.5) as u8))
}
