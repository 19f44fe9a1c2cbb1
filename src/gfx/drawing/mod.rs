//! Pictures that are described as shapes, and so can be drawn at any size.
//!
//! They come out as the shelf's do: with hard edges, in ramps of colour, dithered. `read.rs`
//! gives the format of their files. A faulty file is a panic, which any test that draws it finds.

mod canvas;
mod materials;
mod outline;
mod read;

pub use canvas::Canvas;
pub use materials::Materials;

use super::{Extent, Point, Rect};
use outline::Outline;

/// Across and down, in a drawing's own units or in pixels.
pub type Pair = [f32; 2];

/// A rectangle in a drawing's own units.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    fn centre(self) -> Pair {
        [self.x + self.w / 2.0, self.y + self.h / 2.0]
    }
}

impl From<Rect> for Area {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        Self::new(x as f32, y as f32, w as f32, h as f32)
    }
}

/// Where a drawing's units fall among the pixels. It never stretches.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    /// Pixels to a unit.
    scale: f32,
    origin: Pair,
}

impl Placement {
    /// Makes `part` of a drawing as small as still covers `pixels`, with the same middle.
    pub fn covering(part: Area, pixels: Area) -> Self {
        let scale = (pixels.w / part.w).max(pixels.h / part.h);
        let ([x, y], [to_x, to_y]) = (part.centre(), pixels.centre());
        Self { scale, origin: [to_x - x * scale, to_y - y * scale] }
    }

    /// The same place, among pixels that are `side` times as large.
    pub fn in_blocks(self, side: i32) -> Self {
        let side = side as f32;
        Self { scale: self.scale / side, origin: self.origin.map(|at| at / side) }
    }

    /// Moved by so many units.
    pub fn shifted(self, by: Pair) -> Self {
        Self { origin: self.point(by), ..self }
    }

    fn point(self, [x, y]: Pair) -> Pair {
        [self.origin[0] + x * self.scale, self.origin[1] + y * self.scale]
    }

    pub fn area(self, part: Area) -> Area {
        let [x, y] = self.point([part.x, part.y]);
        Area::new(x, y, part.w * self.scale, part.h * self.scale)
    }

    /// In whole pixels. Parts of one size have one size wherever they fall.
    pub fn rect(self, part: Area) -> Rect {
        let Area { x, y, w, h } = self.area(part);
        let Extent { w, h } = Extent::from((w.round() as u32, h.round() as u32));
        Rect::at(Point::new(x.round() as i32, y.round() as i32), w, h)
    }
}

/// What a drawing's `if` and `unless` ask after, and what its `$name` texts say.
pub type Values<'a> = [(&'a str, &'a str)];

pub struct Drawing {
    /// Back to front.
    shapes: Vec<Shape>,
    places: Vec<(&'static str, Area)>,
}

/// One line of a drawing's file.
struct Shape {
    figure: Figure,
    /// The ramp that it paints with. With none, its tones are added to what is behind it.
    material: Option<u8>,
    /// At its top and at its bottom, in percent of the ramp.
    tones: Pair,
    /// How much lighter its right end is than its left.
    across: f32,
    relief: Option<Relief>,
    /// The tone that is added to its outermost pixels.
    edge: f32,
    /// The width over which a light fades, half inside the outline and half outside.
    softness: f32,
    /// One of the [`Materials`]' textures, and how many tones lie between its black and its white.
    texture: Option<(usize, f32)>,
    /// How many copies there are, and the step from each to the next. Two of these make a grid.
    repeats: Vec<(f32, Pair)>,
    /// Each name must be among the [`Values`], or must not be.
    conditions: Vec<(&'static str, bool)>,
}

#[derive(Clone)]
enum Figure {
    Box {
        area: Area,
        radius: f32,
    },
    /// The [`Canvas`]'s screen, grown on every side.
    Around {
        by: f32,
        radius: f32,
    },
    Polygon {
        corners: Vec<Pair>,
        radius: f32,
    },
    Line {
        points: Vec<Pair>,
        width: f32,
    },
    /// As large as the area holds, and in its middle.
    Text {
        text: &'static str,
        area: Area,
    },
}

/// A rim that slopes, and so catches the lamp's light on one side and loses it on the other.
#[derive(Clone, Copy)]
struct Relief {
    width: f32,
    /// In tones. It is negative for a hollow.
    strength: f32,
    is_rounded: bool,
}

/// Copies that are fewer pixels apart than this would be seen to be unevenly spaced.
const FINE_PITCH: f32 = 9.0;
/// Text may be a little larger than its area: by this many pixels, and by the tails of its letters.
const TEXT_OVERHANG: i32 = 16;
/// Copies need a pixel between them.
const LEAST_PITCH: f32 = 2.0;

impl Drawing {
    /// A named rectangle that the drawing does not paint.
    pub fn place(&self, name: &str) -> Option<Area> {
        self.places.iter().find(|&&(known, _)| known == name).map(|&(_, area)| area)
    }

