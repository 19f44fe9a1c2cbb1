//! Enlarges the three pictures into true colour, a changed part at a time.

use super::Projection;
use super::blocks::Blocks;
use super::fitted::Fitted;
use super::patch::{Patch, around, opaque};
use super::plane::Plane;
use super::tube::Tube;
use crate::cabinet::Frames;
use crate::gfx::{Extent, Rect};
use crate::machines::display::BORDER;

/// A sharp pixel lights nothing beyond itself.
const NO_REACH: Extent = Extent::new(0, 0);

/// The way that the screen's pixels become the window's.
enum Optics {
    Blocks(Blocks),
    Fitted(Fitted),
    Tube(Box<Tube>),
}

impl Optics {
    fn new(screen: &Plane, projection: &Projection) -> Self {
        let layout = &screen.layout;
        match (projection.tube, layout.columns.whole_pitch().and(layout.rows.whole_pitch())) {
            (Some(model), _) => Self::Tube(Box::new(Tube::new(model, layout))),
            (None, Some(_)) => Self::Blocks(Blocks::new(screen)),
            (None, None) => Self::Fitted(Fitted::new(screen)),
        }
    }
}

pub struct Painter {
    projection: Projection,
    room: Plane,
    screen: Plane,
    cabinet: Plane,
    optics: Optics,
    /// For the room and the cabinet, which lie alike.
    dots: Blocks,
    /// Under a tube, the part of the window that holds all of the room's [`BORDER`].
    glass: Rect,
}

impl Painter {
    fn new(frames: &Frames, projection: &Projection) -> Self {
        let room = Plane::new(&frames.room, &projection.cabinet);
        let screen = Plane::new(&frames.screen, &projection.screen);
        let cabinet = Plane::new(&frames.cabinet, &projection.cabinet);
        let (optics, dots) = (Optics::new(&screen, projection), Blocks::new(&cabinet));
        let glass = projection.tube.map_or(Rect::default(), |_| glass(&room));
        Self { projection: projection.clone(), room, screen, cabinet, optics, dots, glass }
    }

    /// Gives the next frames to a window's painter, which is `None` while nothing there is known.
    /// Also gives the parts that are to be painted.
    pub fn follow<'a>(
        kept: &'a mut Option<Self>,
        frames: &Frames,
        projection: &Projection,
    ) -> (&'a Self, Vec<Rect>) {
        // The old one goes first, so that the two never take memory together.
        kept.take_if(|painter| !painter.fits(frames, projection));
        match kept {
            Some(painter) => {
                let parts = painter.update(frames);
                (painter, parts)
            }
            None => (kept.insert(Self::new(frames, projection)), vec![projection.upright.window()]),
        }
    }

    fn fits(&self, frames: &Frames, projection: &Projection) -> bool {
        let formats = [&frames.room, &frames.screen, &frames.cabinet].map(|frame| frame.format());
        self.projection == *projection
            && formats == [&self.room, &self.screen, &self.cabinet].map(|plane| plane.format)
    }

    /// Takes the next frames, and gives the parts of the window that they change.
    fn update(&mut self, frames: &Frames) -> Vec<Rect> {
        let reach = if let Optics::Tube(tube) = &self.optics { tube.reach() } else { NO_REACH };
        let mut parts = self.screen.update(&frames.screen, reach);
        let (room, picture) = (self.room.update(&frames.room, NO_REACH), self.screen.cover());
        if !room.is_empty() && self.projection.tube.is_some() {
            self.glass = glass(&self.room);
        }
        parts.extend(room.into_iter().flat_map(|part| around(part, picture)));
        // What the cabinet's picture changes often holds all the rest, as when the menu opens.
        for over in self.cabinet.update(&frames.cabinet, NO_REACH) {
            parts.retain(|&part| part.overlap(over) != part);
            if parts.iter().all(|&part| part.overlap(over) != over) {
                parts.push(over);
            }
        }
        parts
    }

    /// Paints a part of the window. `bytes` starts at its corner, and has rows `pitch` apart.
    pub fn paint(&self, part: Rect, bytes: &mut [u8], pitch: usize) {
        let patch = &mut Patch::new(part, bytes, pitch);
        let shared = |rect: Rect| Some(rect.overlap(part)).filter(|shared| !shared.is_empty());
        around(part, self.screen.cover()).for_each(|side| self.paint_room(side, patch));
        if let Some(part) = shared(self.screen.cover()) {
            match &self.optics {
                Optics::Blocks(blocks) => blocks.paint(&self.screen, part, patch),
                Optics::Fitted(fitted) => fitted.paint(&self.screen, part, patch),
                Optics::Tube(tube) => tube.paint(&self.screen, part, patch),
            }
        }
        if let Some(part) = shared(self.cabinet.cover()) {
            self.dots.overlay(&self.cabinet, part, patch);
        }
    }

    fn paint_room(&self, part: Rect, patch: &mut Patch) {
        // Drift leaves a strip of the window without dots.
        around(part, self.room.cover()).for_each(|strip| patch.fill(strip, opaque([0; 3])));
        let room = part.overlap(self.room.cover());
        around(room, self.glass).for_each(|case| self.dots.paint(&self.room, case, patch));
        let glass = room.overlap(self.glass);
        if let (Optics::Tube(tube), false) = (&self.optics, glass.is_empty()) {
            tube.paint_even(self.room.palette[usize::from(BORDER)], glass, patch);
            self.dots.paint_except(&self.room, BORDER, glass, patch);
        }
    }
}

fn glass(room: &Plane) -> Rect {
    let rows = (0..).zip(room.pens.chunks_exact(room.format.width as usize));
    let lit = rows.filter(|(_, row)| row.contains(&BORDER)).filter_map(|(y, row)| {
        let left = row.iter().position(|&pen| pen == BORDER)?;
        let right = row.iter().rposition(|&pen| pen == BORDER)?;
        Some(Rect::new(left as i32, y, (right + 1 - left) as i32, 1))
    });
    room.layout.cover(lit.reduce(Rect::union).unwrap_or_default())
}

#[cfg(test)]
mod tests;
