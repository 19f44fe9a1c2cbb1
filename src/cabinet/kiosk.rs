//! A machine left alone with the public: the idle reset, and the operator's way out.

use super::canvas::Grid;
use super::{Cabinet, Effect};
use crate::gfx::Point;
use crate::input::{Input, Key};
use crate::play::{Game, Settings};
use crate::screens::ScreenId;
use crate::time::{Ticks, earliest};

const COUNTDOWN: Ticks = Ticks::from_seconds(10);
const SECOND: Ticks = Ticks::from_seconds(1);
const OPERATOR_KEYS: [Key; 3] = [Key::Ctrl, Key::Alt, Key::Char('q')];
const OPERATOR_HOLD: Ticks = Ticks::from_seconds(3);
/// A visitor who wakes the machine often presses twice.
const WAKING: Ticks = Ticks::from_ms(300);
/// In dots: further than a noisy panel or a trackball on a shaken table wanders.
const TRAVEL: i32 = 8;

pub struct Kiosk {
    /// The operator's, to which every reset returns.
    pub settings: Settings,
    last_input: Ticks,
    /// Where the visitor's pointer last counted as having moved.
    anchor: Option<Point>,
    deaf_until: Ticks,
    operator_since: Option<Ticks>,
}

impl Kiosk {
    pub fn new(settings: Settings) -> Self {
        let anchor = Some(Point::default());
        Self {
            settings,
            last_input: Ticks::ZERO,
            anchor,
            deaf_until: Ticks::ZERO,
            operator_since: None,
        }
    }

    /// On a screen of another size the same place has other coordinates, which is no travel.
    pub fn forget_pointer(&mut self) {
        self.anchor = None;
    }

    fn has_travelled(&mut self, to: Point, dot: Point) -> bool {
        let way = to - *self.anchor.get_or_insert(to);
        let travelled = way.x.abs() > TRAVEL * dot.x || way.y.abs() > TRAVEL * dot.y;
        if travelled {
            self.anchor = Some(to);
        }
        travelled
    }

    fn reset_at(&self) -> Ticks {
        self.last_input + Ticks::from_seconds(self.settings.idle.get().into())
    }
}

/// The games within reach of a kiosk that was started on `home`.
pub fn offered(home: ScreenId, settings: &Settings) -> Vec<Game> {
    let within = |games: &[Game]| -> Vec<Game> {
        let reachable = |&game: &Game| match home {
            ScreenId::Shelf => true,
            ScreenId::DeviceShelf => ScreenId::Game(game).is_handheld(),
            ScreenId::Game(named) => game == named,
        };
        games.iter().copied().filter(reachable).collect()
    };
    // Flags override settings, so a named screen is offered even where the list leaves it out.
    Some(within(settings.games.list()))
        .filter(|games| !games.is_empty())
        .unwrap_or_else(|| within(Game::ALL))
}

impl Cabinet {
    /// Watches an input for signs of a visitor, and says whether it is to go no further.
    pub(super) fn kiosk_takes(&mut self, input: Input, is_press: bool) -> bool {
        let (now, dot, attracting) = (self.now, Grid::dot(self.format()), self.is_attracting());
        let Some(kiosk) = &mut self.kiosk else { return false };
        let is_operator = OPERATOR_KEYS.iter().all(|&key| self.lent.controls.holds(key));
        kiosk.operator_since = is_operator.then(|| kiosk.operator_since.unwrap_or(now));
        let is_visitor =
            is_press || matches!(input, Input::Motion(to) if kiosk.has_travelled(to, dot));
        if is_visitor {
            kiosk.last_input = now;
        }
        if attracting && is_visitor {
            kiosk.deaf_until = now + WAKING;
            self.lent.controls.pointer = kiosk.anchor;
            self.end_attract();
            return true;
        }
        attracting || (is_press && (is_operator || now < kiosk.deaf_until))
    }

    pub(super) fn kiosk_due(&self) -> Option<Ticks> {
        let kiosk = self.kiosk.as_ref()?;
        let left = kiosk.reset_at() - self.now;
        let whole_seconds_left = Ticks::from_seconds((left - Ticks::ONE).seconds()).min(COUNTDOWN);
        let next_count = (!self.is_attracting()).then(|| kiosk.reset_at() - whole_seconds_left);
        earliest([next_count, kiosk.operator_since.map(|since| since + OPERATOR_HOLD)])
    }

    pub(super) fn wake_kiosk(&mut self) {
        let Some(kiosk) = &mut self.kiosk else { return };
        if kiosk.operator_since.take_if(|since| self.now >= *since + OPERATOR_HOLD).is_some() {
            self.effects.push(Effect::Quit);
        }
        if self.now >= kiosk.reset_at() && !self.is_attracting() {
            self.start_attract();
        }
    }

    pub(super) fn kiosk_remark(&self) -> Option<String> {
        let left = self.kiosk.as_ref()?.reset_at() - self.now;
        if self.is_attracting() {
            return Some("Your turn!\nTouch or press anything to play.".to_owned());
        }
        let under_way = self.stage.screen.play().is_some_and(|play| play.is_under_way());
        let seconds = (left + SECOND - Ticks::ONE).seconds();
        (under_way && left <= COUNTDOWN)
            .then(|| format!("Still playing?\nThis game ends in {seconds}."))
    }
}
