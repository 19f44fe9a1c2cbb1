//! What the cabinet lends to its layers and its games.

use super::controls::Controls;
use super::engine::{Engine, engine};
use super::games::{Games, Role};
use super::listing::{Listing, listing};
use super::widgets::Grid;
use crate::gfx::{Format, Point, Rect};
use crate::input::Key;
use crate::play::{Game, PlayRef, Records, Settings, ViewMode};
use crate::screens::{Context, Screen, Spot, Target};
use crate::time::Ticks;

/// The width of the menu's tab beside a closeup, in dots.
pub const TAB_MARGIN: i32 = 10;

/// What is common to every screen and layer. Only the cabinet changes it.
pub struct Shared {
    /// It never stands, unlike a screen's time.
    pub now: Ticks,
    pub settings: Settings,
    pub records: Records,
    pub controls: Controls,
    pub kiosk: bool,
    /// The games that may be opened.
    pub offered: Vec<Game>,
    /// The display has under 512 rows, where MineField's window alone is the default view.
    pub small_display: bool,
}

/// What the layers, between them, do to the game behind them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Status {
    /// The screen's time stands, and a game under way is hidden.
    pub paused: bool,
    /// The window has no focus, since this time of the screen's.
    pub away_since: Option<Ticks>,
    pub menu_open: bool,
    /// A pointer that stands in for the player's.
    pub pointer: Option<Point>,
    /// A finger's tap flags, and its hold digs.
    pub tap_flags: bool,
}

impl Status {
    /// Whether the screen is being woken: it is neither paused nor frozen by the 1993 timer.
    pub const fn is_live(self) -> bool {
        !self.paused && self.away_since.is_none()
    }
}

impl Shared {
    /// `now` is the screen's own time.
    pub fn context(&self, status: Status, now: Ticks) -> Context<'_> {
        Context {
            now,
            settings: &self.settings,
            records: &self.records,
            pointer: status.pointer.unwrap_or(self.controls.pointer()),
            // A Shift that is stuck down would turn each of attract mode's clicks into a chord.
            shift: self.controls.holds(Key::Shift) && status.pointer.is_none(),
            acceleration: self.controls.acceleration(),
            stick: self.controls.stick(),
            active: status.away_since.is_none(),
            kiosk: self.kiosk,
            closeup: match self.settings.view {
                ViewMode::Auto => self.small_display,
                mode => mode == ViewMode::Window,
            },
            offered: &self.offered,
        }
    }

    /// Whether a finger plays here, or a left button that stands for one.
    pub fn has_finger(&self) -> bool {
        self.controls.finger_seen() || self.settings.touch
    }
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub shared: &'a Shared,
    pub games: &'a Games,
    pub status: Status,
    /// False while a screenshot is drawn, which has no crop and no tab.
    pub in_window: bool,
}

impl<'a> View<'a> {
    pub fn now(self) -> Ticks {
        self.shared.now
    }

    pub fn screen(self) -> &'a dyn Screen {
        self.games.front().screen()
    }

    pub fn listing(self) -> Listing {
        listing(self.games.front().id())
    }

    pub fn role(self) -> Role {
        self.games.front().role()
    }

    pub fn format(self) -> Format {
        self.screen().format()
    }

    pub fn play(self) -> Option<PlayRef<'a>> {
        self.screen().play()
    }

    pub fn engine(self) -> Option<&'a dyn Engine> {
        self.play().map(engine)
    }

    /// The screen's time, which runs on behind a display that the 1993 timer has frozen.
    pub fn screen_time(self) -> Ticks {
        self.games.front().now()
    }

    /// The screen as it is shown.
    pub fn context(self) -> Context<'a> {
        self.shared.context(self.status, self.status.away_since.unwrap_or(self.screen_time()))
    }

    /// The screen's own targets, front to back.
    pub fn screen_spots(self) -> Vec<Spot> {
        self.screen().targets(&self.context())
    }

    /// Where a target of the screen's is.
    pub fn place_of(self, target: Target) -> Option<Rect> {
        self.screen_spots().iter().find(|spot| spot.target == target).map(|spot| spot.rect)
    }

    /// The size of one of the cabinet's dots, in the screen's pixels.
    pub fn dot(self) -> Point {
        Grid::dot(self.format())
    }

    /// The part of the screen that a window shows.
    pub fn visible(self) -> Rect {
        let (whole, context) = (self.format().bounds(), self.context());
        let closeup = context.closeup && !self.status.menu_open;
        // The tab gets a margin of its own wherever it is always there, so that it hides no square.
        let has_tab = self.shared.kiosk || self.shared.has_finger();
        let margin = if has_tab { TAB_MARGIN * self.dot().x } else { 0 };
        let window = closeup.then(|| self.screen().closeup(&context)).flatten();
        window.map_or(whole, |window| Rect { w: window.w + margin, ..window }.overlap(whole))
    }

    /// Dots over the visible part. A closeup is narrow and much enlarged, so its dots are halved.
    pub fn grid(self) -> Grid {
        let area = if self.in_window { self.visible() } else { self.format().bounds() };
        let is_narrow = area.w < Format::HANDHELD.width * self.dot().x;
        Grid::over(area, if is_narrow { Point::new(1, 1) } else { self.dot() })
    }
}
