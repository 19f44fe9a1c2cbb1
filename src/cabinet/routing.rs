//! The way of an input through the cabinet: to its own buttons, to the layers, and then to the screen.

use super::Cabinet;
use super::controls::{self, Meaning};
use super::games::GameCommand;
use super::layer::{Action, Command, Flow};
use super::view::Shared;
use crate::input::{Button, Input, Key, Mouse};
use crate::screens::Event;

impl Cabinet {
    pub fn input(&mut self, input: Input) {
        let input = controls::adapted(input, &self.shared.settings);
        let is_press = self.shared.controls.note(input, self.shared.now);
        if self.offer(|layer, view, out| layer.filter(input, is_press, view, out)) == Flow::Pass {
            self.route(input, is_press);
        }
        self.shared.controls.note_handled(input);
        self.rearrange();
        let view = self.view();
        let screen_takes_stick =
            || view.status.is_live() && view.screen().takes_stick(&view.context());
        if matches!(input, Input::Stick(_)) && !screen_takes_stick() {
            self.shared.controls.stick_as_pad().for_each(|press| self.input(press));
        }
    }

    fn route(&mut self, input: Input, is_press: bool) {
        // A new finger replaces the old, and a second press of a button means that its release was lost.
        let is_held = |button: Mouse| self.games.is_held(button);
        if matches!(input, Input::Down(Button::Finger))
            || matches!(input, Input::Down(Button::Mouse(button)) if is_held(button))
        {
            self.perform_one(Command::CancelPresses);
        }
        let (screen, Shared { controls, settings, now, .. }) =
            (self.games.front().screen(), &mut self.shared);
        match controls.interpret(input, is_press, screen, settings, *now) {
            Some(Meaning::Action(action)) => self.perform_one(action),
            Some(Meaning::Event(event)) => self.deliver(event),
            None => {}
        }
    }

    pub(super) fn deliver(&mut self, event: Event) {
        if self.press(event) == Flow::Taken
            || self.reach(event) == Flow::Taken
            || self.offer(|layer, view, out| layer.handle(event, view, out)) == Flow::Taken
        {
            // The screen would wait for this release for ever, and keep the pointer meanwhile.
            if matches!(event, Event::Up(button) if self.games.is_held(button)) {
                self.perform_one(Command::CancelPresses);
            }
            return;
        }
        // Backspace is no shortcut, since the menu and MineField's requester have uses for it.
        let takes_back = matches!(event, Event::Key(stroke) if stroke.key == Key::Backspace)
            && self.view().play().is_some_and(|play| play.can_take_back());
        if takes_back {
            self.perform_one(Action::TakeBack);
        } else {
            self.perform_one(GameCommand::Deliver(event));
        }
    }

    /// The cabinet's own picture is in front, unless the screen has hold of the pointer.
    fn press(&mut self, event: Event) -> Flow {
        let at = self.view().pointer();
        let is_fresh = matches!(event, Event::Down(_)) && !self.games.has_grab();
        let under = is_fresh.then(|| self.picture().laid_out().hit_at(at)).flatten();
        let (flow, action) = self.shared.press.follow(event, under, at);
        action.into_iter().for_each(|action| self.perform_one(action));
        flow
    }

    /// It is in front too once a stick with one button has left the board.
    fn reach(&mut self, event: Event) -> Flow {
        let Some(stops) = self.picture().stops() else { return Flow::Pass };
        let mut focus = self.shared.focus.settled(&stops);
        let (flow, action) = focus.follow(event, &stops, &self.view());
        self.shared.focus = focus;
        action.into_iter().for_each(|action| self.perform_one(action));
        flow
    }
}
