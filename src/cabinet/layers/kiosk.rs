//! A machine left alone with the public: its locks, the idle count, and the operator's way out.

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, Output, Role};
use crate::gfx::{Point, Rect};
use crate::input::{Input, Key};
use crate::time::{Ticks, earliest};
use crate::words::say;

const COUNTDOWN: Ticks = Ticks::from_seconds(10);
const SECOND: Ticks = Ticks::from_seconds(1);
const OPERATOR_KEYS: [Key; 3] = [Key::Ctrl, Key::Alt, Key::Char('q')];
const OPERATOR_HOLD: Ticks = Ticks::from_seconds(3);
/// A visitor who wakes the machine often presses twice.
const WAKING: Ticks = Ticks::from_ms(300);
/// A pointer has travelled once it crosses one part in this many of the display's width. A noisy
/// touch panel, or a trackball on a shaken table, wanders less.
const TRAVELS_ACROSS: i32 = 40;
/// It has to do so within this time, so that a pointer that creeps does not count.
const ONE_MOVEMENT: Ticks = Ticks::from_seconds(2);

const LOCKED: [Action; 6] = [
    Action::Quit,
    Action::Fullscreen,
    Action::Panel,
    Action::Screenshot,
    Action::CopyBoard,
    Action::PasteBoard,
];

#[derive(Default)]
pub struct Kiosk {
    last_input: Ticks,
    trail: Option<Trail>,
    deaf_until: Ticks,
    operator_since: Option<Ticks>,
}

/// The pointer's present movement, in dots.
#[derive(Clone, Copy)]
struct Trail {
    from: Point,
    to: Point,
    since: Ticks,
    /// Where the game lay, and what of it was shown.
    picture: [Rect; 2],
}

impl Trail {
    fn at(at: Point, view: &View) -> Self {
        Self {
            from: at,
            to: at,
            since: view.now(),
            picture: [view.arrangement().game, view.arrangement().view],
        }
    }
}

impl Kiosk {
    /// A change of the layout changes the pointer's coordinates too, and does not count as travel.
    fn has_travelled(&mut self, view: &View) -> bool {
        let (to, now) = (view.pointer(), view.now());
        let mut trail = self.trail.unwrap_or(Trail::at(Point::default(), view));
        if now - trail.since > ONE_MOVEMENT {
            (trail.from, trail.since) = (trail.to, now);
        }
        let (way, far) = (to - trail.from, view.arrangement().room.w / TRAVELS_ACROSS);
        let (is_far, is_same) =
            (way.x.abs().max(way.y.abs()) > far, trail.picture == Trail::at(to, view).picture);
        self.trail =
            Some(if is_far || !is_same { Trail::at(to, view) } else { Trail { to, ..trail } });
        is_far && is_same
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
        if is_press
            || (matches!(input, Input::Motion(_) | Input::Point(_)) && self.has_travelled(view))
        {
            self.last_input = now;
            if attracting {
                self.deaf_until = now + WAKING;
                out.push(CabinetEvent::Visitor);
            }
        }
        Flow::taken_if(attracting || (is_press && (is_operator || now < self.deaf_until)))
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        if action == Action::Quit {
            out.reply(say!(view.words(), "no-exit"));
        }
        Flow::taken_if(LOCKED.contains(&action))
    }

    fn observe(&mut self, _: &CabinetEvent, view: &View, _: &mut Commands) {
        self.trail.get_or_insert(Trail::at(Point::default(), view));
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
            out.push(Output::Quit);
        }
        if view.now() >= self.reset_at(view) && view.role() != Role::Demo {
            out.push(CabinetEvent::Idle);
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let left = self.reset_at(view) - view.now();
        let is_under_way = view.play().is_some_and(|play| play.is_under_way());
        if is_under_way && view.role() != Role::Demo && left <= COUNTDOWN {
            let seconds = (left + SECOND - Ticks::ONE).seconds();
            content.notice = Some(say!(view.words(), "still-playing", seconds = seconds));
        }
    }
}
