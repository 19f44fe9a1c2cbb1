//! What is common to the games and the layers: the time, the settings, the controls and the display.

use std::rc::Rc;

use super::{Camera, Role};
use crate::action::Action;
use crate::cabinet::display::{Arrangement, Display, Fingered, Showing};
use crate::cabinet::input::controls::Controls;
use crate::cabinet::input::pointing::Press;
use crate::cabinet::input::prompts::Prompts;
use crate::gfx::{Frame, Point};
use crate::input::{Device, Key};
use crate::kiosk::Scores;
use crate::machines::{Lights, Machine, millimetres};
use crate::screens::{Closeup, Context, Screen, ScreenId};
use crate::settings::{Buttons, Setting, SettingKey, Settings, TiltSource, ViewMode};
use crate::stored::{Game, Records};
use crate::time::Ticks;
use crate::widgets::{Button, Illustration, Surface, Target};
use crate::words::{Message, Words, say};

/// A monitor with fewer rows cannot show the Workbench at 1x.
const SMALL_MONITOR_ROWS: i32 = 512;

/// Where the cabinet stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Desktop,
    /// There is nothing to quit to, no folder of replays to look in, and some keys are taken.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Browser {
        /// Its main pointer is a finger.
        is_touched: bool,
        /// An iPhone's browser cannot fill the display.
        has_fullscreen: bool,
    },
}

/// What is common to every screen and layer. Only the cabinet changes it.
pub struct Shared {
    /// The cabinet's time. Unlike a screen's, it runs on during a pause.
    pub now: Ticks,
    pub settings: Settings,
    pub records: Records,
    /// A write has failed, and has not been made good yet.
    pub is_unsaved: bool,
    /// The tables of best games, which only a kiosk has.
    pub scores: Scores,
    pub words: Words,
    /// The operator's, for `About this exhibit`.
    pub picture: Option<Rc<Illustration>>,
    pub controls: Controls,
    pub press: Press,
    /// The button that a stick with one button has reached, by its name.
    pub focus: Option<&'static str>,
    pub kiosk: bool,
    pub venue: Venue,
    /// The games that may be opened.
    pub offered: Vec<Game>,
    /// Until a script names one, its window is as large as the screen in front.
    pub display: Option<Display>,
    pub camera: Camera,
    /// A machine is starting up, which no closeup would show.
    pub is_starting: bool,
    /// Where the screen in front and the panel lie. [`Shared::arrange`] works it out.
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
    /// The board is being studied, so the screen leaves off whatever would hide it.
    pub studying: bool,
    pub lights: Lights,
    /// The machine is starting or stopping, and its screen's time stands meanwhile.
    pub switching: Option<Switching>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Switching {
    On,
    Off,
}

impl Status {
    /// Whether the screen's time stands.
    pub const fn is_stopped(self) -> bool {
        self.paused || self.switching.is_some()
    }

    /// Whether the screen is being woken: it is neither stopped nor frozen by the 1993 timer.
    pub const fn is_live(self) -> bool {
        !self.is_stopped() && self.away_since.is_none()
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
            in_browser: self.in_browser(),
            closeup: self.wants_closeup(),
            keyless: self.prompted() != Device::Keyboard,
            steered: self.device() == Device::Stick && status.pointer.is_none(),
            studying: status.studying
                || self.arrangement.viewport.is_some_and(|it| !it.pose.is_whole),
            offered: &self.offered,
        }
    }

    fn wants_closeup(&self) -> bool {
        let is_small = |display: Display| display.monitor_rows < SMALL_MONITOR_ROWS;
        match self.settings.view {
            ViewMode::Auto => self.has_finger() || self.display.is_some_and(is_small),
            mode => mode == ViewMode::Window,
        }
    }

    fn closeup_of(&self, screen: &dyn Screen) -> Option<Closeup> {
        let closeup = screen.closeup().filter(|_| self.wants_closeup())?;
        Some(Closeup { is_enough: closeup.is_enough && !self.is_starting, ..closeup })
    }

