//! Focus, and the cover that hides a paused game.

use crate::cabinet::layer::{Command, Commands, Flow, Layer, Notification};
use crate::cabinet::view::{Status, View};
use crate::cabinet::widgets::marks;
use crate::gfx::{Frame, Rect};
use crate::input::Input;
use crate::play::{Settings, Timer};
use crate::screens::{Target, spot_at};
use crate::time::Ticks;

/// The click that gives a window focus arrives just after the focus does.
const FOCUSING_CLICK: Ticks = Ticks::from_ms(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// `clicks_from` is in the cabinet's time.
    Playing { clicks_from: Ticks },
    /// The window lost focus, or a click on the backdrop made MineField's inactive. `since` is in
    /// the screen's time.
    Away { since: Ticks, by_backdrop: bool },
    /// A saved game waits for a press. Focus alone does not start it, as every new window gets that.
    Offering,
}

impl Default for Pause {
    fn default() -> Self {
        Self::Playing { clicks_from: Ticks::ZERO }
    }
}

impl Pause {
    fn leave(&mut self, by_backdrop: bool, view: &View, out: &mut Commands) {
        match *self {
            Self::Playing { .. } => {
                *self = Self::Away { since: view.screen_time(), by_backdrop };
                out.push(Command::Interrupt);
            }
            Self::Away { since, .. } => *self = Self::Away { since, by_backdrop },
            Self::Offering => {}
        }
    }

    /// Lets a fresh press resume the game, and says whether it is to do nothing else.
    fn resumes(&mut self, press: Input, view: &View) -> bool {
        let is_click = matches!(press, Input::Down(_));
        let under =
            || spot_at(&view.screen_spots(), view.context().pointer).map(|spot| spot.target);
        match *self {
            Self::Playing { clicks_from } => return is_click && view.now() < clicks_from,
            Self::Away { by_backdrop: true, .. }
                if is_click && under() == Some(Target::Backdrop) => {}
            Self::Away { .. } | Self::Offering => *self = Self::default(),
        }
        true
    }
}

impl Layer for Pause {
    fn status(&self, status: &mut Status, settings: &Settings) {
        match *self {
            Self::Playing { .. } => {}
            Self::Away { since, .. } => {
                status.away_since = Some(since);
                status.paused |= settings.timer == Timer::Pause;
            }
            Self::Offering => status.paused = true,
        }
    }

    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        match (input, *self) {
            (Input::Focus(false), _) => self.leave(false, view, out),
            (Input::Focus(true), Self::Away { .. }) => {
                *self = Self::Playing { clicks_from: view.now() + FOCUSING_CLICK };
            }
            _ => {}
        }
        Flow::taken_if(is_press && self.resumes(input, view))
    }

    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        match notification {
            Notification::Deactivated => self.leave(true, view, out),
            Notification::Opened { saved: true } => *self = Self::Offering,
            Notification::Opened { saved: false } => *self = Self::default(),
            _ => {}
        }
    }

    /// A game that has not started or is over has nothing to hide.
    fn mark(&self, frame: &mut Frame, view: &View) {
        let is_offered = *self == Self::Offering;
        let is_under_way = view.play().is_some_and(|play| play.is_under_way());
        if !view.status.paused || !(is_under_way || is_offered) {
            return;
        }
        let spots = view.screen_spots();
        let board = || spots.iter().filter(|spot| spot.target.is_board());
        let area = board().map(|spot| spot.rect).reduce(Rect::union);
        if let Some(area) = area {
            // A field has a rim of its own.
            let has_pits = board().any(|spot| matches!(spot.target, Target::Pit(..)));
            marks::cover(frame, area, view.dot(), has_pits);
        }
        if !view.status.menu_open {
            let title = if is_offered { "SAVED GAME" } else { "PAUSED" };
            marks::pause_sign(frame, area.unwrap_or(frame.bounds()), view.grid().dot, title);
        }
    }
}
