//! Enlarges a frame into true colour, a changed part at a time.
//!
//! A physical pixel takes the light of the screen's pixels in the shares that they cover it. At a
//! whole scale that is one pixel's colour; at any other, every pixel gets the same area and only
//! the seams are blended. Filters scale the shares, and rotation exchanges the axes.

use std::ops::Range;

use super::filter::{self, Lines};
use super::layout::{Layout, Span};
use crate::gfx::{Format, Frame, Pen, Rect, Rgb};
use crate::play::Filter;

/// A pixel in SDL's `ARGB8888`.
pub type Pixel = [u8; 4];

pub fn opaque([red, green, blue]: Rgb) -> Pixel {
    u32::from_be_bytes([255, red, green, blue]).to_ne_bytes()
}

/// One of the screen's columns or rows, by its offset in the frame, and its share of the light.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Tap {
    offset: usize,
    share: f32,
}

/// Neighbouring physical columns or rows that look alike. The black border has no taps.
#[derive(Debug)]
struct Run {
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
fn within(runs: &[Run], part: Range<i32>) -> impl Iterator<Item = (Range<usize>, &[Tap])> {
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

pub struct Painter {
    look: Look,
    pens: Vec<Pen>,
    colours: [Pixel; 256],
    /// The palette in linear light, taking a display's gamma as 2. Blending there keeps thin bright
    /// lines as bright as each other.
    light: [[f32; 3]; 256],
    across: Vec<Run>,
    down: Vec<Run>,
}

impl Painter {
    pub fn new(frame: &Frame, layout: &Layout, filter: Filter) -> Self {
        let (format, palette) = (frame.format(), *frame.palette());
        let (across, down) = layout.turn(
            runs(&layout.columns, 1, filter, Lines::Columns),
            runs(&layout.rows, format.width, filter, Lines::Rows),
        );
        Self {
            look: Look { format, palette, layout: layout.clone(), filter },
            pens: frame.pens().to_vec(),
            colours: palette.map(opaque),
            light: palette.map(|colour| colour.map(|level| f32::from(level).powi(2))),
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

    /// Paints a part of the window. `bytes` starts at its corner, and has rows `pitch` apart.
    pub fn paint(&self, part: Rect, bytes: &mut [u8], pitch: usize) {
        let across: Vec<_> = within(&self.across, part.x..part.right()).collect();
        let mut line = vec![Pixel::default(); part.w as usize];
        for (rows, down) in within(&self.down, part.y..part.bottom()) {
            for (columns, across) in &across {
                line[columns.clone()].fill(self.colour(across, down));
            }
            let line = line.as_flattened();
            rows.for_each(|row| bytes[row * pitch..][..line.len()].copy_from_slice(line));
        }
    }

    fn colour(&self, across: &[Tap], down: &[Tap]) -> Pixel {
        let pen = |x: &Tap, y: &Tap| usize::from(self.pens[x.offset + y.offset]);
        if let ([x @ Tap { share: 1.0, .. }], [y @ Tap { share: 1.0, .. }]) = (across, down) {
            return self.colours[pen(x, y)];
        }
        let mut sum = [0.0; 3];
        for y in down {
            for x in across {
                let light = self.light[pen(x, y)];
                sum = std::array::from_fn(|channel| {
                    sum[channel] + light[channel] * x.share * y.share
                });
            }
        }
        opaque(sum.map(|light| (light.sqrt() + 0.5) as u8))
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::super::layout::tests::plain;
    use super::super::layout::{Extent, Showing};
    use super::*;
    use crate::gfx::Point;
    use crate::play::{Rotation, Scale};

    const SMALL: Format = Format { width: 20, height: 8, pixel_height: 2 };
    const PALETTE: [Rgb; 4] = [[0, 0, 0], [255, 255, 255], [170, 85, 3], [102, 136, 187]];

    fn blank() -> Frame {
        let mut frame = Frame::new(SMALL);
        frame.set_palette(0, &PALETTE);
        frame
    }

    fn paint_parts(painter: &Painter, parts: &[Rect], window: &mut [Pixel], width: i32) {
        for &part in parts {
            let corner = &mut window[(part.y * width + part.x) as usize..];
            painter.paint(part, corner.as_flattened_mut(), 4 * width as usize);
        }
    }

    fn painted(frame: &Frame, layout: &Layout, filter: Filter) -> Vec<Pixel> {
        let all = layout.window();
        let mut window = vec![[7; 4]; (all.w * all.h) as usize];
        paint_parts(&Painter::new(frame, layout, filter), &[all], &mut window, all.w);
        window
    }

    #[test]
    fn at_a_whole_scale_each_pixel_is_a_block_of_its_own_colour_on_black() {
        let mut frame = blank();
        let pen = |at: Point| (1 + (at.x + 2 * at.y) % 3) as Pen;
        frame.repaint(frame.bounds(), |at, _| pen(at));
        for &rotation in Rotation::ALL {
            let layout = Layout::new(Showing { rotation, ..plain(SMALL) }, Extent::new(67, 63));
            for (index, pixel) in (0..).zip(painted(&frame, &layout, Filter::None)) {
                let under = layout.locate(Point::new(index % 67, index / 67));
                let pen = if SMALL.bounds().contains(under) { pen(under) } else { 0 };
                assert_eq!(pixel, opaque(PALETTE[usize::from(pen)]));
            }
        }
    }

    #[test]
    fn fit_gives_every_row_the_same_light_whether_it_enlarges_or_shrinks() {
        for height in [7, 15, 27, 43] {
            let showing = Showing { scale: Scale::Fit, ..plain(SMALL) };
            let layout = Layout::new(showing, Extent::new(101, height));
            for y in 0..SMALL.height {
                let mut frame = blank();
                frame.fill(Rect::new(0, y, SMALL.width, 1), 1);
                let window = painted(&frame, &layout, Filter::None);
                let middle = window.iter().skip(50).step_by(101);
                let light: f32 = middle.map(|pixel| (f32::from(pixel[1]) / 255.0).powi(2)).sum();
                assert!((light - layout.rows.pitch()).abs() < 0.02, "row {y} of {height}: {light}");
            }
        }
    }

    #[test]
    fn only_what_changed_is_painted() {
        let (mut frame, layout) = (blank(), Layout::new(plain(SMALL), Extent::new(60, 48)));
        let mut painter = Painter::new(&frame, &layout, Filter::None);
        assert_eq!(painter.update(&frame, &layout, Filter::None), []);
        frame.fill(Rect::new(2, 1, 3, 2), 1);
        frame.plot(Point::new(19, 7), 2);
        let parts = painter.update(&frame, &layout, Filter::None);
        assert_eq!(parts, [Rect::new(6, 6, 9, 12), Rect::new(57, 42, 3, 6)]);
        frame.set_palette(1, &[[1, 2, 3]]);
        assert_eq!(painter.update(&frame, &layout, Filter::None), [layout.window()]);
    }

    #[test]
    fn painting_the_changes_equals_painting_afresh() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..240 {
            let (rotation, filter) = (Rotation::ALL[round % 4], Filter::ALL[round % 3]);
            let showing = Showing {
                view: if rng.random() { SMALL.bounds() } else { Rect::new(3, 1, 11, 5) },
                drift: Point::new(rng.random_range(-2..=2), rng.random_range(-2..=2)),
                scale: if rng.random() { Scale::Fit } else { Scale::Auto },
                rotation,
                ..plain(SMALL)
            };
            let size = Extent::new(rng.random_range(1..90), rng.random_range(1..90));
            let (mut frame, layout) = (blank(), Layout::new(showing, size));
            let mut painter = Painter::new(&frame, &layout, filter);
            let mut window = painted(&frame, &layout, filter);
            for pen in 1..4 {
                frame.fill(Rect::new(rng.random_range(0..20), rng.random_range(0..8), 3, 2), pen);
                let parts = painter.update(&frame, &layout, filter);
                paint_parts(&painter, &parts, &mut window, size.w);
                assert_eq!(window, painted(&frame, &layout, filter), "{showing:?} in {size:?}");
            }
        }
    }
}
