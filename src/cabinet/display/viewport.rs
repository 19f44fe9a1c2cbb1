//! A field that a finger can drag and zoom: the part of the display that shows it, and its pose there.

use super::sharing::PanelPlace;
use crate::gfx::{Point, Rect};
use crate::screens::FieldPlace;

/// Widths of a square, in points. A fingertip needs the first, and a pinch stops at the last.
pub const COMFORTABLE: f32 = 32.0;
const BETWEEN: f32 = 46.0;
pub const LARGEST: f32 = 64.0;
/// A tap on a narrower square would be a guess, so it zooms in instead.
const NARROWEST_TAPPED: f32 = 20.0;
/// Keeps a size that fits exactly from being rounded up, and a step of the zoom from being too small to see.
const HAIR: f32 = 0.01;
const LEAST_STEP: f32 = 1.1;

/// How large the field is, and where.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    /// The width of a square, in pixels.
    pitch: f32,
    /// Where the field's top left corner is on the display, or beyond it.
    corner: [f32; 2],
    /// It is zoomed all the way out, and the rest of the screen's picture shows around it.
    pub is_whole: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub field: FieldPlace,
    /// The part of the screen that is shown when it is whole.
    pub(super) picture: Rect,
    /// In pixels: what the bar leaves, and what is left of that while the panel is open over it.
    pub stage: Rect,
    pub(super) clear: Rect,
    pub(super) strip_height: i32,
    /// Pixels to a point.
    pub density: f32,
    /// What the panel has shrunk to.
    pub bar: Option<PanelPlace>,
    pub pose: Pose,
}

impl Pose {
    /// Before there is any room to work it out for.
    pub(super) const WHOLE: Self = Self { pitch: 1.0, corner: [0.0; 2], is_whole: true };

    pub fn moved(self, by: Point) -> Self {
        Self { corner: [self.corner[0] + by.x as f32, self.corner[1] + by.y as f32], ..self }
    }

    /// How far it has been moved from `other`.
    pub fn from(self, other: Self) -> Point {
        let [x, y] = [0, 1].map(|axis| (self.corner[axis] - other.corner[axis]) as i32);
        Point::new(x, y)
    }

    /// `part` of the way to `goal`, or `None` if that is within a pixel of it.
    pub fn toward(self, goal: Self, part: f32) -> Option<Self> {
        let way = [0, 1].map(|axis| goal.corner[axis] - self.corner[axis]);
        let corner = [0, 1].map(|axis| self.corner[axis] + way[axis] * part);
        (way[0].hypot(way[1]) * (1.0 - part) >= 1.0).then_some(Self { corner, ..goal })
    }
}

impl Viewport {
    /// The part of the screen that is shown.
    pub(super) fn view(&self, pose: Pose) -> Rect {
        if pose.is_whole { self.picture } else { self.field.rect }
    }

    /// The display's pixels for a part of the screen.
    pub(super) fn place(&self, pose: Pose, part: Rect) -> Rect {
        let [across, down] = self.scale(pose.pitch);
        let Point { x, y } = part.origin() - self.field.rect.origin();
        let start = |corner: f32, depth: f32| (corner + depth).round() as i32;
        let length = |exact: f32| (exact - HAIR).ceil() as i32;
        Rect::new(
            start(pose.corner[0], x as f32 * across),
            start(pose.corner[1], y as f32 * down),
            length(part.w as f32 * across),
            length(part.h as f32 * down),
        )
    }

    /// The display's pixels to one of the screen's. A square is square.
    fn scale(&self, pitch: f32) -> [f32; 2] {
        [self.field.square.w, self.field.square.h].map(|side| pitch / side as f32)
    }

    /// The pitch at which a part of the screen just fits.
    fn fitting(&self, part: Rect, space: Rect) -> f32 {
        let [across, down] = self.scale(1.0);
        let most = |room: i32, needed: f32| room.max(1) as f32 / needed;
        most(space.w, part.w as f32 * across).min(most(space.h, part.h as f32 * down))
    }

    /// Whether the whole picture is too small for a finger, or to read its counters.
    fn is_large(&self) -> bool {
        self.fitting(self.picture, self.clear) < COMFORTABLE * self.density
    }

    pub(super) fn least_pitch(&self) -> f32 {
        self.fitting(self.picture, self.below_strip(self.clear, Pose::WHOLE))
    }

    /// The place of the counters, the map and the buttons that zoom, if they are needed.
    pub fn strip(&self) -> Option<Rect> {
        self.has_strip(self.pose).then_some(Rect { h: self.strip_height, ..self.clear })
    }

    fn has_strip(&self, pose: Pose) -> bool {
        let is_readable = || pose.pitch >= COMFORTABLE * self.density || !self.is_large();
        !(pose.is_whole && is_readable())
    }

