//! Where a finger has left a field that it can drag and zoom, and where that is gliding to.

use crate::cabinet::display::{Pose, Viewport};
use crate::gfx::{Point, Rect};
use crate::screens::FieldPlace;
use crate::time::Ticks;

use super::Role;

/// A glide covers all but 1/e of what is left of its way in this time.
pub const GLIDE: Ticks = Ticks::from_ms(120);

/// What a pose was chosen for. When any of it changes, the field opens afresh.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Subject {
    field: FieldPlace,
    stage: Rect,
    role: Role,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Camera {
    held: Option<(Subject, Pose)>,
    goal: Option<Pose>,
}

impl Camera {
    pub fn pose(&self) -> Option<Pose> {
        self.held.map(|(_, pose)| pose)
    }

    /// Keeps the viewport's pose. Says `false`, and forgets its own, if that was chosen for something else.
    pub fn keep(&mut self, viewport: &Viewport, role: Role) -> bool {
        let subject = Subject { field: viewport.field, stage: viewport.stage, role };
        let is_apt = self.held.is_none_or(|(old, _)| old == subject);
        self.held = is_apt.then_some((subject, viewport.pose));
        self.goal = self.goal.filter(|_| is_apt);
        is_apt
    }

    pub fn jump_to(&mut self, pose: Pose) {
        self.held.iter_mut().for_each(|(_, old)| *old = pose);
        self.goal = None;
    }

    pub fn glide_to(&mut self, goal: Pose) {
        self.goal = Some(goal).filter(|&goal| self.pose() != Some(goal));
    }

    /// Where it will come to rest.
    pub fn destination(&self) -> Option<Pose> {
        self.goal.or(self.pose())
    }

    /// How far it has still to glide, in pixels.
    pub fn way_left(&self) -> Option<Point> {
        Some(self.goal?.from(self.pose()?))
    }

    pub fn run(&mut self, span: Ticks) {
        let (Some(goal), Some((_, pose))) = (self.goal, &mut self.held) else { return };
        match pose.toward(goal, 1.0 - (-(span.0 as f32) / GLIDE.0 as f32).exp()) {
            Some(next) => *pose = next,
            None => self.jump_to(goal),
        }
    }
}
