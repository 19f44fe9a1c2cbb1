//! Where everything lies on a display.
//!
//! The cabinet's own picture covers the display in *dots*, each a whole number of pixels square.

use super::fitting::Fitting;
use super::sharing::{PanelPlace, Side, share};
use super::{Display, Fingered, Viewport, in_dots};
use crate::gfx::{Extent, Format, Point, Rect};
use crate::machines::{Case, Machine, Scene};
use crate::screens::Closeup;
use crate::settings::{MachineMode, PanelMode, Scale, Settings};

/// What a window that is free to choose its size gives the panel, in dots.
const USUAL_PANEL: i32 = 200;
/// A dot grows by a pixel for each of these along the display's shorter side, from 2 at 720.
const PIXELS_A_STEP: i32 = 450;
/// The same for the room's grain, from 2 at 900. It then matches the pixels of a game that is not fitted.
const PIXELS_A_GRAIN: i32 = 540;
const FIRST_STEP_EARLY: i32 = 180;
/// A small machine has a finer grain, so that it is at least this many across.
const LEAST_GRAINS_ACROSS: i32 = 320;
/// At arm's length the dots are as large as leaves this many along that side.
const PUBLIC_DOTS: i32 = 300;
/// A fingertip needs this share of the display's shorter side.
const FINGERS_ACROSS: i32 = 11;
/// In points. A dense display is held in the hand, so there a dot and a fingertip grow no further.
const LARGEST_HELD_DOT: f32 = 1.5;
const LARGEST_HELD_FINGERTIP: f32 = 56.0;

/// What is to be shown.
#[derive(Debug, Clone, Copy)]
pub struct Showing {
    pub format: Format,
    /// The part of the screen that is enlarged, if one is.
    pub closeup: Option<Closeup>,
    pub machine: Option<Machine>,
    /// The real width of the picture, if it can be shown at its true size.
    pub millimetres: Option<f32>,
    pub finger: bool,
    pub field: Option<Fingered>,
    /// It is read at arm's length, and without a panel its tab always shows.
    pub is_public: bool,
    /// Outside a kiosk a shelf has nothing to say beside itself.
    pub needs_panel: bool,
}

/// What shows where the game does not.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Backdrop {
    Black,
    Wall,
    Case(Case),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Arrangement {
    /// In pixels.
    pub display: Extent,
    /// The part of the screen that is shown, and where, in the display's pixels.
    pub view: Rect,
    pub game: Rect,
    pub is_true_size: bool,
    pub backdrop: Backdrop,
    /// The side of a dot, in pixels.
    pub dot: i32,
    /// The same for the backdrop's picture.
    pub grain: i32,
    /// In dots: the display without its margin.
    pub room: Rect,
    pub panel: Option<PanelPlace>,
    /// In dots: the least side of whatever a finger has to hit, or 0 without a finger.
    pub fingertip: i32,
    /// With one, a finger can drag and zoom the game, which may then reach beyond the display.
    pub viewport: Option<Viewport>,
}

impl Settings {
    /// Whether the screen is wanted alone, at a whole scale.
    fn wants_screen_alone(&self, has_true_size: bool) -> bool {
        self.scale.whole().is_some() && !(self.true_size && has_true_size)
    }

    pub fn wants_panel(&self, has_true_size: bool) -> bool {
        match self.panel {
            PanelMode::Auto => !self.wants_screen_alone(has_true_size),
            mode => mode == PanelMode::On,
        }
    }

    /// `Auto` only if the case is to have what the game leaves.
    pub fn machine_mode(&self, has_true_size: bool) -> MachineMode {
        match self.machine {
            MachineMode::Auto if self.wants_screen_alone(has_true_size) => MachineMode::Off,
            mode => mode,
        }
    }
}

fn dot_for(shorter_side: i32) -> i32 {
    ((shorter_side + FIRST_STEP_EARLY) / PIXELS_A_STEP).max(1)
}

/// The pixels that a window of this height adds, to have a panel beside the game.
pub fn usual_panel(height: i32) -> i32 {
    USUAL_PANEL * dot_for(height)
}

