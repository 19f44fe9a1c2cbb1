//! The way of an input through the cabinet: to its own buttons, to the layers, and then to the screen.

mod body_keys;
mod dragging;
mod focus;
mod press_guard;

pub use body_keys::BodyKeys;
pub use dragging::Dragging;
pub use focus::Focus;
pub use press_guard::PressGuard;

use super::Cabinet;
use super::input::controls::{self, Meaning};
use super::input::fingers::Fingers;
use super::input::{Flow, shortcuts};
use super::state::{Command, GameCommand, Role, Shared};
use crate::action::Action;
use crate::input::{Button, Device, Input, Key};
use crate::screens::Event;
use crate::widgets::Response;
use focus::FocusTargets;

impl Cabinet {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Touch(touch) => return self.touch(touch),
            Input::Cancel | Input::Focus(false) => self.dragging.fingers = Fingers::None,
            _ => {}
        }
        self.single_input(input);
    }

    /// One that has at most one finger in it.
    fn single_input(&mut self, input: Input) {
        let input = controls::adapted(input, &self.shared.controls, &self.shared.settings);
        let is_press = self.shared.controls.note(input, self.shared.now);
        // A finger moves the pointer before it presses, and must still find its button there.
        let invited = self.attract_button(input);
        if (is_press || invited.is_none()) && self.admits(input, is_press) {
            match self.offer(|layer, view, out| layer.filter(input, is_press, view, out)) {
                Flow::Pass if self.drag(input) == Flow::Taken => {}
                Flow::Pass => self.route(input, is_press),
                Flow::Taken if is_press => self.press_guard.note_waking_click(),
                Flow::Taken => {}
            }
            invited.into_iter().for_each(|action| self.perform_one(action));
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

    /// The button under the pointer in attract mode. A press there wakes the kiosk, and then acts.
    fn attract_button(&self, input: Input) -> Option<Action> {
        let is_pointer = matches!(input, Input::Down(_) | Input::Motion(_) | Input::Point(_));
        if !is_pointer || self.games.front().role() != Role::Demo {
            return None;
        }
        match self.picture().laid_out().hit_at(self.view().pointer())?.response {
            Response::Act(action @ (Action::ChooseLanguage(_) | Action::About)) => Some(action),
            _ => None,
        }
    }

    /// The next click is meant for what is showing now, however soon it comes.
    pub fn forget_last_click(&mut self) {
        self.press_guard.forget_click();
    }

    fn admits(&mut self, input: Input, is_press: bool) -> bool {
        let (mut guard, view) = (self.press_guard, self.view());
        let hit = || self.picture().laid_out().hit_at(view.pointer());
        let is_admitted = guard.admits(input, is_press, &view, hit);
        self.press_guard = guard;
        is_admitted
    }

    fn route(&mut self, input: Input, is_press: bool) {
        // A new finger replaces the old, and a second press of a button means that its release was lost.
        let is_held = |button| self.games.is_held(button);
        if matches!(input, Input::Cancel | Input::Down(Button::Finger))
            || matches!(input, Input::Down(button) if is_held(button) || is_held(Button::Finger))
        {
            self.perform_one(Command::CancelPresses);
        }
        let (screen, Shared { controls, settings, now, .. }) =
            (self.games.front().screen(), &mut self.shared);
        let own_key = match input {
            Input::KeyDown(stroke) if screen.own_keys().contains(&stroke.key) => {
                shortcuts::bound_verb(stroke, settings).is_none().then_some(Event::Key(stroke))
            }
            _ => None,
        };
        match controls.interpret(input, is_press, screen, settings, *now) {
            Some(Meaning::Action(action)) => self.perform_one(action),
            Some(Meaning::Event(event)) => self.deliver_as(event, own_key.unwrap_or(event)),
            None => {}
        }
    }

    pub(super) fn deliver(&mut self, event: Event) {
        self.deliver_as(event, event);
    }

    /// Offers an event to all that is in front of the screen, and then gives the screen its own form of it.
    fn deliver_as(&mut self, event: Event, for_screen: Event) {
        if self.press_own_controls(event) == Flow::Taken
            || self.move_focus(event) == Flow::Taken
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
            && self.games.can_take_back()
            && self.view().guide().is_some_and(|guide| guide.has_free_take_back);
        if takes_back {
            self.perform_one(Action::TakeBack);
        } else {
            self.perform_one(GameCommand::Deliver(for_screen));
        }
    }

    /// The cabinet's buttons get a click first, unless the screen is in the middle of a drag or a chord.
    fn press_own_controls(&mut self, event: Event) -> Flow {
        let at = self.view().pointer();
        let is_fresh = matches!(event, Event::Down(_)) && !self.games.has_grab();
        let under = is_fresh.then(|| self.picture().laid_out().hit_at(at)).flatten();
        let held = self.shared.press.key();
        let (flow, action) = self.shared.press.follow(event, under, at);
        match (held, self.shared.press.key()) {
            (None, Some(key)) => self.press_body_key(key),
            (Some(key), None) => self.release_body_key(key),
            _ => {}
        }
        action.into_iter().for_each(|action| self.perform_one(action));
        flow
    }

    /// With one button, the stick can leave the board. Events then go to the panel's buttons.
    fn move_focus(&mut self, event: Event) -> Flow {
        let Some(targets) = self.focus_targets() else { return Flow::Pass };
        let mut focus = self.focus.settled(&targets);
        let (flow, action) = focus.follow(event, &targets, &self.view());
        (self.focus, self.shared.focus) = (focus, focus.name);
        action.into_iter().for_each(|action| self.perform_one(action));
        flow
    }

    /// The menu's way to the panel. Its last button is always there.
    pub(super) fn focus_panel(&mut self) {
        self.focus = Focus::on("Menu");
    }

    /// Moves or drops the focus if its button has gone.
    pub(super) fn settle_focus(&mut self) {
        self.focus = self.focus_targets().map(|it| self.focus.settled(&it)).unwrap_or_default();
        self.shared.focus = self.focus.name;
    }

    /// Where a stick, a controller or the keys can go. The menu has a selection of its own.
    fn focus_targets(&self) -> Option<FocusTargets> {
        let (view, picture) = (&self.view(), self.picture());
        let can_reach = match view.shared.device() {
            Device::Stick => view.role() != Role::Demo,
            Device::Controller => view.has_panel() && view.is_players(),
            Device::Keyboard => self.focus.name.is_some(),
            Device::Mouse | Device::Finger => false,
        };
        if !can_reach || view.status.paused {
            return None;
        }
        let (mut surface, content) = (view.surface(None), picture.content(view));
        picture.present(&mut surface, &content, view);
        FocusTargets::on(&surface, &content.card, view)
    }
}
