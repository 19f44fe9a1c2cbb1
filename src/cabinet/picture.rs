//! The cabinet as it is seen: its two pictures, what can be pointed at in them, and `state`.

use image::RgbImage;
use serde_json::{Map, Value};

use super::contract::{Layer, PanelContent, View};
use super::display::{Arrangement, Backdrop};
use super::state::Role;
use crate::games::Marks;
use crate::gfx::{Format, Frame, Point, Pointer, Rect, Rgb};
use crate::input::Device;
use crate::machines::{CasePicture, Condition, Machine, keyboard};
use crate::screens::ScreenId;
use crate::screens::device::Viewer;
use crate::settings::Filter;
use crate::stored::Setup;
use crate::time::Ticks;
use crate::widgets::marks::Marker;
use crate::widgets::{self, CLEAR, Hit, ICONS, SHADE, Spot, Surface, TEXT, Target, dimmed};

/// In attract mode the picture rests at each of these offsets in turn, against burn-in.
const DRIFT: [(i32, i32); 8] =
    [(0, 0), (2, 1), (1, -2), (-2, -1), (-1, 2), (2, -1), (1, 2), (-2, 1)];
const DRIFT_EVERY: Ticks = Ticks::from_seconds(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// For a window, whose host shows [`Picture::cursor`] itself.
    Window,
    /// For a picture of a window, with the screen's own pointer in it.
    WindowWithPointer,
    /// For a window whose system shows no cursor, so that an arrow stands in where there is none.
    WindowWithoutCursor,
    /// With the pointer, but no tab or unasked notice.
    Shot,
}

/// What a host's cursor should be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Hidden,
    System,
    /// In the screen's pixels, and its frame's palette.
    Own(&'static Pointer),
}

/// The three pictures, back to front.
#[derive(Clone)]
pub struct Frames {
    /// The machine's case in its room, over the whole display. It shows wherever the screen is not.
    pub room: Frame,
    case: CasePicture,
    /// The period screen, with the marks on its board.
    pub screen: Frame,
    /// Everything else, in dots over the whole display. [`CLEAR`] and [`SHADE`] let the game through.
    pub cabinet: Frame,
}

impl Default for Frames {
    fn default() -> Self {
        let none = Frame::new(Format { width: 1, height: 1, pixel_height: 1 });
        Self {
            room: none.clone(),
            case: CasePicture::default(),
            screen: none.clone(),
            cabinet: none,
        }
    }
}

/// Where things are, in the display's pixels.
pub struct Places {
    pub game: Rect,
    pub panel: Option<Rect>,
    pub notice: Option<Rect>,
    /// The cabinet's own, front to back.
    pub controls: Vec<Spot>,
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

