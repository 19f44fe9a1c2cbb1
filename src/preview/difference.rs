//! How two pictures differ.

use crate::gfx::{Extent, Photo, Point, Rect, Rgb565};

/// What marks a difference: magenta, which few designs use.
const MARK: Rgb565 = Rgb565(0xf81f);
/// All else has this many times less light.
const DIMMING: u8 = 3;
/// The grey bar between pictures that stand side by side.
const BAR: Rgb565 = Rgb565(0x8410);
const BAR_WIDTH: i32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Difference {
    pub count: usize,
    /// The least that holds them all.
    pub area: Rect,
}

impl Difference {
    /// `None` if they are the same. A pixel that only one of them has differs.
    pub fn between(one: &Photo, other: &Photo) -> Option<Self> {
        if one == other {
            return None;
        }
        let Extent { w, h } = around(one, other);
        let points = (0..h).flat_map(|y| (0..w).map(move |x| Point::new(x, y)));
        points
            .filter(|&at| one.at(at) != other.at(at))
            .map(|at| Self { count: 1, area: Rect::at(at, 1, 1) })
            .reduce(|a, b| Self { count: a.count + b.count, area: a.area.union(b.area) })
    }

    /// `shown`, dimmed, with a mark wherever `other` differs.
    pub fn marked(shown: &Photo, other: &Photo) -> Photo {
        Photo::from_fn(shown.size(), |at| {
            match shown.at(at).filter(|&it| other.at(at) == Some(it)) {
                Some(same) => Rgb565::from_rgb(same.rgb().map(|level| level / DIMMING)),
                None => MARK,
            }
        })
    }

    /// From left to right: what was wanted, what came, and the marks.
    pub fn side_by_side(wanted: &Photo, got: &Photo) -> Photo {
        let Extent { w, h } = around(wanted, got);
        let (parts, pitch) = ([wanted, got, &Self::marked(got, wanted)], w + BAR_WIDTH);
        Photo::from_fn(Extent::new(pitch * parts.len() as i32 - BAR_WIDTH, h), |at| {
            parts[(at.x / pitch) as usize].at(Point::new(at.x % pitch, at.y)).unwrap_or(BAR)
        })
    }
}

fn around(one: &Photo, other: &Photo) -> Extent {
    one.size().bounds().union(other.size().bounds()).extent()
}
