//! A figure among the pixels, and how far any point is from its edge.

use super::{Area, Figure, Pair, Placement, Values};
use crate::gfx::{Point, Rect, SMALL};

/// A box that is thinner than this many pixels is left out.
const THINNEST: f32 = 0.3;
/// The rows of a capital in the small font.
const CAPITAL: f32 = 7.0;
/// Text is left out if the font's pixels would be smaller than this share of the picture's.
const SMALLEST_TEXT: f32 = 0.7;
/// From this size of the font's pixels, they are joined into round strokes.
const STROKED_TEXT: f32 = 2.0;
/// A stroke's width, as a share of the font's pixel.
const STROKE: f32 = 1.1;

pub struct Outline {
    form: Form,
    /// How far it reaches beyond its form, which rounds its corners.
    radius: f32,
    pub bounds: Area,
}

enum Form {
    Box { centre: Pair, half: Pair },
    Polygon(Vec<Pair>),
    Strokes(Vec<[Pair; 2]>),
}

impl Outline {
    /// `None` if it is too small to be seen.
    pub fn new(figure: &Figure, at: Placement, screen: Rect, values: &Values) -> Option<Self> {
        let placed = |points: &[Pair]| Vec::from_iter(points.iter().map(|&it| at.point(it)));
        match *figure {
            Figure::Box { area, radius } => (area.w.min(area.h) * at.scale >= THINNEST)
                .then(|| Self::rounded(at.rect(area), radius * at.scale)),
            Figure::Around { by, radius } => {
                let by = (by * at.scale).round() as i32;
                Some(Self::rounded(screen.inset(-by, -by), radius * at.scale))
            }
            Figure::Polygon { ref corners, radius } => {
                let (corners, radius) = (placed(corners), radius * at.scale);
                let bounds = bounds_of(&corners, radius)?;
                Some(Self { form: Form::Polygon(corners), radius, bounds })
            }
            Figure::Line { ref points, width } => {
                let strokes = placed(points).windows(2).map(|it| [it[0], it[1]]).collect();
                Self::stroked(strokes, (width * at.scale).max(1.0))
            }
            Figure::Text { text, area } => {
                let value = |name| values.iter().find(|&&(it, _)| it == name).map(|&(_, it)| it);
                Self::lettered(text.strip_prefix('$').map_or(Some(text), value)?, at.area(area))
            }
        }
    }

    fn rounded(rect: Rect, radius: f32) -> Self {
        let bounds = Area::from(rect);
        let radius = radius.min(bounds.w / 2.0).min(bounds.h / 2.0);
        let half = [bounds.w / 2.0 - radius, bounds.h / 2.0 - radius];
        Self { form: Form::Box { centre: bounds.centre(), half }, radius, bounds }
    }

    fn stroked(strokes: Vec<[Pair; 2]>, width: f32) -> Option<Self> {
        let radius = width / 2.0;
        let bounds = bounds_of(strokes.as_flattened(), radius)?;
        Some(Self { form: Form::Strokes(strokes), radius, bounds })
    }

    /// In the handheld's font. Each of its pixels is joined to its neighbours by a stroke.
    fn lettered(text: &str, area: Area) -> Option<Self> {
        let width = (SMALL.width(text) - 1) as f32;
        let size = (area.w / width).min(area.h / CAPITAL);
        let size = if size < STROKED_TEXT { (size >= SMALLEST_TEXT).then_some(1.0)? } else { size };
        let [x, y] = area.centre();
        let corner = [x - width * size / 2.0, y - CAPITAL * size / 2.0].map(f32::round);
        let middle = |at: Point| {
            [corner[0] + (at.x as f32 + 0.5) * size, corner[1] + (at.y as f32 + 0.5) * size]
        };
        let inked = Vec::from_iter(SMALL.inked(text));
        let mut strokes = Vec::new();
        for &at in &inked {
            let has = |dx, dy| inked.contains(&at.shifted(dx, dy));
            // A diagonal is not needed where there is a way round its corner.
            let joins = |&(dx, dy): &(i32, i32)| {
                has(dx, dy) && (dx * dy == 0 || !(has(dx, 0) || has(0, dy)))
            };
            let steps = [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().filter(joins);
            strokes.extend(steps.map(|(dx, dy)| [middle(at), middle(at.shifted(dx, dy))]));
        }
        Self::stroked(strokes, size * STROKE)
    }

    /// It is negative inside.
    pub fn distance(&self, [x, y]: Pair) -> f32 {
        let nearest = |sides: &mut dyn Iterator<Item = [Pair; 2]>| {
            sides.map(|side| squared_distance([x, y], side)).fold(f32::MAX, f32::min).sqrt()
        };
        let from_form = match &self.form {
            Form::Box { centre, half } => {
                let (dx, dy) = ((x - centre[0]).abs() - half[0], (y - centre[1]).abs() - half[1]);
                if dx > 0.0 && dy > 0.0 { (dx * dx + dy * dy).sqrt() } else { dx.max(dy) }
            }
            Form::Polygon(corners) => {
                let next = corners.iter().cycle().skip(1);
                let mut sides = corners.iter().zip(next).map(|(&from, &to)| [from, to]);
                let is_left = |&[[x1, y1], [x2, y2]]: &[Pair; 2]| {
                    (y1 > y) != (y2 > y) && x1 + (x2 - x1) * (y - y1) / (y2 - y1) < x
                };
                let is_inside = sides.clone().filter(is_left).count() % 2 == 1;
                if is_inside { -nearest(&mut sides) } else { nearest(&mut sides) }
            }
            Form::Strokes(strokes) => nearest(&mut strokes.iter().copied()),
        };
        from_form - self.radius
    }
}

fn squared_distance([x, y]: Pair, [[x1, y1], [x2, y2]]: [Pair; 2]) -> f32 {
    let ([dx, dy], [px, py]) = ([x2 - x1, y2 - y1], [x - x1, y - y1]);
    let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    (px - dx * along).powi(2) + (py - dy * along).powi(2)
}

fn bounds_of(points: &[Pair], margin: f32) -> Option<Area> {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let (x, y) = (along(0).reduce(f32::min)? - margin, along(1).reduce(f32::min)? - margin);
    let (right, bottom) =
        (along(0).reduce(f32::max)? + margin, along(1).reduce(f32::max)? + margin);
    Some(Area::new(x, y, right - x, bottom - y))
}