    pub fn paint(&self, canvas: &mut Canvas, placement: Placement, values: &Values) {
        let has = |name| values.iter().any(|&(known, _)| known == name);
        for shape in &self.shapes {
            if shape.conditions.iter().all(|&(name, is_wanted)| has(name) == is_wanted) {
                shape.paint(canvas, placement, &shape.repeats, values);
            }
        }
    }
}

impl Shape {
    fn paint(&self, canvas: &mut Canvas, at: Placement, repeats: &[(f32, Pair)], values: &Values) {
        let Some((&(count, step), rest)) = repeats.split_first() else {
            // Lettering is slow to outline, and most parts of a frame have none of it.
            let overhang = |area| at.rect(area).h + TEXT_OVERHANG;
            if let Figure::Text { area, .. } = self.figure
                && !canvas.meets(at.rect(area).inset(-overhang(area), -overhang(area)))
            {
                return;
            }
            let outline = Outline::new(&self.figure, at, canvas.screen(), values);
            return outline.into_iter().for_each(|it| canvas.fill(&it, self, at.scale));
        };
        // A grille keeps its length, and has as many slots as suit a pitch of whole pixels.
        let pitch = step[0].abs().max(step[1].abs()) * at.scale;
        let is_grille = pitch < FINE_PITCH && matches!(self.figure, Figure::Box { .. });
        let stretch = if is_grille { pitch.round().max(LEAST_PITCH) / pitch } else { 1.0 };
        for copy in 0..=((count - 1.0) / stretch).round() as u32 {
            let offset = step.map(|along| along * stretch * copy as f32);
            self.paint(canvas, at.shifted(offset), rest, values);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Format, Frame};

    /// Eleven pens, so that a tone of 30 is pen 3.
    fn drawn(text: &'static str, scale: f32, values: &Values) -> Vec<String> {
        let materials = Materials::parse("grey 11 000000 ffffff", Vec::new());
        let mut frame = Frame::new(Format { width: 10, height: 4, pixel_height: 1 });
        let mut canvas = Canvas::new(frame.bounds(), Rect::new(4, 1, 2, 2), &materials);
        let placement = Placement { scale, origin: [0.0; 2] };
        Drawing::parse(text, &materials).paint(&mut canvas, placement, values);
        canvas.finish(&mut frame);
        let digits = |row: &[u8]| row.iter().map(|pen| pen.to_string()).collect();
        frame.pens().chunks(10).map(digits).collect()
    }

    #[test]
    fn light_is_added_to_what_is_behind_and_a_bevel_is_lit_from_above() {
        let text = "box 0 0 10 4  grey 20\naround 1  light 30\nbox 8 -9 9 11  grey 50  edge 20";
        assert_eq!(drawn(text, 1.0, &[]), ["2225555275", "2225555277", "2225555222", "2225555222"]);
        let text = "box -9 0 28 4  grey 50  chamfer 1 22.2";
        assert_eq!(drawn(text, 1.0, &[]), ["7", "5", "5", "3"].map(|pen| pen.repeat(10)));
    }

    #[test]
    fn a_fine_grille_keeps_its_length_and_an_even_pitch() {
        let slots = "box 0 0 1 9  grey 90  repeat 5 2 0";
        assert_eq!(drawn(slots, 1.0, &[])[0], "9090909090");
        assert_eq!(drawn(slots, 0.6, &[])[0], "9090900000");
    }

    #[test]
    fn a_shape_can_depend_on_a_value() {
        let text = "box 0 0 5 4  grey 90  if on\nbox 5 0 5 4  grey 10  unless on";
        assert_eq!(drawn(text, 1.0, &[("on", "")])[0], "9999900000");
        assert_eq!(drawn(text, 1.0, &[])[0], "0000011111");
    }
}
