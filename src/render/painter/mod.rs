//! Enlarges the three pictures into true colour, a changed part at a time.

use super::Projection;
use super::blocks::Blocks;
use super::patch::{Patch, around};
use super::plane::{NO_REACH, Plane};
use super::room::Room;
use super::tube::Tube;
use crate::cabinet::Frames;
use crate::gfx::Rect;
use crate::machines::display::SHARP;

/// The way that the screen's pixels become the window's.
enum Optics {
    Blocks(Blocks),
    Tube(Box<Tube>),
}

impl Optics {
    fn new(screen: &Plane, projection: &Projection) -> Self {
        let layout = &screen.layout;
        match (projection.tube, layout.columns.whole_pitch().and(layout.rows.whole_pitch())) {
            (Some(model), _) => Self::Tube(Box::new(Tube::new(model, layout))),
            (None, Some(_)) => Self::Blocks(Blocks::new(screen)),
            (None, None) => Self::Tube(Box::new(Tube::new(&SHARP, layout))),
        }
    }

    fn tube(&self) -> Option<&Tube> {
        if let Self::Tube(tube) = self { Some(tube) } else { None }
    }
}

pub struct Painter {
    projection: Projection,
    room: Room,
    screen: Plane,
    optics: Optics,
    cabinet: Plane,
    dots: Blocks,
}

impl Painter {
    fn new(frames: &Frames, projection: &Projection) -> Self {
        let room = Room::new(&frames.room, &projection.room, projection.tube.is_some());
        let screen = Plane::new(&frames.screen, &projection.screen);
        let cabinet = Plane::new(&frames.cabinet, &projection.cabinet);
        let (optics, dots) = (Optics::new(&screen, projection), Blocks::new(&cabinet));
        Self { projection: projection.clone(), room, screen, optics, cabinet, dots }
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
            && formats == [&self.room.plane, &self.screen, &self.cabinet].map(|plane| plane.format)
    }

    /// Takes the next frames, and gives the parts of the window that they change.
    fn update(&mut self, frames: &Frames) -> Vec<Rect> {
        let reach = self.optics.tube().map_or(NO_REACH, Tube::reach);
        let mut parts = self.screen.update(&frames.screen, reach);
        let (room, picture) = (self.room.update(&frames.room), self.screen.cover());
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
        for side in around(part, self.screen.cover()) {
            self.room.paint(side, self.optics.tube(), patch);
        }
        if let Some(part) = shared(self.screen.cover()) {
            match &self.optics {
                Optics::Blocks(blocks) => blocks.paint(&self.screen, part, patch),
                Optics::Tube(tube) => tube.paint(&self.screen, part, patch),
            }
        }
        if let Some(part) = shared(self.cabinet.cover()) {
            self.dots.overlay(&self.cabinet, part, patch);
        }
    }
}

#[cfg(test)]
mod tests;
