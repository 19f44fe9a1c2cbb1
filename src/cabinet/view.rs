//! What the cabinet lends to its layers and its games.

use super::Venue;
use super::action::Action;
use super::arrangement::{Arrangement, Display, Showing};
use super::controls::{Controls, Device};
use super::engine::{Engine, engine};
use super::focus::Focus;
use super::games::{Games, Role};
use super::listing::{Listing, listing};
use super::pointing::Press;
use super::prompts::Prompts;
use super::widgets::{Button, Surface};
use super::words::Words;
use crate::gfx::{Format, Frame, Point, Rect};
use crate::input::Key;
use crate::play::kiosk::Scores;
use crate::play::{Buttons, Game, PlayRef, Records, SettingKey, Settings, ViewMode};
use crate::screens::{Context, Screen, Spot, Target};
use crate::time::Ticks;

/// A monitor with fewer rows cannot show the Workbench at 1x.
const SMALL_MONITOR_ROWS: i32 = 512;

/// What is common to every screen and layer. Only the cabinet changes it.
pub struct Shared {
    /// It never stands, unlike a screen's time.
    pub now: Ticks,
    pub settings: Settings,
    pub records: Records,
    /// Only a kiosk has any.
    pub scores: Scores,
    pub words: Words,
    pub controls: Controls,
    pub press: Press,
    pub focus: Focus,
    pub kiosk: bool,
    pub venue: Venue,
    /// The games that may be opened.
    pub offered: Vec<Game>,
    /// A script has none until it names one.
    pub display: Option<Display>,
    /// Of the screen in front. It follows from the rest, by [`Shared::rearrange`].
    pub arrangement: Arrangement,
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
    /// The board is being studied, so the screen leaves off whatever would hide it.
    pub studying: bool,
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
            pointer: status.pointer.unwrap_or_else(|| self.controls.on_screen(&self.arrangement)),
            // A Shift that is stuck down would turn each of attract mode's clicks into a chord.
            shift: self.controls.holds(Key::Shift) && status.pointer.is_none(),
            acceleration: self.controls.acceleration(),
            stick: self.controls.stick(),
            active: status.away_since.is_none(),
            kiosk: self.kiosk,
            closeup: self.wants_closeup(),
            keyless: self.display.is_some() && self.prompted() != Device::Keyboard,
            studying: status.studying,
            offered: &self.offered,
        }
    }

    fn wants_closeup(&self) -> bool {
        let suits =
            |display: Display| self.has_finger() || display.monitor_rows < SMALL_MONITOR_ROWS;
        match self.settings.view {
            ViewMode::Auto => self.display.is_some_and(suits),
            mode => mode == ViewMode::Window,
        }
    }

    pub fn rearrange(&mut self, screen: &dyn Screen) {
        let showing = Showing {
            format: screen.format(),
            closeup: screen.closeup().filter(|_| self.wants_closeup()),
            finger: self.has_finger(),
            is_public: self.is_public(),
        };
        self.arrangement = match self.display {
            Some(display) => Arrangement::new(display, showing, &self.settings),
            None => Arrangement::bare(showing.format),
        };
    }

    /// Whether a finger plays here, or a left button that stands for one.
    pub fn has_finger(&self) -> bool {
        self.controls.finger_seen() || self.expects_finger()
    }

    fn expects_finger(&self) -> bool {
        self.settings.touch || self.venue == Venue::Browser { is_touched: true }
    }

    pub fn in_browser(&self) -> bool {
        self.venue != Venue::Desktop
    }

    /// Whether it is used standing up or by touch, so that its words are large and its tab shows.
    pub fn is_public(&self) -> bool {
        self.kiosk || self.has_finger() || self.has_one_button()
    }

    /// Whether a kiosk's operator keeps this option from its visitors.
    pub fn hides(&self, key: SettingKey) -> bool {
        self.kiosk && self.settings.hidden_options.has(key)
    }

    pub fn has_one_button(&self) -> bool {
        self.settings.buttons == Buttons::One
    }

    /// The input in use.
    pub fn device(&self) -> Device {
        match self.controls.device() {
            None if self.expects_finger() => Device::Finger,
            None | Some(Device::Keyboard | Device::Controller) if self.has_one_button() => {
                Device::Stick
            }
            used => used.unwrap_or(Device::Mouse),
        }
    }

    /// Whose keys or buttons a prompt may name. A mouse has a keyboard beside it, but in a kiosk.
    pub fn prompted(&self) -> Device {
        match self.device() {
            Device::Mouse if !self.kiosk && !self.has_one_button() => Device::Keyboard,
            device => device,
        }
    }

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts { device: self.prompted(), settings: &self.settings, in_browser: self.in_browser() }
    }

    /// A message that tells the player what to press, on the input in use.
    pub fn instruction(&self, key: &str) -> String {
        self.instruction_for(self.device(), key)
    }

    pub fn instruction_for(&self, device: Device, key: &str) -> String {
        self.words.say(key, &Prompts { device, ..self.prompts() }.variables())
    }
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub shared: &'a Shared,
    pub games: &'a Games,
    pub status: Status,
    /// False while a screenshot is drawn, which has no tab and no notice that was not asked for.
    pub in_window: bool,
}

