//! The keeper's page, behind a long hold in a corner and a PIN. It is no way out of the kiosk.

mod chart;
mod drawing;

use serde_json::{Map, Value};

use crate::action::{Action, KeepersControl};
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands, Effect, Status, StoreRequest};
use crate::input::{Input, Key};
use crate::kiosk::{Initials, KioskNews, RecentDay};
use crate::machines::CHIME;
use crate::screens::Event;
use crate::settings::{Pin, Setting, Settings, Volume};
use crate::time::{Ticks, earliest};
use crate::widgets::Surface;

const HOLD: Ticks = Ticks::from_seconds(3);
/// A corner reaches this share of the display's shorter side along each edge.
const CORNER_SHARE: i32 = 8;
/// The wait after a wrong PIN doubles with each, up to the longest.
const FIRST_WAIT: Ticks = Ticks::from_seconds(2);
const LONGEST_WAIT: Ticks = Ticks::from_seconds(300);
const LONGEST_IDLE: Ticks = Ticks::from_seconds(60);
const SECOND: Ticks = Ticks::from_seconds(1);
const VOLUME_STEP: u32 = 10;

#[derive(Default)]
pub struct KeepersPage {
    stage: Stage,
    last_press: Ticks,
    /// The wait after the last wrong PIN, and its end. Closing the keypad clears neither.
    wait: Ticks,
    locked_until: Ticks,
}

#[derive(Default)]
enum Stage {
    #[default]
    Closed,
    /// A corner has been held since the last press.
    Holding,
    /// With the digits so far.
    Asking(String),
    Open(Page),
}

#[derive(Default)]
struct Page {
    /// Empty until the store has answered.
    days: Vec<RecentDay>,
    /// How often the row of initials has been turned.
    turns: usize,
    selected: Option<Initials>,
}

fn is_in_corner(view: &View) -> bool {
    let (room, at) = (view.arrangement().room, view.pointer());
    let reach = room.w.min(room.h) / CORNER_SHARE;
    let middle = room.inset(reach, reach);
    !(middle.x..middle.right()).contains(&at.x) && !(middle.y..middle.bottom()).contains(&at.y)
}

impl KeepersPage {
    fn is_shown(&self) -> bool {
        matches!(self.stage, Stage::Asking(_) | Stage::Open(_))
    }

    /// It has closed by the time that "Still playing?" would come.
    fn closes_at(&self, view: &View) -> Ticks {
        let idle = Ticks::from_seconds(view.shared.settings.idle.get().into());
        self.last_press + LONGEST_IDLE.min(Ticks(idle.0 * 2 / 3))
    }

    /// Whole seconds until a PIN may be tried again.
    fn seconds_locked(&self, view: &View) -> u64 {
        (self.locked_until.max(view.now()) - view.now() + SECOND - Ticks::ONE).seconds()
    }

    fn press(&mut self, control: KeepersControl, view: &View, out: &mut Commands) {
        use KeepersControl::*;
        let (is_locked, settings) = (self.seconds_locked(view) > 0, &view.shared.settings);
        match (control, &mut self.stage) {
            (Close, _) => self.stage = Stage::Closed,
            (_, Stage::Asking(_)) if is_locked => {}
            (Digit(digit), Stage::Asking(typed)) if typed.len() < Pin::MOST_DIGITS => {
                typed.push(char::from(b'0' + digit))
            }
            (Delete, Stage::Asking(typed)) => _ = typed.pop(),
            (Enter, Stage::Asking(typed)) if Some(typed.as_str()) == settings.pin.digits() => {
                (self.stage, self.wait) = (Stage::Open(Page::default()), Ticks::ZERO);
                out.push(Effect::Store(StoreRequest::RecentUsage(view.now())));
            }
            (Enter, Stage::Asking(typed)) if !typed.is_empty() => {
                typed.clear();
                self.wait = (self.wait * 2).clamp(FIRST_WAIT, LONGEST_WAIT);
                self.locked_until = view.now() + self.wait;
            }
            (Quieter | Louder, Stage::Open(_)) => {
                let volume = settings.volume.get();
                let volume = if control == Louder {
                    volume + VOLUME_STEP
                } else {
                    volume.saturating_sub(VOLUME_STEP)
                };
                out.extend([
                    Command::Keep(Setting::Volume(Volume::clamped(volume))),
                    Command::Sound(CHIME),
                ]);
            }
            (Select(place), Stage::Open(page)) => {
                page.selected = view.shared.scores.signatures().get(place).cloned()
            }
            (MoreInitials, Stage::Open(page)) => {
                (page.turns, page.selected) = (page.turns + 1, None)
            }
            (Remove, Stage::Open(page)) => {
                let news = page.selected.take().map(KioskNews::Unsign);
                out.extend(news.map(|news| Command::tell_store(news, view.now())));
            }
            _ => {}
        }
    }
}