    /// Shares the display out for the screen in front.
    pub fn rearrange(&mut self, id: ScreenId, screen: &dyn Screen, role: Role) {
        self.arrangement = self.arrange(id, screen, role);
        if self.arrangement.viewport.is_some_and(|viewport| !self.camera.keep(&viewport, role)) {
            self.rearrange(id, screen, role);
        }
    }

    /// Attract mode shows the whole game, since nobody's finger is there.
    fn fingered(&self, screen: &dyn Screen, role: Role) -> Option<Fingered> {
        let is_wanted = self.has_finger() && self.wants_closeup() && role != Role::Demo;
        let field = screen.field().filter(|_| is_wanted && !self.is_starting)?;
        let cursor = match screen.cursor() {
            Some(Target::Square(square)) => field.rect_of(square),
            _ => field.rect,
        };
        Some(Fingered {
            field,
            pose: self.camera.pose(),
            middle: cursor.centre(),
            is_panel_open: role != Role::Player || screen.play().is_some_and(|it| it.is_over()),
            keeps_panel: self.kiosk,
        })
    }

    pub fn arrange(&self, id: ScreenId, screen: &dyn Screen, role: Role) -> Arrangement {
        let showing = Showing {
            format: screen.format(),
            closeup: self.closeup_of(screen),
            machine: Machine::of(id, screen),
            millimetres: millimetres(id, screen),
            finger: self.has_finger(),
            field: self.fingered(screen, role),
            is_public: self.is_public(),
            needs_panel: self.kiosk || screen.play().is_some() || screen.viewer().is_some(),
        };
        let its_own_size = || Display {
            is_shared: false,
            ..Display::whole(showing.format.natural(showing.format.bounds()))
        };
        Arrangement::new(self.display.unwrap_or_else(its_own_size), showing, &self.settings)
    }

    /// The cabinet's picture, blank. Without a frame it serves for measuring.
    pub fn surface<'a>(
        &self,
        arrangement: &Arrangement,
        frame: Option<&'a mut Frame>,
    ) -> Surface<'a> {
        let mut surface = Surface::new(frame, arrangement.room, arrangement.fingertip);
        if self.is_public() {
            surface.enlarge();
        }
        surface
    }

    /// A button with its words, and with its key if the player has one.
    pub fn button(&self, label: Message, icon: &'static str, action: Action) -> Button {
        let (name, label) = (label.name(), say!(self.words, label));
        Button {
            label,
            shortcut: self.prompts().action(action),
            ..Button::icon(name, icon, action)
        }
    }

    /// An operator's text for a screen or for `about`, which a language's file may replace.
    pub fn label(&self, name: &str) -> String {
        let own = self.words.find(&format!("label-{name}"), &[]);
        own.unwrap_or_else(|| self.settings.label(name))
    }

    /// Whether a finger plays here, or a left button that stands for one.
    pub fn has_finger(&self) -> bool {
        self.controls.finger_seen() || self.expects_finger()
    }

    fn expects_finger(&self) -> bool {
        self.settings.touch || matches!(self.venue, Venue::Browser { is_touched: true, .. })
    }

    /// Whether a finger's display may have a sensor. An iPhone does not say until it has been asked.
    pub fn can_tilt(&self) -> bool {
        let may_sense = self.controls.acceleration().is_some() || self.in_browser();
        self.has_finger() && may_sense && self.settings.tilt == TiltSource::Auto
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

    pub fn forbids(&self, setting: &Setting) -> bool {
        self.kiosk && self.settings.hidden_options.forbids(setting)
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

    /// The device whose keys or buttons prompts name. Outside a kiosk, a mouse's user has a keyboard.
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
    pub fn instruction(&self, message: Message) -> String {
        self.instruction_for(self.device(), message)
    }

    pub fn instruction_for(&self, device: Device, message: Message) -> String {
        self.words.say(message, &Prompts { device, ..self.prompts() }.variables())
    }
}