impl<'a> View<'a> {
    pub fn now(self) -> Ticks {
        self.shared.now
    }

    pub fn words(self) -> &'a Words {
        &self.shared.words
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

    pub fn is_players(self) -> bool {
        self.role() == Role::Player
    }

    /// Whether there is a shelf to go to, with another game on it.
    pub fn has_way_out(self) -> bool {
        self.games.shelf(self.shared).is_some()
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

    /// Whether the game in front is over, and its last move has been shown.
    pub fn has_ended(self) -> bool {
        self.play().is_some_and(|play| play.is_over() && !play.is_animating())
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

    /// The board's targets, unless a menu, a requester or a pause is in front of them.
    pub fn open_board(self) -> Option<Vec<Spot>> {
        let spots = self.screen_spots();
        let is_covered = spots.iter().any(|spot| spot.target == Target::Cover);
        let has_board = spots.iter().any(|spot| spot.target.is_board());
        (has_board && !is_covered && !self.status.paused).then_some(spots)
    }

    pub fn arrangement(self) -> &'a Arrangement {
        &self.shared.arrangement
    }

    pub fn has_panel(self) -> bool {
        self.arrangement().panel.is_some()
    }

    /// The dots over a part of the screen.
    pub fn in_dots(self, part: Rect) -> Rect {
        self.arrangement().in_dots(self.arrangement().on_display(part))
    }

    /// Where the player's pointer is, in dots.
    pub fn pointer(self) -> Point {
        self.arrangement().dot_at(self.shared.controls.on_display(self.arrangement()))
    }

    /// The cabinet's picture, blank. Without a frame it serves for measuring.
    pub fn surface(self, frame: Option<&mut Frame>) -> Surface<'_> {
        let (arrangement, Press(pressed)) = (self.arrangement(), self.shared.press);
        let mut surface = Surface::new(frame, arrangement.room, arrangement.fingertip);
        if self.shared.is_public() && self.shared.display.is_some() {
            surface.enlarge();
        }
        // A finger that has lifted points at nothing.
        let hovers = self.shared.controls.pointer_leads() && self.shared.device() != Device::Finger;
        let points = (hovers || pressed.is_some()) && !self.games.has_grab();
        (surface.pointer, surface.pressed) = (points.then(|| self.pointer()), pressed);
        surface.focus = self.shared.focus.name;
        surface
    }

    /// A button with its words, and with its key if the player has one.
    pub fn button(self, name: &'static str, icon: &'static str, action: Action) -> Button {
        let shortcut = self.shared.prompts().action(action);
        Button { label: self.words().label(name), shortcut, ..Button::icon(name, icon, action) }
    }
}