    fn below_strip(&self, mut space: Rect, pose: Pose) -> Rect {
        space.take_top(if self.has_strip(pose) { self.strip_height } else { 0 });
        space
    }

    /// The pixels in which the field can be seen.
    pub fn seen(&self) -> Rect {
        self.below_strip(self.clear, self.pose)
    }

    pub fn can_be_tapped(&self) -> bool {
        self.pose.pitch >= NARROWEST_TAPPED * self.density
    }

    /// Whole if a finger can play it so. Otherwise as large as fits or is needed, around `middle`.
    pub(super) fn opening(&self, middle: Point) -> Pose {
        let pose = match self.is_large() {
            true => Pose { pitch: self.comfortable_pitch(), is_whole: false, ..Pose::WHOLE },
            false => Pose { pitch: self.least_pitch(), ..Pose::WHOLE },
        };
        let seen = self.below_strip(self.clear, pose);
        let pose = pose.moved(seen.centre() - self.place(pose, Rect::at(middle, 0, 0)).origin());
        Self { stage: self.clear, ..*self }.limited(pose)
    }

    fn comfortable_pitch(&self) -> f32 {
        let seen = self.below_strip(self.clear, Pose { is_whole: false, ..Pose::WHOLE });
        let [least, most] = [COMFORTABLE, LARGEST].map(|points| (points * self.density).ceil());
        self.fitting(self.field.rect, seen).floor().clamp(least, most)
    }

    /// The nearest pose that leaves no gap at an edge, or is centred where it has room to spare.
    /// An open panel only widens the choice, so that its opening moves nothing.
    pub fn limited(&self, pose: Pose) -> Pose {
        let least = self.least_pitch();
        let pose =
            if pose.pitch < least { Pose { pitch: least, is_whole: true, ..pose } } else { pose };
        let picture = self.place(pose, self.view(pose));
        let spaces = [self.stage, self.clear].map(|space| self.below_strip(space, pose));
        let nearest = |at: i32, length: i32, spaces: [(i32, i32); 2]| {
            let [one, other] = spaces.map(|(start, room)| match room - length {
                spare @ 0.. => [start + spare / 2; 2],
                lack => [start + lack, start],
            });
            at.clamp(one[0].min(other[0]), one[1].max(other[1]))
        };
        let x = nearest(picture.x, picture.w, spaces.map(|space| (space.x, space.w)));
        let y = nearest(picture.y, picture.h, spaces.map(|space| (space.y, space.h)));
        pose.moved(Point::new(x, y) - picture.origin())
    }

    /// With squares `factor` times as wide, as far as they may be, and with `about` where it was.
    pub fn zoomed(&self, factor: f32, about: Point) -> Pose {
        let (Pose { pitch: old, corner, .. }, least) = (self.pose, self.least_pitch());
        let pitch = (old * factor).min(LARGEST * self.density).max(least);
        let along = |corner: f32, about: i32| about as f32 + (corner - about as f32) * pitch / old;
        let corner = [along(corner[0], about.x), along(corner[1], about.y)];
        Pose { pitch, corner, is_whole: pitch <= least + HAIR }
    }

    /// What a button's next step makes of the squares' width, if there is a step left.
    pub fn step(&self, zoom: Zoom) -> Option<f32> {
        let least = self.least_pitch();
        let larger = [BETWEEN, LARGEST].map(|points| points * self.density);
        let stops = [least, self.comfortable_pitch()].into_iter().chain(larger);
        let factors = stops
            .filter(|&pitch| pitch >= least)
            .map(|pitch| (pitch + HAIR / 2.0) / self.pose.pitch);
        match zoom {
            Zoom::In => factors.filter(|&it| it > LEAST_STEP).reduce(f32::min),
            Zoom::Out if self.pose.is_whole => None,
            Zoom::Out => factors.filter(|&it| it < 1.0 / LEAST_STEP).reduce(f32::max).or(Some(0.0)),
        }
    }

    /// Moved as little as shows a part of the screen, or its top left if it is too large.
    pub fn showing(&self, pose: Pose, part: Rect) -> Pose {
        let (part, seen) = (self.place(pose, part), self.below_strip(self.clear, pose));
        let x = (seen.right() - part.right()).min(0).max(seen.x - part.x);
        let y = (seen.bottom() - part.bottom()).min(0).max(seen.y - part.y);
        self.limited(pose.moved(Point::new(x, y)))
    }

    /// A part of the screen with the squares around it.
    pub fn with_neighbours(&self, part: Rect) -> Rect {
        part.inset(-self.field.square.w, -self.field.square.h)
    }
}
