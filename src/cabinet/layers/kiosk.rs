//! A machine left alone with the public: its locks, the idle count, and the operator's way out.

use crate::cabinet::games::Role;
use crate::cabinet::layer::{Action, Commands, Flow, Layer, Notification, Remark};
use crate::cabinet::view::View;
use crate::cabinet::{Effect, NO_EXIT};
use crate::gfx::{Format, Point};
use crate::input::{Input, Key};
use crate::time::{Ticks, earliest};

const COUNTDOWN: Ticks = Ticks::from_seconds(10);
const SECOND: Ticks = Ticks::from_seconds(1);
const OPERATOR_KEYS: [Key; 3] = [Key::Ctrl, Key::Alt, Key::Char('q')];
const OPERATOR_HOLD: Ticks = Ticks::from_seconds(3);
/// A visitor who wakes the machine often presses twice.
const WAKING: Ticks = Ticks::from_ms(300);
/// In dots: further than a noisy panel or a trackball on a shaken table wanders.
const TRAVEL: i32 = 8;

#[derive(Default)]
pub struct Kiosk {
    last_input: Ticks,
    /// Where the visitor's pointer last counted as having moved, and on what kind of screen.
    anchor: Option<(Point, Format)>,
    deaf_until: Ticks,
    operator_since: Option<Ticks>,
}

impl Kiosk {
    /// On a screen of another size the same place has other coordinates, which is no travel.
    fn has_travelled(&mut self, to: Point, view: &View) -> bool {
        let (anchor, format) = self.anchor.unwrap_or((Point::default(), view.format()));
        let (way, dot) = (to - anchor, view.dot());
        let is_far = way.x.abs() > TRAVEL * dot.x || way.y.abs() > TRAVEL * dot.y;
        let is_same_screen = format == view.format();
        self.anchor = Some((if is_far || !is_same_screen { to } else { anchor }, view.format()));
        is_far && is_same_screen
    }

    fn reset_at(&self, view: &View) -> Ticks {
        self.last_input + Ticks::from_seconds(view.shared.settings.idle.get().into())
    }
}

impl Layer for Kiosk {
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        let (now, attracting) = (view.now(), view.role() == Role::Demo);
        let is_operator = OPERATOR_KEYS.iter().all(|&key| view.shared.controls.holds(key));
        self.operator_since = is_operator.then(|| self.operator_since.unwrap_or(now));
        if is_press || matches!(input, Input::Motion(to) if self.has_travelled(to, view)) {
            self.last_input = now;
            if attracting {
                self.deaf_until = now + WAKING;
                out.push(Notification::Visitor);
            }
        }
        Flow::taken_if(attracting || (is_press && (is_operator || now < self.deaf_until)))
    }

    fn act(&mut self, action: Action, _: &View, out: &mut Commands) -> Flow {
        if action == Action::Quit {
            out.reply(NO_EXIT);
        }
        Flow::taken_if(matches!(action, Action::Quit | Action::Fullscreen | Action::Screenshot))
    }

    fn notify(&mut self, _: &Notification, view: &View, _: &mut Commands) {
        self.anchor.get_or_insert((Point::default(), view.format()));
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        let left = self.reset_at(view) - view.now();
        let whole_seconds_left = Ticks::from_seconds((left - Ticks::ONE).seconds()).min(COUNTDOWN);
        let next_count =
            (view.role() != Role::Demo).then(|| self.reset_at(view) - whole_seconds_left);
        earliest([next_count, self.operator_since.map(|since| since + OPERATOR_HOLD)])
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        if self.operator_since.take_if(|since| view.now() >= *since + OPERATOR_HOLD).is_some() {
            out.push(Effect::Quit);
        }
        if view.now() >= self.reset_at(view) && view.role() != Role::Demo {
            out.push(Notification::Idle);
        }
    }

    fn remark(&self, view: &View) -> Option<Remark> {
        let left = self.reset_at(view) - view.now();
        let under_way = view.role() != Role::Demo && view.play()?.is_under_way();
        let seconds = (left + SECOND - Ticks::ONE).seconds();
        (under_way && left <= COUNTDOWN)
            .then(|| Remark::reply(format!("Still playing?\nThis game ends in {seconds}.")))
    }
}