impl Arrangement {
    /// The screen alone at 1x.
    pub fn bare(format: Format) -> Self {
        let (view, display) = (format.bounds(), format.natural(format.bounds()));
        Self {
            display,
            view,
            game: display.bounds(),
            is_true_size: false,
            backdrop: Backdrop::Black,
            dot: 1,
            grain: 1,
            room: display.bounds(),
            panel: None,
            fingertip: 0,
            viewport: None,
        }
    }

    pub fn new(display: Display, showing: Showing, settings: &Settings) -> Self {
        let usual = Self::fixed(display, showing, settings);
        // Whoever has asked for a certain size, or for the whole machine, gets that.
        let is_sized = settings.scale.whole().is_some() && showing.closeup.is_none();
        let is_free = !is_sized && !usual.is_true_size && settings.machine != MachineMode::On;
        let Some(field) = showing.field.filter(|_| is_free && display.is_shared) else {
            return usual;
        };
        let alone = Self::fixed(display, Showing { needs_panel: false, ..showing }, settings);
        field.arrange(usual, alone, display, settings.wants_panel(showing.millimetres.is_some()))
    }

    /// With all of the game in view, and beside the panel.
    fn fixed(display: Display, showing: Showing, settings: &Settings) -> Self {
        let Showing { format, closeup, millimetres, .. } = showing;
        let margin = |side: i32| side * settings.margin.get() as i32 / 100;
        let inside = display.size.bounds().inset(margin(display.size.w), margin(display.size.h));
        let mode = settings.machine_mode(millimetres.is_some());
        let mode = if display.is_shared { mode } else { MachineMode::Off };
        // A period menu needs the whole screen for a moment, and the panel stays as it was.
        let usual_view = closeup.map_or(format.bounds(), |closeup| closeup.rect);
        let fitting = Fitting {
            natural: format.natural(usual_view),
            scale: match settings.scale {
                // A closeup is there to be large, whatever the scale of the whole screen.
                Scale::Whole(_) if closeup.is_some() => Scale::Auto,
                // An upright phone has no width to spare.
                Scale::Auto if showing.finger && inside.w < inside.h => Scale::Fit,
                scale => scale,
            },
            true_width: millimetres
                .filter(|_| settings.true_size)
                .map(|it| display.pixels(it, settings)),
            machine: showing.machine.filter(|_| mode != MachineMode::Off),
            shows_whole_machine: mode == MachineMode::On,
            is_touched: showing.finger,
        };

        let (narrow, shorter) = (inside.w.min(inside.h), display.size.w.min(display.size.h));
        let is_held = showing.finger && display.density > 1.0;
        let at_most =
            |points: f32| if is_held { (points * display.density) as i32 } else { i32::MAX };
        let dot = dot_for(narrow).max(if showing.is_public { narrow / PUBLIC_DOTS } else { 1 });
        let dot = dot.min(at_most(LARGEST_HELD_DOT));
        let has_panel =
            display.is_shared && showing.needs_panel && settings.wants_panel(millimetres.is_some());
        let share = has_panel.then(|| share(fitting, inside, dot)).flatten();
        let dot = share.map_or(dot, |share| share.dot);
        let corner = Point::new(in_dots(inside.x, dot), in_dots(inside.y, dot));
        let room =
            Rect::at(corner, inside.right() / dot - corner.x, inside.bottom() / dot - corner.y);
        let fingertip =
            in_dots(in_dots(shorter, FINGERS_ACROSS).min(at_most(LARGEST_HELD_FINGERTIP)), dot);

        let (panel, mut stage) = (share.map(|share| share.place_in(room)), inside);
        match panel {
            Some(PanelPlace { slot, side: Side::Beside }) => stage.w = slot.x * dot - stage.x,
            Some(PanelPlace { slot, side: Side::Below }) => stage.h = slot.y * dot - stage.y,
            // Squares reach a closeup's every edge, so the tab gets a strip of its own.
            None if closeup.is_some() && showing.is_public => stage.w -= fingertip * dot,
            None => {}
        }
        let shown = closeup.filter(|closeup| closeup.is_enough).map(|closeup| closeup.rect);
        let view = shown.unwrap_or(format.bounds()).overlap(format.bounds());
        let fitting = Fitting { natural: format.natural(view), ..fitting };
        let size = share.filter(|_| view == usual_view).map(|share| share.game);
        let size = size.unwrap_or_else(|| fitting.size_in(stage.extent()));
        let game = fitting.place(size, stage, panel.map(|panel| panel.side));

        let case = fitting.machine.map(|machine| Case::around(machine, game));
        let finest = case.map_or(i32::MAX, |case| case.whole().w / LEAST_GRAINS_ACROSS);
        Self {
            display: display.size,
            view,
            game,
            is_true_size: fitting.true_width == Some(game.w),
            backdrop: match mode {
                MachineMode::Off => Backdrop::Black,
                _ => case.map_or(Backdrop::Wall, Backdrop::Case),
            },
            dot,
            grain: ((shorter + FIRST_STEP_EARLY) / PIXELS_A_GRAIN).min(finest).max(1),
            room,
            panel,
            fingertip: if showing.finger { fingertip } else { 0 },
            viewport: None,
        }
    }

