//! Reads a drawing's file. Each line is a shape, back to front: a figure, and then clauses that say
//! how it looks. A line that starts with `;` is a comment. A *tone* is a place on a ramp, from 0 to 100.
//!
//! ```text
//! box 632 571 52 38 5  cream 76 68  bevel 4 20  unless tube
//! ```
//!
//! | Figure | |
//! |---|---|
//! | `box X Y W H [RADIUS]` | A rectangle, with round corners |
//! | `polygon RADIUS X Y X Y ...` | Its corners, in order |
//! | `line WIDTH X Y X Y ...` | A line through these points |
//! | `text "WORDS" X Y W H` | As large as the area holds, or left out if that is too small. `$name` is a legend that the program gives |
//! | `around BY [RADIUS]` | The screen, grown on every side |
//! | `place NAME X Y W H` | Nothing is painted. The program asks for it by name |
//!
//! | Clause | |
//! |---|---|
//! | `RAMP TOP [BOTTOM]` | Paints these tones of a ramp |
//! | `light TOP [BOTTOM]`, `soft WIDTH` | Adds tones to what is behind, and fades that out at the outline |
//! | `across TONES`, `edge TONES` | Makes the right end lighter, or the outermost pixels |
//! | `bevel WIDTH TONES`, `chamfer WIDTH TONES` | A round or a flat rim that catches the lamp. Negative tones make a hollow |
//! | `texture NAME TONES` | Lays a texture over it, this deep |
//! | `shadow X Y SOFTNESS TONES` | Casts a shadow, moved this far |
//! | `repeat COUNT X Y` | Copies it by this step. Two of these make a grid |
//! | `if NAME`, `unless NAME` | Depends on `power`, `drive`, `tube`, `go`, or `cropped`, which holds while a monitor's chin is out of view |

use super::{Area, Drawing, Figure, Materials, Pair, Relief, Shape};

/// Those that are neither blank nor comments.
pub fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(';'))
}

/// What is left of a line.
struct Words(&'static str);

impl Words {
    /// A word, or all that stands between two quotation marks.
    fn next(&mut self) -> Option<&'static str> {
        let rest = self.0.trim_start();
        let (word, rest) = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"')?,
            None => rest.split_once(' ').unwrap_or((rest, "")),
        };
        self.0 = rest;
        Some(word).filter(|word| !word.is_empty())
    }

    /// As many numbers as come next.
    fn numbers(&mut self) -> Vec<f32> {
        let mut numbers = Vec::new();
        loop {
            let mut ahead = Self(self.0);
            let Some(number) = ahead.next().and_then(|word| word.parse().ok()) else {
                return numbers;
            };
            numbers.push(number);
            *self = ahead;
        }
    }
}

impl Drawing {
    pub fn parse(text: &'static str, materials: &Materials) -> Self {
        let mut drawing = Self { shapes: Vec::new(), places: Vec::new() };
        for line in lines(text) {
            let is_read = drawing.add(Words(line), materials).is_some();
            assert!(is_read, "a drawing has a faulty line: {line}");
        }
        drawing
    }

    fn add(&mut self, mut words: Words, materials: &Materials) -> Option<()> {
        let kind = words.next()?;
        let name = if matches!(kind, "place" | "text") { words.next()? } else { "" };
        let pairs = |numbers: &[f32]| numbers.as_chunks::<2>().0.to_vec();
        let figure = match (kind, &words.numbers()[..]) {
            ("place", &[x, y, w, h]) => {
                self.places.push((name, Area::new(x, y, w, h)));
                return Some(());
            }
            ("text", &[x, y, w, h]) => Figure::Text { text: name, area: Area::new(x, y, w, h) },
            ("box", &[x, y, w, h, ref radius @ ..]) => {
                Figure::Box { area: Area::new(x, y, w, h), radius: radius.iter().sum() }
            }
            ("around", &[by, ref radius @ ..]) => {
                Figure::Around { by, radius: radius.iter().sum() }
            }
            ("polygon", &[radius, ref rest @ ..]) => {
                Figure::Polygon { corners: pairs(rest), radius }
            }
            ("line", &[width, ref rest @ ..]) => Figure::Line { points: pairs(rest), width },
            _ => return None,
        };
        let mut shape = Shape::of(figure);
        let mut shadow = None;
        while let Some(clause) = words.next() {
            let name =
                if matches!(clause, "if" | "unless" | "texture") { words.next()? } else { "" };
            let relief =
                |width, strength| Some(Relief { width, strength, is_rounded: clause == "bevel" });
            match (clause, &words.numbers()[..]) {
                ("if" | "unless", []) => shape.conditions.push((name, clause == "if")),
                ("texture", &[depth]) => {
                    shape.texture = Some((materials.texture_named(name)?, depth))
                }
                ("across", &[tone]) => shape.across = tone,
                ("edge", &[tone]) => shape.edge = tone,
                ("soft", &[width]) => shape.softness = width,
                ("bevel" | "chamfer", &[width, strength]) => shape.relief = relief(width, strength),
                ("repeat", &[count, x, y]) => shape.repeats.push((count, [x, y])),
                ("shadow", &[x, y, softness, tone]) => shadow = Some(([x, y], softness, tone)),
                ("light", tones) => shape.tones = [*tones.first()?, *tones.last()?],
                (ramp, tones) => {
                    shape.material = Some(materials.ramp_named(ramp)?);
                    shape.tones = [*tones.first()?, *tones.last()?];
                }
            }
        }
        let shadow = shadow.map(|(offset, softness, tone)| shape.shadow(offset, softness, tone));
        self.shapes.extend(shadow.into_iter().chain([shape]));
        Some(())
    }
}

impl Shape {
    const fn of(figure: Figure) -> Self {
        Self {
            figure,
            material: None,
            tones: [0.0; 2],
            across: 0.0,
            relief: None,
            edge: 0.0,
            softness: 0.0,
            texture: None,
            repeats: Vec::new(),
            conditions: Vec::new(),
        }
    }

    fn shadow(&self, [dx, dy]: Pair, softness: f32, tone: f32) -> Self {
        let mut figure = self.figure.clone();
        match &mut figure {
            Figure::Box { area, .. } | Figure::Text { area, .. } => {
                (area.x, area.y) = (area.x + dx, area.y + dy);
            }
            Figure::Polygon { corners: points, .. } | Figure::Line { points, .. } => {
                points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x + dx, *y + dy));
            }
            Figure::Around { .. } => {}
        }
        let (repeats, conditions) = (self.repeats.clone(), self.conditions.clone());
        Self { tones: [-tone; 2], softness, repeats, conditions, ..Self::of(figure) }
    }
}
