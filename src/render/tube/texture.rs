//! The scanlines, masks and grids that show on an even colour.
//!
//! Each is a gain around 0, so it moves light about and takes none. None has a wave that could beat
//! against the physical pixels in bands: a mask repeats in a whole number of them, and what has to
//! follow the picture's lines is smooth, and fades before it gets too fine.

use std::ops::Range;

use super::light::channels;
use crate::machines::display::{Mask, Model};
use crate::render::layout::{Layout, Span};

/// At a scale that is not whole, lines fade in between these many physical pixels to each.
const UNEVEN_FADE: Range<f32> = 2.2..3.2;
/// The least physical pixels to a line that leave room for slots, and for dots.
const LEAST_SLOT_PITCH: f32 = 4.0;
const LEAST_DOT_PITCH: f32 = 2.0;
/// With this many, two slots to a line do not beat against the physical pixels at any scale.
const FINE_SLOT_PITCH: f32 = 6.0;
/// A triad of dots is about this share of a VGA pixel.
const DOT_TRIAD: f32 = 0.7;
/// In physical pixels, to each side: a narrower grid line would look sharp where it fell on one of
/// them, and blurred where it fell between two.
const LEAST_UNEVEN_GRID: f32 = 1.3;
/// A grid line that is wider than this share of a pixel is fainter by as much.
const COARSE_GRID: f32 = 0.25;

/// What one physical row has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Row {
    /// The beam's gain for a dim colour.
    pub scanline: f32,
    /// How much of the columns' `swing` it takes.
    pub swing: f32,
}

/// It covers the whole window, since the border around the picture has it too. The mask's gain for
/// each channel is `steady[x] + swing[x] * rows[y].swing`.
pub struct Texture {
    pub steady: Vec<[f32; 4]>,
    pub swing: Vec<[f32; 4]>,
    pub rows: Vec<Row>,
}

impl Texture {
    /// It has `spare` columns beyond the window.
    pub fn new(model: &Model, Layout { columns, rows, .. }: &Layout, spare: i32) -> Self {
        let column = |x| column(model.mask, columns, rows.pitch(), columns.depth(x));
        let (steady, swing) = (0..columns.length + spare).map(column).unzip();
        let gap = model.beam.map_or(0.0, |beam| beam.gap);
        let row = |depth| Row {
            scanline: gap * scanline(rows, depth),
            swing: match model.mask {
                Some(Mask::Slots { .. }) => bridge(rows, depth),
                Some(Mask::Dots { .. }) => alternate(depth),
                Some(Mask::Grid { width, depth: darkness }) => darkness * grid(rows, depth, width),
                None => 0.0,
            },
        };
        Self { steady, swing, rows: (0..rows.length).map(|y| row(rows.depth(y))).collect() }
    }
}

/// The steady gain and the swing, `x` physical pixels into the picture.
fn column(mask: Option<Mask>, span: &Span, line_pitch: f32, x: i32) -> ([f32; 4], [f32; 4]) {
    let grey = |gain| channels([gain; 3], 0.0);
    let phosphors =
        |triad, depth: f32| channels([0, 1, 2].map(|it| depth * phosphor(x, triad, it)), 0.0);
    match mask {
        Some(Mask::Slots { stripes, bridges }) if line_pitch >= LEAST_SLOT_PITCH => {
            let triad = (span.pitch().round() as i32).max(2);
            (phosphors(triad, stripes), grey(bridges * alternate(x.div_euclid(triad))))
        }
        Some(Mask::Dots { depth }) if line_pitch >= LEAST_DOT_PITCH => {
            let triad = ((span.pitch() * DOT_TRIAD).round() as i32).max(2);
            (grey(0.0), phosphors(triad, depth))
        }
        Some(Mask::Grid { width, depth }) => (grey(depth * grid(span, x, width)), grey(1.0)),
        Some(Mask::Slots { .. } | Mask::Dots { .. }) | None => (grey(0.0), grey(0.0)),
    }
}

/// From 1 on a channel's own phosphor to -1 furthest from it.
fn phosphor(x: i32, triad: i32, channel: i32) -> f32 {
    if triad == 2 {
        // Magenta and green, which a display's own red, green and blue stripes space evenly.
        return alternate(x + channel);
    }
    cosine((x.rem_euclid(triad) as f32 + 0.5) / triad as f32 - (channel as f32 + 0.5) / 3.0)
}

fn alternate(count: i32) -> f32 {
    if count % 2 == 0 { 1.0 } else { -1.0 }
}

/// How far through its line the middle of a physical pixel is, from 0 to 1.
fn phase(span: &Span, depth: i32) -> f32 {
    let (size, count) = (span.covers.len() as i64, span.shows.len() as i64);
    ((2 * i64::from(depth) + 1) * count).rem_euclid(2 * size) as f32 / (2 * size) as f32
}

fn uneven_strength(span: &Span) -> f32 {
    ((span.pitch() - UNEVEN_FADE.start) / (UNEVEN_FADE.end - UNEVEN_FADE.start)).clamp(0.0, 1.0)
}

/// From 1 in the middle of a line to -1 between two.
fn scanline(span: &Span, depth: i32) -> f32 {
    match span.whole_pitch() {
        Some(1) => 0.0,
        // Both rows are as far from the middle, so one of them has to stand for the gap.
        Some(2) => alternate(depth) / 2.0,
        Some(_) => -cosine(phase(span, depth)),
        None => -cosine(phase(span, depth)) * uneven_strength(span),
    }
}

/// From 1 in the middle of a slot to -1 between two. A line is about two slots high, and they keep
/// step with it, since any other spacing would beat against the lines.
fn bridge(span: &Span, depth: i32) -> f32 {
    let has_room = span.whole_pitch().is_some() || span.pitch() >= FINE_SLOT_PITCH;
    cosine(phase(span, depth) * if has_room { 2.0 } else { 1.0 } + 0.25)
}

/// About -1 on the grid, and as much over 0 elsewhere as makes up for that.
fn grid(span: &Span, depth: i32, width: f32) -> f32 {
    let (pitch, width) = (span.pitch(), (span.pitch() * width).round().max(1.0));
    let darkness = (COARSE_GRID * pitch / width).min(1.0);
    if let Some(whole) = span.whole_pitch() {
        let is_grid = depth.rem_euclid(whole) >= whole - width as i32;
        return darkness * (width / pitch - f32::from(is_grid));
    }
    // A bell of the same area. With a radius of whole pixels, its samples add up alike anywhere.
    let radius = width.max(LEAST_UNEVEN_GRID).ceil();
    let bell = |away: f32| if away < radius { 1.0 + cosine(away / radius / 2.0) } else { 0.0 };
    let into = phase(span, depth) * pitch;
    let line = (bell(into) + bell(pitch - into)) * width / (2.0 * radius);
    darkness * (width / pitch - line) * uneven_strength(span)
}

/// Of an angle in turns, by Bhaskara's formula. It is within 0.002, and the same on every system.
fn cosine(turns: f32) -> f32 {
    let away = (turns - turns.round()).abs();
    let quarter = |turns: f32| (1.0 - 16.0 * turns * turns) / (1.0 + 4.0 * turns * turns);
    if away <= 0.25 { quarter(away) } else { -quarter(0.5 - away) }
}