    pub const fn case(&self) -> Option<Case> {
        if let Backdrop::Case(case) = self.backdrop { Some(case) } else { None }
    }

    /// The part of the display in which the game can be seen.
    pub fn seen(&self) -> Rect {
        self.viewport.map_or(self.game, |viewport| self.game.overlap(viewport.seen()))
    }

    /// The backdrop's picture, which covers the display.
    pub fn scene(&self) -> Scene {
        let (Rect { x, y, .. }, grain) = (self.game, self.grain);
        let [width, height] = [self.display.w, self.display.h].map(|side| in_dots(side, grain));
        let corner = Point::new(in_dots(x, grain), in_dots(y, grain));
        let hidden = Point::new(self.game.right() / grain, self.game.bottom() / grain) - corner;
        Scene {
            format: Format { width, height, pixel_height: 1 },
            // A game that moves has no frame, so that the wall need not be drawn again.
            screen: self.viewport.is_none().then(|| Rect::at(corner, hidden.x, hidden.y)),
            case: self.case().map(|case| case.in_blocks(grain)),
        }
    }

    /// The cabinet's own picture, which covers the display.
    pub fn format(&self) -> Format {
        let [width, height] = [self.display.w, self.display.h].map(|side| in_dots(side, self.dot));
        Format { width, height, pixel_height: 1 }
    }

    /// The screen's pixel under the middle of a display's. Beside the game it is beside the view.
    pub fn on_screen(&self, pixel: Point) -> Point {
        let along = |depth: i32, count: i32, size: i32| {
            ((2 * i64::from(depth) + 1) * i64::from(count)).div_euclid(2 * i64::from(size)) as i32
        };
        let Point { x, y } = pixel - self.game.origin();
        let (view, game) = (self.view, self.game);
        view.origin().shifted(along(x, view.w, game.w), along(y, view.h, game.h))
    }

    /// The display's pixels that a part of the screen is shown on.
    pub fn on_display(&self, part: Rect) -> Rect {
        let along = |depth: i32, size: i32, count: i32| {
            let (depth, size, count) = (i64::from(depth), i64::from(size), i64::from(count));
            (2 * depth * size + count - 1).div_euclid(2 * count) as i32
        };
        let (view, game) = (self.view, self.game);
        let [left, right] = [part.x, part.right()].map(|x| along(x - view.x, game.w, view.w));
        let [top, bottom] = [part.y, part.bottom()].map(|y| along(y - view.y, game.h, view.h));
        Rect::new(game.x + left, game.y + top, right - left, bottom - top)
    }

    /// The dots that have any share in these pixels of the display.
    pub fn in_dots(&self, pixels: Rect) -> Rect {
        let Point { x, y } = self.dot_at(pixels.origin());
        let last = self.dot_at(Point::new(pixels.right() - 1, pixels.bottom() - 1));
        Rect::new(x, y, last.x + 1 - x, last.y + 1 - y)
    }

    pub fn dot_at(&self, pixel: Point) -> Point {
        Point::new(pixel.x.div_euclid(self.dot), pixel.y.div_euclid(self.dot))
    }
}
