//! The room behind the screen. Under a tube, the lit glass around the picture goes through it too.

use super::blocks::Blocks;
use super::layout::Layout;
use super::patch::{Patch, around, opaque};
use super::plane::{NO_REACH, Plane};
use super::tube::Tube;
use crate::gfx::{Frame, Pen, Rect};
use crate::machines::border_pens;

pub struct Room {
    pub plane: Plane,
    blocks: Blocks,
    /// Only a room that is to be painted with a tube has it.
    glass: Option<Glass>,
}

/// The machine's border, from the picture to the bezel.
struct Glass {
    /// Its pens from dark to light, each with its share of the lightest's colour.
    shades: Vec<(Pen, f32)>,
    /// The part of the window that holds all of them.
    place: Rect,
}

impl Glass {
    fn find(plane: &Plane) -> Option<Self> {
        let shades = Vec::from_iter(border_pens());
        let place = plane.layout.cover(plane.place_of(shades.first()?.0..=shades.last()?.0));
        Some(Self { shades, place })
    }
}

impl Room {
    pub fn new(frame: &Frame, layout: &Layout, has_tube: bool) -> Self {
        let plane = Plane::new(frame, layout);
        let glass = has_tube.then(|| Glass::find(&plane)).flatten();
        Self { blocks: Blocks::new(&plane), plane, glass }
    }

    /// Takes the next frame, and gives the parts of the window that it changes.
    pub fn update(&mut self, frame: &Frame) -> Vec<Rect> {
        let parts = self.plane.update(frame, NO_REACH);
        if !parts.is_empty() && self.glass.is_some() {
            self.glass = Glass::find(&self.plane);
        }
        parts
    }

    pub fn paint(&self, part: Rect, tube: Option<&Tube>, patch: &mut Patch) {
        let (plane, blocks) = (&self.plane, &self.blocks);
        // Drift leaves a strip of the window without a room.
        around(part, plane.cover()).for_each(|strip| patch.fill(strip, opaque([0; 3])));
        let part = part.overlap(plane.cover());
        let lit = self.glass.as_ref().map_or(Rect::default(), |glass| glass.place.overlap(part));
        around(part, lit).for_each(|case| blocks.paint(plane, case, patch));
        if let (Some(tube), Some(Glass { shades, .. })) = (tube, &self.glass)
            && let Some(&(lightest, _)) = shades.last().filter(|_| !lit.is_empty())
        {
            tube.paint_even(plane.palette[usize::from(lightest)], lit, patch);
            blocks.shade(plane, shades, lit, patch);
        }
    }
}
