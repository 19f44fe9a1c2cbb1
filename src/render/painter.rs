//! Enlarges the two pictures into true colour, a changed part at a time.
//!
//! A physical pixel takes the light of the screen's pixels in the shares that they cover it. At a
//! whole scale that is one pixel's colour; at any other, every pixel gets the same area and only
//! the seams are blended. Filters scale the shares, and rotation exchanges the axes.

use std::ops::Range;

use super::Projection;
use super::filter::{self, Lines};
use super::layout::{Layout, Span};
use crate::cabinet::{CLEAR, Frames, SHADE, dimmed};
use crate::gfx::{Format, Frame, Pen, Rect, Rgb};
use crate::play::Filter;

/// A pixel in SDL's `ARGB8888`.
pub type Pixel = [u8; 4];

pub fn opaque([red, green, blue]: Rgb) -> Pixel {
    u32::from_be_bytes([255, red, green, blue]).to_ne_bytes()
}

pub fn rgb(pixel: Pixel) -> Rgb {
    let [_, rgb @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
    rgb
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
    screen: Plane,
    cabinet: Plane,
}

impl Painter {
    pub fn new(frames: &Frames, projection: &Projection) -> Self {
        Self {
            screen: Plane::new(&frames.screen, &projection.screen, projection.filter),
            cabinet: Plane::new(&frames.cabinet, &projection.cabinet, Filter::None),
        }
    }

    /// Takes the next frames, and gives the parts of the window that they change.
    pub fn update(&mut self, frames: &Frames, projection: &Projection) -> Vec<Rect> {
        let mut parts = self.screen.update(&frames.screen, &projection.screen, projection.filter);
        parts.extend(self.cabinet.update(&frames.cabinet, &projection.cabinet, Filter::None));
        let window = projection.upright.window();
        if parts.contains(&window) { vec![window] } else { parts }
    }

    /// Paints a part of the window. `bytes` starts at its corner, and has rows `pitch` apart.
    pub fn paint(&self, part: Rect, bytes: &mut [u8], pitch: usize) {
        let [columns, rows] = [part.x..part.right(), part.y..part.bottom()];
        let across: Vec<_> = within(&self.screen.across, columns.clone()).collect();
        let dots: Vec<_> = within(&self.cabinet.across, columns).collect();
        let mut game = vec![Pixel::default(); part.w as usize];
        let mut line = game.clone();
        for (band, down) in within(&self.screen.down, rows) {
            for (columns, across) in &across {
                game[columns.clone()].fill(self.screen.colour(across, down));
            }
            let top = part.y + band.start as i32;
            for (rows, down) in within(&self.cabinet.down, top..top + band.len() as i32) {
                line.copy_from_slice(&game);
                down.first()
                    .into_iter()
                    .for_each(|&down| self.cabinet.overlay(&mut line, &dots, down));
                for row in rows.map(|row| band.start + row) {
                    bytes[row * pitch..][..size_of_val(&line[..])]
                        .copy_from_slice(line.as_flattened());
                }
            }
        }
    }
}

/// One of the pictures, as it was last seen.
struct Plane {
    look: Look,
    pens: Vec<Pen>,
    colours: [Pixel; 256],
    /// The palette in linear light, taking a display's gamma as 2. Blending there keeps thin bright
    /// lines as bright as each other.
    light: [[f32; 3]; 256],
    across: Vec<Run>,
    down: Vec<Run>,
}

impl Plane {
    fn new(frame: &Frame, layout: &Layout, filter: Filter) -> Self {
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
    fn update(&mut self, frame: &Frame, layout: &Layout, filter: Filter) -> Vec<Rect> {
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

    /// Lays one of its rows over a line of the game. Its scale is whole, so nothing is blended.
    fn overlay(&self, line: &mut [Pixel], across: &[(Range<usize>, &[Tap])], down: Tap) {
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

    use super::*;
    use crate::cabinet::Arrangement;
    use crate::gfx::{Extent, Point};
    use crate::play::Rotation;

    const SMALL: Format = Format { width: 20, height: 8, pixel_height: 2 };
    const PALETTE: [Rgb; 4] = [[0, 0, 0], [255, 255, 255], [170, 85, 3], [102, 136, 187]];

    /// The screen at `game` on a display, with dots of two pixels.
    fn arranged(game: Rect, w: i32, h: i32) -> Arrangement {
        Arrangement { display: Extent::new(w, h), game, dot: 2, ..Arrangement::bare(SMALL) }
    }

    fn upright(arrangement: Arrangement) -> Projection {
        Projection::new(arrangement, Point::default(), 1, Rotation::Upright, Filter::None)
    }

    fn blank(arrangement: Arrangement) -> Frames {
        let [screen, mut cabinet] = [SMALL, arrangement.format()].map(|format| {
            let mut frame = Frame::new(format);
            frame.set_palette(0, &PALETTE);
            frame
        });
        cabinet.fill(cabinet.bounds(), CLEAR);
        Frames { screen, cabinet }
    }

    fn paint_parts(painter: &Painter, parts: &[Rect], window: &mut [Pixel], width: i32) {
        for &part in parts {
            let corner = &mut window[(part.y * width + part.x) as usize..];
            painter.paint(part, corner.as_flattened_mut(), 4 * width as usize);
        }
    }

    fn painted(frames: &Frames, projection: &Projection) -> Vec<Pixel> {
        let all = projection.upright.window();
        let mut window = vec![[7; 4]; all.area() as usize];
        paint_parts(&Painter::new(frames, projection), &[all], &mut window, all.w);
        window
    }

    #[test]
    fn at_a_whole_scale_each_pixel_is_a_block_of_its_own_colour_on_black() {
        let arrangement = arranged(Rect::new(3, 7, 60, 48), 67, 67);
        let (mut frames, pen) =
            (blank(arrangement), |at: Point| (1 + (at.x + 2 * at.y) % 3) as Pen);
        frames.screen.repaint(SMALL.bounds(), |at, _| pen(at));
        for &rotation in Rotation::ALL {
            let projection =
                Projection::new(arrangement, Point::default(), 1, rotation, Filter::None);
            for (index, pixel) in (0..).zip(painted(&frames, &projection)) {
                let under = arrangement
                    .on_screen(projection.upright.locate(Point::new(index % 67, index / 67)));
                let pen = if SMALL.bounds().contains(under) { pen(under) } else { 0 };
                assert_eq!(pixel, opaque(PALETTE[usize::from(pen)]));
            }
        }
    }

    #[test]
    fn the_cabinets_dots_cover_the_game_or_dim_it_or_let_it_through() {
        let arrangement = arranged(Rect::new(0, 0, 20, 16), 20, 16);
        let mut frames = blank(arrangement);
        frames.screen.fill(SMALL.bounds(), 1);
        frames.cabinet.plot(Point::new(0, 0), 2);
        frames.cabinet.plot(Point::new(1, 0), SHADE);
        let expected = [PALETTE[2], PALETTE[2], dimmed(PALETTE[1]), dimmed(PALETTE[1]), PALETTE[1]];
        assert_eq!(painted(&frames, &upright(arrangement))[20..25], expected.map(opaque));
    }

    #[test]
    fn fit_gives_every_row_the_same_light_whether_it_enlarges_or_shrinks() {
        for height in [7, 15, 27, 43] {
            let arrangement = arranged(Rect::new(30, 0, 41, height), 101, height);
            for y in 0..SMALL.height {
                let mut frames = blank(arrangement);
                frames.screen.fill(Rect::new(0, y, SMALL.width, 1), 1);
                let window = painted(&frames, &upright(arrangement));
                let middle = window.iter().skip(50).step_by(101);
                let light: f32 = middle.map(|pixel| (f32::from(pixel[1]) / 255.0).powi(2)).sum();
                assert!((light - height as f32 / 8.0).abs() < 0.02, "row {y} of {height}: {light}");
            }
        }
    }

    #[test]
    fn only_what_changed_is_painted() {
        let arrangement = arranged(Rect::new(0, 0, 60, 48), 60, 48);
        let (mut frames, projection) = (blank(arrangement), upright(arrangement));
        let mut painter = Painter::new(&frames, &projection);
        assert_eq!(painter.update(&frames, &projection), []);
        frames.screen.fill(Rect::new(2, 1, 3, 2), 1);
        frames.cabinet.plot(Point::new(29, 23), 2);
        let parts = painter.update(&frames, &projection);
        assert_eq!(parts, [Rect::new(6, 6, 9, 12), Rect::new(58, 46, 2, 2)]);
        frames.screen.set_palette(1, &[[1, 2, 3]]);
        assert_eq!(painter.update(&frames, &projection), [Rect::new(0, 0, 60, 48)]);
    }

    #[test]
    fn painting_the_changes_equals_painting_afresh() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..240 {
            let (rotation, filter) = (Rotation::ALL[round % 4], Filter::ALL[round % 3]);
            let [w, h, across, down] = [(); 4].map(|()| rng.random_range(1..90));
            let arrangement = Arrangement {
                view: if rng.random() { SMALL.bounds() } else { Rect::new(3, 1, 11, 5) },
                ..arranged(Rect::new(0, 0, w, h).centred(across.min(w), down.min(h)), w, h)
            };
            let drift = Point::new(rng.random_range(-2..=2), rng.random_range(-2..=2));
            let projection = Projection::new(arrangement, drift, 1, rotation, filter);
            let mut frames = blank(arrangement);
            let mut painter = Painter::new(&frames, &projection);
            let mut window = painted(&frames, &projection);
            for (pen, dot) in [(1, 2), (2, SHADE), (3, CLEAR)] {
                let patch = Rect::new(rng.random_range(0..20), rng.random_range(0..8), 3, 2);
                frames.screen.fill(patch, pen);
                frames.cabinet.fill(patch.times(2), dot);
                let parts = painter.update(&frames, &projection);
                paint_parts(&painter, &parts, &mut window, projection.upright.window().w);
                assert_eq!(window, painted(&frames, &projection), "{arrangement:?}");
            }
        }
    }
}
