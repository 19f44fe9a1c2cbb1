//! A machine left alone with the public: its locks, the idle count, and the operator's way out.

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands, Output, Role};
use crate::gfx::{Point, Rect};
use crate::input::{Input, Key};
use crate::machines::CHIME;
use crate::time::{Ticks, earliest};
use crate::widgets::{Align, Button, Response, Sign, Surface, TEXT, scenery};
use crate::words::{message, say};

/// How long before the reset a visitor is asked, unless a third of the idle time is less.
const COUNTDOWN: Ticks = Ticks::from_seconds(20);
/// In dots.
const WIDEST_QUESTION: i32 = 440;
const PADDING: i32 = 8;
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
    presence: Presence,
    sign: Sign,
    trail: Option<Trail>,
    deaf_until: Ticks,
    operator_since: Option<Ticks>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Presence {
    /// Nobody has come since the start or the reset, so there is nobody to ask.
    #[default]
    Nobody,
    Visitor,
    /// "Still playing?" is waiting for its answer.
    Asked,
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

    fn ask_at(&self, view: &View) -> Ticks {
        self.reset_at(view) - COUNTDOWN.min(Ticks((self.reset_at(view) - self.last_input).0 / 3))
    }

    /// The question, and below it the count.
    fn question(&self, view: &View) -> Option<String> {
        let seconds = (self.reset_at(view) - view.now() + SECOND - Ticks::ONE).seconds();
        (self.presence == Presence::Asked)
            .then(|| say!(view.words(), "still-playing", seconds = seconds))
    }
}

impl Layer for Kiosk {
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        let (now, attracting) = (view.now(), view.role() == Role::Demo);
        let is_operator = OPERATOR_KEYS.iter().all(|&key| view.shared.controls.holds(key));
        self.operator_since = is_operator.then(|| self.operator_since.unwrap_or(now));
        let is_asked = self.presence == Presence::Asked;
        let has_travelled =
            matches!(input, Input::Motion(_) | Input::Point(_)) && self.has_travelled(view);
        // Only a press answers the question, or one on its way to the button would land on the board.
        if is_press || (has_travelled && !is_asked) {
            (self.last_input, self.presence) = (now, Presence::Visitor);
            if attracting {
                self.deaf_until = now + WAKING;
                out.push(CabinetEvent::Visitor);
            }
        }
        Flow::taken_if(
            attracting || (is_press && (is_asked || is_operator || now < self.deaf_until)),
        )
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        if action == Action::Quit {
            out.reply(say!(view.words(), "no-exit"));
        }
        Flow::taken_if(LOCKED.contains(&action))
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, _: &mut Commands) {
        match event {
            CabinetEvent::Idle => self.presence = Presence::Nobody,
            CabinetEvent::Visitor => {
                (self.last_input, self.presence) = (view.now(), Presence::Visitor)
            }
            _ => {}
        }
        self.trail.get_or_insert(Trail::at(Point::default(), view));
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        let left = self.reset_at(view) - view.now();
        let next_count = match self.presence {
            Presence::Nobody => (view.role() != Role::Demo).then(|| self.reset_at(view)),
            Presence::Visitor => Some(self.ask_at(view)),
            Presence::Asked => {
                Some(self.reset_at(view) - Ticks::from_seconds((left - Ticks::ONE).seconds()))
            }
        };
        earliest([next_count, self.operator_since.map(|since| since + OPERATOR_HOLD)])
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        if self.operator_since.take_if(|since| view.now() >= *since + OPERATOR_HOLD).is_some() {
            out.push(Output::Quit);
        }
        if view.now() >= self.reset_at(view) && view.role() != Role::Demo {
            out.push(CabinetEvent::Idle);
        } else if self.presence == Presence::Visitor && view.now() >= self.ask_at(view) {
            self.presence = Presence::Asked;
            out.extend([Command::CancelPresses, Command::Sound(CHIME)]);
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        content.sign = self.question(view).or(content.sign.take());
    }

    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        let Some(text) = self.question(view) else { return };
        let (question, count) = text.split_once('\n').unwrap_or((&text, ""));
        let (room, line, row) = (surface.room, surface.fonts.body.height(), surface.row * 3 / 2);
        let sign = (room.w.min(room.h) / 4).min(WIDEST_QUESTION / 5);
        let mut board = room
            .centred((room.w - 2 * PADDING).min(WIDEST_QUESTION), sign + line + row + 3 * PADDING);
        surface.shade();
        surface.hit("", room, Response::None);
        scenery::board(surface, board);
        self.sign.present(surface, board.take_top(sign), question, None);
        let mut area = board.inset(PADDING, PADDING);
        surface.text(
            area.take_top(line),
            count,
            surface.font_for(count, area.w),
            Align::Centre,
            TEXT,
        );
        // No press gets as far as its action.
        let answer = view.shared.button(message!("Keep playing"), "resume", Action::Menu);
        let answer = Button { shortcut: None, ..answer.lit_if(true) };
        (surface.focus, surface.fonts.body) = (None, surface.fonts.bold);
        answer.present(surface, area.take_bottom(row).inset(area.w / 8, 0));
    }
}
