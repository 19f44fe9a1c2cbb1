//! Points, rectangles and sizes.

use std::ops::{Add, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x as f32).hypot(self.y as f32)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The point that lies `part` of the way to `goal`.
    pub fn toward(self, goal: Self, part: f32) -> Self {
        let along = |from: i32, to: i32| from + ((to - from) as f32 * part).round() as i32;
        Self::new(along(self.x, goal.x), along(self.y, goal.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.shifted(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.shifted(-other.x, -other.y)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn at(origin: Point, w: i32, h: i32) -> Self {
        Self::new(origin.x, origin.y, w, h)
    }

    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn extent(self) -> Extent {
        Extent::new(self.w, self.h)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Moves each side inward, or outward by a negative amount.
    pub const fn inset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    /// A rectangle of `w` by `h` in the middle of this one, rounded to the left and up.
    pub const fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w).div_euclid(2), self.y + (self.h - h).div_euclid(2), w, h)
    }

    pub const fn times(self, scale: i32) -> Self {
        Self::new(self.x * scale, self.y * scale, self.w * scale, self.h * scale)
    }

    pub const fn area(self) -> i32 {
        self.w * self.h
    }

    /// Cuts a strip off the top, and gives it.
    pub const fn take_top(&mut self, h: i32) -> Self {
        (self.y, self.h) = (self.y + h, self.h - h);
        Self { y: self.y - h, h, ..*self }
    }

    pub const fn take_bottom(&mut self, h: i32) -> Self {
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub const fn take_left(&mut self, w: i32) -> Self {
        (self.x, self.w) = (self.x + w, self.w - w);
        Self { x: self.x - w, w, ..*self }
    }

    pub const fn take_right(&mut self, w: i32) -> Self {
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// One of `count` columns that share the width between them.
    pub const fn column(self, place: usize, count: usize) -> Self {
        let (place, count) = (place as i32, count as i32);
        let (left, right) = (self.w * place / count, self.w * (place + 1) / count);
        Self { x: self.x + left, w: right - left, ..self }
    }

    /// The part that both cover, which may be empty.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }
}

/// A width and a height.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Extent {
    pub w: i32,
    pub h: i32,
}

impl Extent {
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }

    pub const fn bounds(self) -> Rect {
        Rect::new(0, 0, self.w, self.h)
    }

    pub const fn times(self, scale: i32) -> Self {
        Self::new(self.w * scale, self.h * scale)
    }

    pub fn diagonal(self) -> i32 {
        f64::from(self.w).hypot(f64::from(self.h)).round() as i32
    }

    pub const fn transposed(self) -> Self {
        Self::new(self.h, self.w)
    }

    /// The largest whole scale that `space` holds: 0 if it is too small for 1x.
    pub fn scale_within(self, space: Self) -> i32 {
        (space.w / self.w).min(space.h / self.h)
    }

    /// The largest size of this shape that `space` holds.
    pub fn fitted(self, space: Self) -> Self {
        let along = |side: i32, to: i32, from: i32| ((side * to + from / 2) / from).max(1);
        if space.w * self.h <= space.h * self.w {
            Self::new(space.w, along(self.h, space.w, self.w))
        } else {
            Self::new(along(self.w, space.h, self.h), space.h)
        }
    }
}

impl From<(u32, u32)> for Extent {
    fn from((w, h): (u32, u32)) -> Self {
        Self::new((w as i32).max(1), (h as i32).max(1))
    }
}
