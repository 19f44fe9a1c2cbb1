//! The only button beside a stick: a press chooses, and a hold flags or leads out.

use serde_json::{Map, Value};

use crate::action::Action;
use crate::cabinet::contract::{FRAME, Layer, View};
use crate::cabinet::input::{Flow, shortcuts};
use crate::cabinet::state::{CabinetEvent, Command, Commands, Role};
use crate::input::Input;
use crate::screens::Event;
use crate::settings::Verb;
use crate::time::{Ticks, earliest};
use crate::widgets::Target;
use crate::widgets::marks::Marker;

/// A hold that opens the menu or goes back must last longer than a newcomer's slow press.
const LEAVING_HOLD: Ticks = Ticks::from_ms(1000);
/// A press that was meant for the game must not sweep its result away unread.
const RESULT_GRACE: Ticks = Ticks::from_ms(800);

#[derive(Default)]
pub struct OneButton {
    held: Option<Held>,
    /// When the game in front was first seen to have ended.
    ended_at: Option<Ticks>,
}

#[derive(Debug, Clone, Copy)]
struct Held {
    release: Input,
    since: Ticks,
    hold: Hold,
}

/// What a press does if it is held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hold {
    Flag(Target),
    /// Closes the menu's page, or one of the screen's own.
    Back,
    Menu,
}

impl Hold {
    fn in_front(view: &View) -> Self {
        let is_playing = view.play().is_some() && !view.has_ended() && view.role() != Role::Replay;
        match view.screen().cursor() {
            _ if view.status.menu_open => Self::Back,
            _ if !is_playing || view.shared.focus.is_some() => Self::Menu,
            _ if view.open_board().is_none() => Self::Back,
            Some(square @ Target::Square(_)) => Self::Flag(square),
            _ => Self::Menu,
        }
    }

    fn length(self, view: &View) -> Ticks {
        let usual = view.shared.settings.hold_length();
        if matches!(self, Self::Flag(_)) { usual } else { usual.max(LEAVING_HOLD) }
    }

    fn command(self) -> Command {
        match self {
            Self::Flag(_) => Command::Deliver(Event::Flag),
            Self::Back => Command::Deliver(Event::Back),
            Self::Menu => Action::Menu.into(),
        }
    }
}

/// The input that will end this press, if it is a press of the one button.
fn release_of(press: Input, view: &View) -> Option<Input> {
    match (press, shortcuts::verb_of(press, &view.shared.settings)?) {
        (Input::PadDown(pad), Verb::Dig) => Some(Input::PadUp(pad)),
        (Input::KeyDown(stroke), Verb::Dig) => Some(Input::KeyUp(stroke.place)),
        _ => None,
    }
}

impl OneButton {
    fn watch_for_the_end(&mut self, view: &View) {
        // The time is kept during a review, so that coming back from one needs no second wait.
        if view.is_players() {
            self.ended_at = has_result(view).then(|| self.ended_at.unwrap_or(view.now()));
        }
    }
}

fn has_result(view: &View) -> bool {
    view.shared.has_one_button() && view.has_ended() && view.is_players()
}

impl Layer for OneButton {
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        // A quick player pushes the stick before the button is up. The press acts before that step.
        if self.held.take_if(|held| input == held.release || is_press).is_some() {
            out.push(Command::Deliver(Event::Choose));
        }
        let is_wanted = is_press && view.shared.has_one_button();
        let Some(release) = release_of(input, view).filter(|_| is_wanted) else {
            return Flow::Pass;
        };
        self.watch_for_the_end(view);
        if self.ended_at.is_none_or(|at| view.now() >= at + RESULT_GRACE) {
            self.held = Some(Held { release, since: view.now(), hold: Hold::in_front(view) });
        }
        Flow::Taken
    }

    /// Where there is a panel, its `Play again` has the focus and has taken this press.
    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let plays_again = event == Event::Choose && has_result(view);
        if plays_again {
            out.push(Action::NewGame);
        }
        Flow::taken_if(plays_again)
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, _: &mut Commands) {
        // A press that began on another screen must not act on this one.
        if matches!(event, CabinetEvent::PressesCancelled | CabinetEvent::Opened { .. }) {
            self.held = None;
        }
        self.watch_for_the_end(view);
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        let hold =
            self.held.map(|held| (view.now() + FRAME).min(held.since + held.hold.length(view)));
        earliest([hold, (has_result(view) && self.ended_at.is_none()).then(|| view.now())])
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        self.watch_for_the_end(view);
        let has_lasted = |held: &mut Held| view.now() >= held.since + held.hold.length(view);
        if let Some(Held { hold, .. }) = self.held.take_if(has_lasted) {
            out.push(hold.command());
        }
    }

    fn draw(&self, marker: &mut Marker, view: &View) {
        if let Some(Held { since, hold: hold @ Hold::Flag(square), .. }) = self.held
            && let Some(place) = view.place_of(square)
        {
            marker.hold_ring(place.centre(), (view.now() - since).part_of(hold.length(view)));
        }
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        if view.shared.has_one_button() {
            state.insert("focus".into(), view.shared.focus.into());
        }
    }
}
