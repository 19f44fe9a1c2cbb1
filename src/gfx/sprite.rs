//! Small pictures with clear parts.

use super::{Frame, Pen, Point, Rect};

/// A pixel that leaves the frame as it is.
pub(super) const CLEAR: Pen = 255;
/// A pixel in the ink that is given when drawing.
pub(super) const INK: Pen = 254;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sprite {
    width: i32,
    height: i32,
    pens: Vec<Pen>,
    /// No pixel is clear, so whole rows can be copied.
    opaque: bool,
}

impl Sprite {
    /// `paint` gives each pixel's pen, or `None` where the sprite is clear.
    pub fn from_fn(width: i32, height: i32, mut paint: impl FnMut(Point) -> Option<Pen>) -> Self {
        let points = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
        let pens: Vec<Pen> = points.map(|at| paint(at).unwrap_or(CLEAR)).collect();
        Self { width, height, opaque: !pens.contains(&CLEAR), pens }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// The pen at a point of the sprite, unless it is clear there.
    pub fn pen(&self, at: Point) -> Option<Pen> {
        let inside = Rect::new(0, 0, self.width, self.height).contains(at);
        inside.then(|| self.pens[(at.y * self.width + at.x) as usize]).filter(|&pen| pen != CLEAR)
    }
}

impl Frame {
    /// Draws a sprite with its top left corner `at`.
    pub fn blit(&mut self, sprite: &Sprite, at: Point) {
        if sprite.opaque {
            self.rows_under(sprite, at).for_each(|(row, source)| row.copy_from_slice(source));
        } else {
            self.blit_through(sprite, at, |pen| pen);
        }
    }

    /// Fills `area` with copies of a sprite that has no clear pixel, from its top left corner.
    pub fn tile(&mut self, sprite: &Sprite, area: Rect) {
        for (start, row) in self.rows_mut(area) {
            let line = (start.y - area.y) % sprite.height * sprite.width;
            let source = &sprite.pens[line as usize..][..sprite.width as usize];
            row.chunks_mut(source.len()).for_each(|run| run.copy_from_slice(&source[..run.len()]));
        }
    }

    /// Draws a sprite, with its `#` pixels in `ink`.
    pub fn stamp(&mut self, sprite: &Sprite, at: Point, ink: Pen) {
        self.blit_through(sprite, at, |pen| if pen == INK { ink } else { pen });
    }

    /// Draws a sprite, with each of its pens exchanged by `recolour`.
    pub fn blit_through(&mut self, sprite: &Sprite, at: Point, recolour: impl Fn(Pen) -> Pen) {
        for (row, source) in self.rows_under(sprite, at) {
            for (under, &pen) in row.iter_mut().zip(source) {
                *under = if pen == CLEAR { *under } else { recolour(pen) };
            }
        }
    }

    /// Each row of the frame that a sprite covers, with the sprite's pixels for it.
    fn rows_under<'a>(
        &mut self,
        sprite: &'a Sprite,
        at: Point,
    ) -> impl Iterator<Item = (&mut [Pen], &'a [Pen])> {
        self.rows_mut(Rect::at(at, sprite.width, sprite.height)).map(move |(start, row)| {
            let from = start - at;
            let source = &sprite.pens[(from.y * sprite.width + from.x) as usize..][..row.len()];
            (row, source)
        })
    }

    /// Like [`Frame::stamp`], with each pixel a block of `block.x` by `block.y`.
    pub fn stamp_blocks(&mut self, sprite: &Sprite, at: Point, block: Point, ink: Pen) {
        let area = Rect::at(at, sprite.width * block.x, sprite.height * block.y);
        for (start, row) in self.rows_mut(area) {
            let from = start - at;
            let source = &sprite.pens[(from.y / block.y * sprite.width) as usize..];
            let (mut column, mut within) = ((from.x / block.x) as usize, from.x % block.x);
            for under in row {
                *under = match source[column] {
                    CLEAR => *under,
                    INK => ink,
                    pen => pen,
                };
                within += 1;
                if within == block.x {
                    (column, within) = (column + 1, 0);
                }
            }
        }
    }
}

/// A mouse pointer, in the pixels and pens of its screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pointer {
    pub sprite: Sprite,
    /// The pixel of the sprite that points.
    pub tip: Point,
}
