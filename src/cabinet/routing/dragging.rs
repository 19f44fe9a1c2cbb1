//! A finger drags and zooms a large field, and what matters on it is brought into view.

use crate::cabinet::Cabinet;
use crate::cabinet::display::{Pose, Viewport, Zoom};
use crate::cabinet::input::Flow;
use crate::cabinet::input::fingers::{Fingers, Gesture, Pinch};
use crate::cabinet::state::{Command, GLIDE};
use crate::games::Marks;
use crate::gfx::{Point, Rect};
use crate::input::{Button, Input, Touch};
use crate::settings::Motion;
use crate::time::Ticks;
use crate::widgets::{Target, spot_at};

/// In points. A finger that travels less has only rolled, and still taps.
const ROLL: f32 = 14.0;
/// The speed of a fling is that of the drag's last part, which is between this long and twice that.
const FLING_SPAN: Ticks = Ticks::from_ms(40);

#[derive(Default)]
pub struct Dragging {
    pub(super) fingers: Fingers,
    grip: Option<Grip>,
    /// What was last brought into view. The player may drag it out again.
    marks: Marks,
    cursor: Option<Target>,
}

/// A finger on the field, or on the wall around it. Its places are the display's.
#[derive(Clone, Copy)]
struct Grip {
    /// Where it was when the field last followed it.
    at: Point,
    /// It will tap nothing, and the field follows it.
    is_drag: bool,
    /// Two of its recent places, the older first.
    trail: [(Point, Ticks); 2],
}

impl Grip {
    /// How far the field glides on, if it is let go now.
    fn fling(self, now: Ticks) -> Point {
        let [(from, since), (_, last)] = self.trail;
        let is_moving = now > since && now < last + FLING_SPAN * 2;
        let part = if is_moving { GLIDE.0 as f32 / (now - since).0 as f32 } else { 0.0 };
        Point::default().toward(self.at - from, part)
    }
}

impl Cabinet {
    pub(super) fn touch(&mut self, touch: Touch) {
        let can_pinch = self.games.front().screen().field().is_some() && self.shared.has_finger();
        let is_dragging = self.dragging.grip.is_some_and(|grip| grip.is_drag);
        match self.dragging.fingers.follow(touch, self.shared.now, can_pinch, is_dragging) {
            Gesture::Pointer(inputs) => {
                inputs.into_iter().for_each(|input| self.single_input(input))
            }
            Gesture::Pinch(Pinch { from, to, factor }) => {
                self.move_field(|viewport| viewport.zoomed(factor, from).moved(to - from));
            }
        }
    }

    /// Takes the inputs of a drag, which then reach no layer and no screen.
    pub(super) fn drag(&mut self, input: Input) -> Flow {
        let (now, arrangement) = (self.shared.now, self.shared.arrangement);
        let (at, grip) = (self.shared.controls.on_display(&arrangement), self.dragging.grip.take());
        let Some(viewport) = arrangement.viewport else { return Flow::Pass };
        match (input, grip) {
            (Input::Down(Button::Finger), _) => self.take_hold(at, &viewport),
            (Input::Point(_) | Input::Motion(_), Some(mut grip)) => {
                if !grip.is_drag && (at - grip.at).length() > ROLL * viewport.density {
                    grip.is_drag = true;
                    self.perform_one(Command::CancelPresses);
                }
                if grip.is_drag {
                    self.move_field(|viewport| viewport.pose.moved(at - grip.at));
                    grip.at = at;
                }
                if now >= grip.trail[1].1 + FLING_SPAN {
                    grip.trail = [grip.trail[1], (at, now)];
                }
                self.dragging.grip = Some(grip);
                Flow::taken_if(grip.is_drag)
            }
            (Input::Up(Button::Finger), Some(grip)) if grip.is_drag => {
                if self.shared.settings.motion == Motion::Full {
                    self.shared
                        .camera
                        .glide_to(viewport.limited(viewport.pose.moved(grip.fling(now))));
                }
                Flow::Taken
            }
            (Input::Up(Button::Finger), Some(_)) if !viewport.can_be_tapped() => {
                self.zoom(Zoom::In, Some(at));
                Flow::Taken
            }
            (Input::Up(Button::Finger) | Input::Cancel | Input::Focus(false), _) => Flow::Pass,
            _ => {
                self.dragging.grip = grip;
                Flow::Pass
            }
        }
    }