    /// The screen in front, if that is the viewer.
    pub fn viewer(&self) -> Option<&'a Viewer> {
        self.view.games.front().screen().viewer()
    }

    pub fn screen_time(&self) -> Ticks {
        self.view.screen_time()
    }

    pub fn machine(&self) -> Option<Machine> {
        self.view.machine()
    }

    pub fn has_true_size(&self) -> bool {
        self.view.has_true_size()
    }

    pub fn arrangement(&self) -> Arrangement {
        *self.view.arrangement()
    }

    /// Whether there is no display, so that the screen stands alone at 1x.
    pub fn is_bare(&self) -> bool {
        self.view.shared.display.is_none()
    }

    /// How far a host moves both pictures, in dots.
    pub fn drift(&self) -> Point {
        let (x, y) = DRIFT[(self.view.now().0 / DRIFT_EVERY.0) as usize % DRIFT.len()];
        if self.view.role() == Role::Demo { Point::new(x, y) } else { Point::default() }
    }

    /// Whether the game in front may play a tune at any moment.
    pub fn may_sound(&self) -> bool {
        self.view.listing().has_sound && self.view.shared.settings.sound
    }

    /// Whether a start-up, dealing, animations, the computer's turns and a replay are over, or cannot go on.
    pub fn is_settled(&self) -> bool {
        let plays_itself = self.view.role() != Role::Replay;
        let busy = self.layers.iter().any(|layer| layer.is_busy(&self.view))
            || self.view.play().is_some_and(|play| plays_itself && play.progress().is_busy);
        self.view.status.switching.is_none()
            && (!busy || !self.view.status.is_live())
            && self.view.shared.camera.way_left().is_none()
    }

    #[cfg(feature = "web")]
    pub fn is_menu_open(&self) -> bool {
        self.view.status.menu_open
    }

    /// Which game is in front.
    #[cfg(feature = "web")]
    pub fn game_id(&self) -> Option<crate::stored::GameId> {
        self.view.play().map(|play| play.header().id)
    }

    /// In the display's pixels.
    pub fn pointer(&self) -> Point {
        self.view.shared.controls.on_display(self.view.arrangement())
    }

    pub fn cursor(&self) -> Cursor {
        if self.view.role() == Role::Demo || !self.pointer_shows() {
            return Cursor::Hidden;
        }
        self.view.screen().pointer(&self.view.context()).map_or(Cursor::System, Cursor::Own)
    }

    fn pointer_shows(&self) -> bool {
        let shared = self.view.shared;
        // A machine that is starting has a pointer of its own, or none.
        let is_over_screen = self.view.arrangement().view.contains(self.view.context().pointer);
        shared.settings.pointer
            && !(self.view.status.switching.is_some() && is_over_screen)
            && (shared.device() != Device::Finger || shared.settings.touch)
    }

    pub(super) fn content(&self, view: &View) -> PanelContent {
        let mut content = PanelContent::default();
        self.layers.iter().rev().for_each(|layer| layer.post(&mut content, view));
        content
    }

    pub(super) fn present(&self, surface: &mut Surface, content: &PanelContent, view: &View) {
        self.layers.iter().rev().for_each(|layer| layer.present(surface, content, view));
    }

    /// The cabinet's picture, laid out but not drawn.
    pub(super) fn laid_out(&self) -> Surface<'static> {
        let mut surface = self.view.surface(None);
        self.present(&mut surface, &self.content(&self.view), &self.view);
        surface
    }

    pub fn places(&self) -> Places {
        let (surface, dot) = (self.laid_out(), self.view.arrangement().dot);
        let named = surface.hits.iter().rev().filter(|hit| !hit.name.is_empty());
        let spot = |hit: &Hit| Spot::new(Target::Label(hit.name), hit.rect.times(dot));
        Places {
            game: self.view.arrangement().seen(),
            panel: surface.panel.map(|rect| rect.times(dot)),
            notice: surface.notice.map(|rect| rect.times(dot)),
            controls: named.map(spot).collect(),
        }
    }

    /// What can be pointed at on the screen itself, in its own pixels, front to back.
    pub fn screen_spots(&self) -> Vec<Spot> {
        self.view.screen_spots()
    }

    pub fn draw(&self, frames: &mut Frames, purpose: Purpose) {
        let view = View { in_window: purpose != Purpose::Shot, ..self.view };
        let (Frames { room, case, screen, cabinet }, content) = (frames, self.content(&view));
        screen.reshape(self.format());
        view.screen().draw(screen, &view.context());
        widgets::load_named(screen);
        let mut marker = Marker::new(screen);
        draw_marks(&mut marker, &content.marks, &view);
        self.layers.iter().rev().for_each(|layer| layer.draw(&mut marker, &view));
        view.screen().draw_front(screen, &view.context());
        self.layers.iter().rev().for_each(|layer| layer.draw_front(screen, &view));

        // The first pen is also the colour around the picture, which only the Amiga's case shows.
        let border = if view.status.lights.is_off { Rgb::default() } else { screen.palette()[0] };
        match view.arrangement().backdrop {
            _ if purpose == Purpose::Shot => {}
            Backdrop::Black => case.clear(room, view.arrangement().scene().format),
            _ => case.draw(room, view.arrangement().scene(), condition(&view), border),
        }

        cabinet.reshape(view.arrangement().format());
        let mut surface = view.surface(Some(cabinet));
        self.present(&mut surface, &content, &view);
        self.draw_pointer(screen, &mut surface, purpose);
    }

    /// What a script's `shot` and F12 save: the screen with its marks, and if there is no display,
    /// with the cabinet's picture over it.
    pub fn shot(&self) -> RgbImage {
        let mut frames = Frames::default();
        self.draw(&mut frames, Purpose::Shot);
        let mut image = frames.screen.to_image();
        for (pixel, &pen) in
            image.pixels_mut().zip(frames.cabinet.pens()).filter(|_| self.is_bare())
        {
            pixel.0 = match pen {
                CLEAR => pixel.0,
                SHADE => dimmed(pixel.0),
                _ => frames.cabinet.palette()[usize::from(pen)],
            };
        }
        image
    }

    fn draw_pointer(&self, screen: &mut Frame, surface: &mut Surface, purpose: Purpose) {
        let view = self.view;
        let own = view.screen().pointer(&view.context());
        let is_drawn =
            purpose != Purpose::Window && self.pointer_shows() && view.role() != Role::Demo;
        let is_over_cabinet = surface.hit_at(view.pointer()).is_some();
        let is_players = is_drawn && !is_over_cabinet && view.role() != Role::Replay;
        let is_arrow = if purpose == Purpose::WindowWithoutCursor {
            !(is_players
                && own.is_some()
                && view.arrangement().view.contains(view.context().pointer))
        } else {
            is_over_cabinet && own.is_some()
        };
        if is_drawn && is_arrow {
            surface.stamp(ICONS.get("arrow"), view.pointer(), TEXT);
        }
        let Some(pointer) = own else { return };
        if let Some(at) = view.status.pointer.or(is_players.then(|| view.context().pointer)) {
            screen.blit(&pointer.sprite, at - pointer.tip);
        }
    }

    /// The level of the game in front, if there is one.
    pub fn setup(&self) -> Option<Setup> {
        Some(self.view.games.front().recording()?.setup())
    }

    /// For a script's `state`.
    pub fn state(&self) -> Value {
        let (view, mut state) = (&self.view, Map::new());
        if let Some(play) = view.play() {
            play.report(&mut state, view.screen_time());
        }
        view.screen().report(&mut state, &view.context());
        self.layers.iter().for_each(|layer| layer.report(&mut state, view));
        let (mut state, content) = (Value::Object(state), self.content(view));
        state["screen"] = self.screen().name().into();
        state["paused"] = view.status.paused.into();
        state["overlay"] = view.status.menu_open.into();
        state["attract"] = (view.role() == Role::Demo).into();
        state["replay"] = (view.role() == Role::Replay).into();
        state["language"] = view.words().language().to_string().into();
        state["notice"] = content.sign.or(content.notice).into();
        state["caption"] = content.card.caption.into();
        state
    }
}

fn condition(view: &View) -> Condition {
    Condition {
        lights: view.status.lights,
        has_tube: view.shared.settings.filter != Filter::None,
        keys_down: view.shared.controls.held().flat_map(keyboard::keys_of).collect(),
    }
}

/// A mark that something of the screen's would half hide is left out.
fn draw_marks(marker: &mut Marker, marks: &Marks, view: &View) {
    if marks.is_empty() || view.status.paused {
        return;
    }
    let spots = view.screen_spots();
    let covers: Vec<_> =
        spots.iter().copied().filter(|spot| spot.target == Target::Cover).collect();
    let is_open = |spot: &&Spot| !spot.is_covered(&covers);
    for &(target, mark) in marks {
        let Some(spot) = spots.iter().find(|spot| spot.target == target).filter(is_open) else {
            continue;
        };
        match view.screen().hollow(target) {
            Some(hollow) => marker.mark_pit(hollow, target.is_in_top_row(), mark),
            None => marker.mark_square(spot.rect, mark),
        }
    }
}