impl Layer for KeepersPage {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.paused |= self.is_shown();
    }

    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        if is_press {
            self.last_press = view.now();
        }
        let is_let_go =
            is_press || matches!(input, Input::Up(_) | Input::Cancel | Input::Focus(false));
        match (input, &self.stage) {
            (Input::Down(_), Stage::Closed | Stage::Holding)
                if view.shared.settings.pin.digits().is_some() && is_in_corner(view) =>
            {
                self.stage = Stage::Holding;
            }
            (_, Stage::Holding) if is_let_go || !is_in_corner(view) => self.stage = Stage::Closed,
            // Keys are taken before they become events, since an arcade's settings ignore some digits.
            (Input::KeyDown(stroke), Stage::Asking(_) | Stage::Open(_)) if is_press => {
                let control = match stroke.key {
                    Key::Return => Some(KeepersControl::Enter),
                    Key::Backspace => Some(KeepersControl::Delete),
                    Key::Escape => Some(KeepersControl::Close),
                    _ => stroke.digit().map(KeepersControl::Digit),
                };
                control.into_iter().for_each(|control| self.press(control, view, out));
                return Flow::taken_if(control.is_some());
            }
            _ => {}
        }
        Flow::Pass
    }

    fn handle(&mut self, _: Event, _: &View, _: &mut Commands) -> Flow {
        Flow::taken_if(self.is_shown())
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        let is_shown = self.is_shown();
        if let Action::ControlKeepersPage(control) = action {
            self.press(control, view, out);
        }
        Flow::taken_if(is_shown)
    }

    fn observe(&mut self, event: &CabinetEvent, _: &View, _: &mut Commands) {
        match (event, &mut self.stage) {
            (CabinetEvent::RecentUsage(days), Stage::Open(page)) => page.days = days.clone(),
            (CabinetEvent::Idle, _) => self.stage = Stage::Closed,
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        let count = self
            .seconds_locked(view)
            .checked_sub(1)
            .map(|left| self.locked_until - Ticks::from_seconds(left));
        match self.stage {
            Stage::Closed => None,
            Stage::Holding => Some(self.last_press + HOLD),
            _ => earliest([Some(self.closes_at(view)), count]),
        }
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        if matches!(self.stage, Stage::Holding) && view.now() >= self.last_press + HOLD {
            self.stage = Stage::Asking(String::new());
            out.push(Command::Interrupt);
        } else if self.is_shown() && view.now() >= self.closes_at(view) {
            self.stage = Stage::Closed;
        }
    }

    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        match &self.stage {
            Stage::Closed | Stage::Holding => {}
            Stage::Asking(typed) => {
                drawing::keypad(surface, typed.len(), self.seconds_locked(view), view)
            }
            Stage::Open(page) => drawing::page(surface, page, view),
        }
    }

    fn report(&self, state: &mut Map<String, Value>, _: &View) {
        let stage = match self.stage {
            Stage::Closed | Stage::Holding => None,
            Stage::Asking(_) => Some("pin"),
            Stage::Open(_) => Some("open"),
        };
        state.insert("keeper".into(), stage.into());
    }
}