    fn take_hold(&mut self, at: Point, viewport: &Viewport) -> Flow {
        let view = self.view();
        if view.status.menu_open || self.picture().laid_out().hit_at(view.pointer()).is_some() {
            return Flow::Pass;
        }
        // A finger that stops a moving field has not aimed at any square.
        let way_left = self.shared.camera.way_left().unwrap_or_default();
        let is_drag = way_left.length() > ROLL * viewport.density;
        let spot = spot_at(&view.screen_spots(), view.context().pointer);
        let is_on_control = spot.is_some_and(|spot| matches!(spot.target, Target::Label(_)));
        let is_shown = view.arrangement().game.contains(at);
        let presses = is_shown && !is_drag && (viewport.can_be_tapped() || is_on_control);
        self.shared.camera.jump_to(viewport.pose);
        let trail = [(at, self.shared.now); 2];
        self.dragging.grip = (!(presses && is_on_control)).then_some(Grip { at, is_drag, trail });
        Flow::taken_if(!presses)
    }

    /// By one of the buttons' steps, about a pixel or the middle of what is seen.
    pub(in crate::cabinet) fn zoom(&mut self, zoom: Zoom, about: Option<Point>) {
        let about = about.unwrap_or(self.shared.arrangement.seen().centre());
        self.move_field(|viewport| {
            viewport.step(zoom).map_or(viewport.pose, |factor| viewport.zoomed(factor, about))
        });
    }

    fn move_field(&mut self, pose: impl FnOnce(&Viewport) -> Pose) {
        if let Some(viewport) = self.shared.arrangement.viewport {
            self.shared.camera.jump_to(pose(&viewport));
            self.rearrange();
        }
    }

    /// Brings a part of the screen into view at once, for a script that points at it.
    pub fn reveal(&mut self, part: Rect) {
        if self.shared.arrangement.view.overlap(part).is_empty() {
            self.move_field(|viewport| viewport.zoomed(0.0, Point::default()));
        }
        self.move_field(|viewport| viewport.showing(viewport.pose, part));
    }

    /// Glides to marks that are new, or else to a cursor that has moved by itself.
    pub(in crate::cabinet) fn follow_play(&mut self) {
        let cursor = self.games.front().screen().cursor();
        let has_moved = std::mem::replace(&mut self.dragging.cursor, cursor) != cursor;
        let Some(viewport) = self.shared.arrangement.viewport else { return };
        let view = self.view();
        let marks = self.picture().content(&view).marks;
        let place = |target| match target {
            Target::Square(square) => Some(viewport.field.rect_of(square)),
            _ => None,
        };
        let is_touched =
            |square: &Rect| view.is_players() && square.contains(view.context().pointer);
        let moved = cursor.filter(|_| has_moved).and_then(place);
        // Each has a stronger claim than the one before it.
        let mut wanted = Vec::from_iter(moved.filter(|it| !is_touched(it)));
        if marks != self.dragging.marks {
            wanted
                .extend(marks.iter().filter_map(|&(target, _)| place(target)).reduce(Rect::union));
            let strongest = marks.iter().rev().max_by_key(|(_, mark)| mark.weight());
            wanted.extend(strongest.and_then(|&(target, _)| place(target)));
        }
        self.dragging.marks = marks;
        let from = self.shared.camera.destination().unwrap_or(viewport.pose);
        let is_seen = |&part: &Rect| viewport.showing(from, part) == from;
        if wanted.iter().all(is_seen) || self.dragging.grip.is_some() {
            return;
        }
        let show = |pose, part| viewport.showing(pose, viewport.with_neighbours(part));
        let goal = wanted.into_iter().fold(from, show);
        match self.shared.settings.motion {
            Motion::Full => self.shared.camera.glide_to(goal),
            Motion::Reduced => self.move_field(|_| goal),
        }
    }
}
