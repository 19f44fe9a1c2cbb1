//! A series of values as a chart, and a game's moves as a timeline.

use super::palette::{EDGE, EMBER, FAINT, GLOW, LAMP, RAISED, SHADOW, SOFT, TEXT};
use super::surface::{Align, Response, Surface};
use crate::gfx::{Pen, Rect};

/// A series that is still growing leaves room for this many, so that a few are not slabs.
const FEWEST_BARS: usize = 20;
const TRACK: i32 = 6;
const THUMB: Rect = Rect::new(-2, -4, 5, 14);

#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    pub samples: Vec<Sample>,
    /// The values at the bottom and at the top, each with its label. Bars rise and hang from zero,
    /// or from the nearer of these.
    pub low: (f32, String),
    pub high: (f32, String),
    /// The sample that is pointed out. A chart that has one can be sought in.
    pub cursor: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sample {
    pub value: f32,
    pub ink: Pen,
    /// An estimate is hatched.
    pub is_exact: bool,
}

impl Chart {
    pub(super) fn present(&self, surface: &mut Surface, mut area: Rect) {
        let font = surface.fonts.small;
        let labels = area.take_left(font.width(&self.low.1).max(font.width(&self.high.1)) + 3);
        let line = Rect { w: labels.w - 3, h: font.height(), ..labels };
        surface.text(line, &self.high.1, font, Align::Right, FAINT);
        surface.text(line.shifted(0, area.h - line.h), &self.low.1, font, Align::Right, FAINT);
        surface.plate(area, RAISED, SHADOW);
        let fewest = if self.cursor.is_some() { 0 } else { FEWEST_BARS };
        let (plot, count) = (area.inset(2, 2), self.samples.len().max(fewest));
        let (low, high) = (self.low.0, self.high.0.max(self.low.0 + f32::EPSILON));
        let level = |value: f32| {
            let part = (value.clamp(low, high) - low) / (high - low);
            plot.bottom() - 1 - (part * (plot.h - 1) as f32).round() as i32
        };
        if let Some(cursor) = self.cursor.filter(|&cursor| cursor < count) {
            let column = plot.column(cursor, count);
            surface.fill(Rect { w: column.w.max(1), ..column }, EDGE);
            surface.hit("Chart", plot, Response::Slide(count - 1));
        }
        let zero = level(0.0);
        surface.fill(Rect { y: zero, h: 1, ..plot }, FAINT);
        for (place, sample) in self.samples.iter().enumerate() {
            let (column, end) = (plot.column(place, count), level(sample.value));
            let w = if column.w > 3 { column.w - 1 } else { column.w.max(1) };
            let bar = Rect::new(column.x, end.min(zero), w, (end - zero).abs() + 1);
            let stripes = (bar.y..bar.bottom()).filter(|y| sample.is_exact || (y - end) % 3 == 0);
            stripes.for_each(|y| surface.fill(Rect { y, h: 1, ..bar }, sample.ink));
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Timeline {
    /// The moves that have been made, of how many.
    pub made: usize,
    pub length: usize,
    /// Moves that stand out, each by how many were made before it.
    pub ticks: Vec<(usize, Pen)>,
}

impl Timeline {
    pub fn present(&self, surface: &mut Surface, mut area: Rect) {
        let font = surface.fonts.small;
        let widest = font.width(&format!("{0}/{0}", self.length));
        // The move that is about to be made is the one that a caption and a list speak of.
        let count = format!("{}/{}", (self.made + 1).min(self.length), self.length);
        surface.text(area.take_right(widest + TRACK), &count, font, Align::Right, SOFT);
        surface.hit("Timeline", area, Response::Slide(self.length));
        let track = area.centred(area.w - THUMB.w, TRACK);
        let along = |moves: usize| (track.w - 1) * moves as i32 / self.length.max(1) as i32;
        let is_focused = surface.focus == Some("Timeline");
        if is_focused {
            surface.plate(track.inset(-2, -2), TEXT, GLOW);
        }
        surface.plate(track, FAINT, SHADOW);
        surface.fill(Rect { w: along(self.made), ..track.inset(1, 1) }, EMBER);
        for &(before, ink) in &self.ticks {
            let tick = Rect::new(track.x + along(before) - 1, track.y - 2, 3, TRACK + 4);
            surface.plate(tick.inset(-1, -1), SHADOW, ink);
        }
        let thumb = THUMB.shifted(track.x + along(self.made), track.y);
        let rim = if is_focused { TEXT } else { SHADOW };
        surface.lozenge(thumb.inset(-1, -1), rim);
        surface.plate(thumb, LAMP, GLOW);
    }
}
