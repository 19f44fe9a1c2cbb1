//! Focus, and the cover that hides a paused game.

use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands, GameCommand, Role, Status};
use crate::gfx::Rect;
use crate::input::Input;
use crate::settings::{Settings, Timer};
use crate::time::Ticks;
use crate::widgets::marks::Marker;
use crate::widgets::{Align, EDGE, LAMP, SHADOW, SOFT, Surface, Target, spot_at};
use crate::words::{message, say};

/// The click that gives a window focus arrives just after the focus does.
const FOCUSING_CLICK: Ticks = Ticks::from_ms(100);
const SIGN_MARGIN: i32 = 8;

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

    /// A game that has not started or is over has nothing to hide.
    fn hides(self, view: &View) -> bool {
        let is_under_way = view.play().is_some_and(|play| play.is_under_way());
        view.status.paused
            && view.role() == Role::Player
            && (is_under_way || self == Self::Offering)
    }

    /// Lets a fresh press resume the game, and says whether it is to do nothing else. A saved game
    /// waits for nothing but a press, so one on the panel also does what its button says.
    fn resumes(&mut self, press: Input, view: &View) -> bool {
        let is_click = matches!(press, Input::Down(_));
        let under =
            || spot_at(&view.screen_spots(), view.context().pointer).map(|spot| spot.target);
        let panel = view.arrangement().panel.filter(|_| is_click);
        let is_on_panel = panel.is_some_and(|panel| panel.slot.contains(view.pointer()));
        match *self {
            Self::Playing { clicks_from } => return is_click && view.now() < clicks_from,
            Self::Offering if is_on_panel => {
                *self = Self::default();
                return false;
            }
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
        out.extend((input == Input::Focus(true)).then_some(GameCommand::Refresh));
        match (input, *self) {
            (Input::Focus(false), _) => self.leave(false, view, out),
            (Input::Focus(true), Self::Away { .. }) => {
                *self = Self::Playing { clicks_from: view.now() + FOCUSING_CLICK };
            }
            _ => {}
        }
        Flow::taken_if(is_press && self.resumes(input, view))
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        match event {
            CabinetEvent::Deactivated => self.leave(true, view, out),
            CabinetEvent::Opened { saved: true } => *self = Self::Offering,
            CabinetEvent::Opened { saved: false } => *self = Self::default(),
            _ => {}
        }
    }

    fn draw(&self, marker: &mut Marker, view: &View) {
        if let Some((area, has_pits)) = board(view).filter(|_| self.hides(view)) {
            // A field has a rim of its own.
            marker.cover(area, has_pits);
        }
    }

    /// Says why the board is hidden, and how to go on.
    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        if !self.hides(view) || view.status.menu_open || view.status.switching.is_some() {
            return;
        }
        let title = say!(
            view.words(),
            if *self == Self::Offering { message!("saved-game") } else { message!("paused") }
        );
        let how = say!(view.words(), "how-to-resume", input = view.shared.device().name());
        let (bold, body) = (surface.fonts.bold, surface.fonts.body);
        let arrangement = view.arrangement();
        let area = arrangement.on_display(board(view).map_or(arrangement.view, |(area, _)| area));
        let area = arrangement.in_dots(area.overlap(arrangement.seen()));
        let text = area.centred(bold.width(&title).max(body.width(&how)), 2 * body.height());
        surface.plate(text.inset(-SIGN_MARGIN, -SIGN_MARGIN / 2), EDGE, SHADOW);
        let line = Rect { h: body.height(), ..text };
        surface.text(line, &title, bold, Align::Centre, LAMP);
        surface.text(line.shifted(0, line.h), &how, body, Align::Centre, SOFT);
    }
}

/// Where the board is, and whether it is one of pits.
fn board(view: &View) -> Option<(Rect, bool)> {
    let spots = view.screen_spots();
    let board = || spots.iter().filter(|spot| spot.target.is_board());
    let area = board().map(|spot| spot.rect).reduce(Rect::union)?;
    Some((area, board().any(|spot| matches!(spot.target, Target::Pit(..)))))
}
