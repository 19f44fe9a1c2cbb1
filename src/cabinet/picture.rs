//! The cabinet as it is seen: the screen with the layers over it, what can be pointed at, and `state`.

use image::RgbImage;
use serde_json::{Map, Value};

use super::controls::Device;
use super::games::Role;
use super::layer::{Layer, Remark};
use super::view::View;
use super::widgets::{self, remark};
use crate::gfx::{Format, Frame, Point, Pointer, Rect};
use crate::mines::Size;
use crate::screens::{ScreenId, Spot};
use crate::time::Ticks;

/// In attract mode the picture rests at each of these offsets in turn, against burn-in.
const DRIFT: [(i32, i32); 8] =
    [(0, 0), (2, 1), (1, -2), (-2, -1), (-1, 2), (2, -1), (1, 2), (-2, 1)];
const DRIFT_EVERY: Ticks = Ticks::from_seconds(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// For a window, whose host shows [`Picture::cursor`] itself.
    Window,
    /// For a window whose video driver has no cursor.
    WindowWithPointer,
    /// With the pointer, but no crop, tab or unasked notice.
    Shot,
}

/// What a host's cursor should be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Hidden,
    System,
    /// In the screen's pixels, and the frame's palette.
    Own(&'static Pointer),
}

pub struct Picture<'a> {
    view: View<'a>,
    layers: &'a [Box<dyn Layer>],
}

impl<'a> Picture<'a> {
    pub(super) fn new(view: View<'a>, layers: &'a [Box<dyn Layer>]) -> Self {
        Self { view, layers }
    }

    pub fn screen(&self) -> ScreenId {
        self.view.games.front().id()
    }

    pub fn format(&self) -> Format {
        self.view.format()
    }

    /// The part of the frame that a window shows.
    pub fn visible(&self) -> Rect {
        self.view.visible()
    }

    /// How far a host moves the picture, in the screen's own pixels.
    pub fn drift(&self) -> Point {
        let (x, y) = DRIFT[(self.view.now().0 / DRIFT_EVERY.0) as usize % DRIFT.len()];
        if self.view.role() == Role::Demo { Point::new(x, y) } else { Point::default() }
    }

    /// Whether a tune may come at any moment.
    pub fn may_sound(&self) -> bool {
        self.view.listing().has_sound && self.view.shared.settings.sound
    }

    /// Whether dealing, animations, the computer's turns and a replay are over, or cannot go on.
    pub fn is_settled(&self) -> bool {
        let plays_itself = self.view.role() != Role::Replay;
        let busy = self.layers.iter().any(|layer| layer.is_busy(&self.view))
            || self.view.play().is_some_and(|play| plays_itself && play.is_busy());
        !busy || !self.view.status.is_live()
    }

    pub fn cursor(&self) -> Cursor {
        if self.view.role() == Role::Demo || !self.pointer_shows() {
            return Cursor::Hidden;
        }
        self.view.screen().pointer(&self.view.context()).map_or(Cursor::System, Cursor::Own)
    }

    fn pointer_shows(&self) -> bool {
        let shared = self.view.shared;
        shared.settings.pointer
            && (shared.controls.device() != Device::Finger || shared.settings.touch)
    }

    /// Everything that can be pointed at, front to back.
    pub fn targets(&self) -> Vec<Spot> {
        let layers = self.layers.iter().flat_map(|layer| layer.spots(&self.view));
        layers.chain(self.view.screen_spots()).collect()
    }

    fn remark(&self, unasked_too: bool) -> Option<Remark> {
        let mut remarks = self.layers.iter().filter_map(|layer| layer.remark(&self.view));
        remarks.find(|remark| remark.asked || unasked_too)
    }

    /// Draws the picture, first giving `frame` the screen's format if it has another.
    pub fn draw(&self, frame: &mut Frame, purpose: Purpose) {
        if frame.format() != self.format() {
            *frame = Frame::new(self.format());
        }
        let in_window = purpose != Purpose::Shot;
        let view = View { in_window, ..self.view };
        view.screen().draw(frame, &view.context());
        widgets::load_palette(frame);
        self.layers.iter().rev().for_each(|layer| layer.mark(frame, &view));
        view.screen().draw_front(frame, &view.context());
        self.layers.iter().rev().for_each(|layer| layer.draw(frame, &view));
        if let Some(Remark { text, .. }) = self.remark(in_window) {
            remark::draw(frame, view.grid(), &text, &self.targets(), view.role() != Role::Demo);
        }
        self.draw_pointer(frame, purpose);
    }

    /// What a script's `shot` and F12 save.
    pub fn shot(&self) -> RgbImage {
        let mut frame = Frame::new(self.format());
        self.draw(&mut frame, Purpose::Shot);
        frame.to_image()
    }

    fn draw_pointer(&self, frame: &mut Frame, purpose: Purpose) {
        let View { shared, status, .. } = self.view;
        let is_drawn = purpose != Purpose::Window && self.pointer_shows();
        let at = match self.view.role() {
            Role::Demo => status.pointer,
            Role::Replay if !status.menu_open => None,
            Role::Replay | Role::Player => is_drawn.then(|| shared.controls.pointer()),
        };
        if let (Some(pointer), Some(at)) = (self.view.screen().pointer(&self.view.context()), at) {
            frame.blit(&pointer.sprite, at - pointer.tip);
        }
    }

    /// The size of the Minesweeper field in front, if there is one.
    pub fn field_size(&self) -> Option<Size> {
        self.view.engine()?.field_size()
    }

    /// For a script's `state`.
    pub fn state(&self) -> Value {
        let (view, mut state) = (&self.view, Map::new());
        if let Some(engine) = view.engine() {
            engine.report(&mut state, view.screen_time());
        }
        view.screen().report(&mut state, &view.context());
        self.layers.iter().for_each(|layer| layer.report(&mut state, view));
        let mut state = Value::Object(state);
        state["screen"] = self.screen().name().into();
        state["paused"] = view.status.paused.into();
        state["overlay"] = view.status.menu_open.into();
        state["attract"] = (view.role() == Role::Demo).into();
        state["replay"] = (view.role() == Role::Replay).into();
        state["notice"] = self.remark(true).map(|remark| remark.text).into();
        state
    }
}
