//! Focus and pause.

use super::stage::Stage;
use super::{Cabinet, Effect};
use crate::input::Input;
use crate::play::Timer;
use crate::screens::{Target, spot_at};
use crate::time::Ticks;

/// The click that gives a window focus arrives just after the focus does.
const FOCUSING_CLICK: Ticks = Ticks::from_ms(100);

/// `since` is in the screen's time, and `clicks_from` in the cabinet's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Here {
        clicks_from: Ticks,
    },
    /// The window lost focus, or MineField's was made inactive.
    Away {
        since: Ticks,
    },
    /// A saved game waits for a press. Focus alone does not start it, as every new window gets that.
    Offering,
}

impl Focus {
    pub const HERE: Self = Self::Here { clicks_from: Ticks::ZERO };

    pub(super) fn on_opening(stage: &Stage) -> Self {
        if stage.is_saved { Self::Offering } else { Self::HERE }
    }

    pub fn away_since(self) -> Option<Ticks> {
        match self {
            Self::Away { since } => Some(since),
            Self::Here { .. } | Self::Offering => None,
        }
    }
}

impl Cabinet {
    /// Whether the screen's time stands.
    pub(super) fn is_paused(&self) -> bool {
        let waits = match self.lent.focus {
            Focus::Here { .. } => false,
            Focus::Away { .. } => self.lent.settings.timer == Timer::Pause,
            Focus::Offering => true,
        };
        waits || self.overlay.is_some()
    }

    /// Whether the screen is being woken: it is neither paused nor frozen by the 1993 timer.
    pub(super) fn is_live(&self) -> bool {
        matches!(self.lent.focus, Focus::Here { .. }) && self.overlay.is_none()
    }

    /// The screen's time as its display has it.
    pub(super) fn shown_time(&self) -> Ticks {
        self.lent.focus.away_since().unwrap_or(self.stage.now)
    }

    pub(super) fn lose_focus(&mut self) {
        if let Focus::Here { .. } = self.lent.focus {
            self.lent.focus = Focus::Away { since: self.stage.now };
            self.interrupt();
        }
    }

    pub(super) fn gain_focus(&mut self) {
        if let Focus::Away { .. } = self.lent.focus {
            self.lent.focus = Focus::Here { clicks_from: self.now + FOCUSING_CLICK };
        }
    }

    /// Lets a fresh press resume the game, and says whether it is to do nothing else.
    pub(super) fn resumes(&mut self, press: Input) -> bool {
        let is_click = matches!(press, Input::Down(_));
        if let Focus::Here { clicks_from } = self.lent.focus {
            return is_click && self.now < clicks_from;
        }
        let under = spot_at(&self.targets(), self.lent.pointer()).map(|spot| spot.target);
        if !(is_click && under == Some(Target::Backdrop) && self.backdrop_chosen) {
            self.lent.focus = Focus::HERE;
            self.backdrop_chosen = false;
        }
        true
    }

    /// Forgets whatever is held, and stops the sound: the player has turned to something else.
    pub(super) fn interrupt(&mut self) {
        self.lent.controls.stop_repeating();
        self.forget_presses();
        self.effects.push(Effect::Silence);
    }
}
