//! From the host's inputs to the events of whoever is in front: the overlay, a replay or the screen.

use super::aid::AidKind;
use super::controls::Holder;
use super::finger::Touch;
use super::{Cabinet, Effect, Mode, tab};
use crate::input::{Button, Direction, Input, Key, Mouse, Pad, Stroke};
use crate::play::Setting;
use crate::screens::{Event, Spot, Target, spot_at};

impl Cabinet {
    pub fn input(&mut self, input: Input) {
        const LEFT: Button = Button::Mouse(Mouse::Left);
        let input = match input {
            Input::Down(LEFT) if self.lent.settings.touch => Input::Down(Button::Finger),
            Input::Up(LEFT) if self.lent.settings.touch => Input::Up(Button::Finger),
            other => other,
        };
        // Attract mode has the pointer, so a visitor's is only watched.
        let is_watched = matches!((&self.mode, input), (Mode::Attract(_), Input::Motion(_)));
        let is_press = !is_watched && self.lent.controls.note(input, self.now);
        if !self.kiosk_takes(input, is_press) {
            self.route(input, is_press);
        }
        let screen_takes_stick = self.is_live() && self.stage.screen.takes_stick(&self.context());
        if matches!(input, Input::Stick(_)) && !screen_takes_stick {
            self.lent.controls.stick_as_pad().for_each(|press| self.input(press));
        }
    }

    pub(super) fn route(&mut self, input: Input, is_press: bool) {
        if is_press && self.resumes(input) {
            return;
        }
        match input {
            Input::Focus(true) => self.gain_focus(),
            Input::Focus(false) => {
                self.backdrop_chosen = false;
                self.lose_focus();
            }
            Input::Close => self.quit(),
            Input::KeyDown(stroke) if is_press => self.press_key(stroke),
            Input::PadDown(pad) => self.press_pad(pad),
            Input::Motion(at) => {
                self.touch.take_if(|touch| touch.has_slid(at));
                self.deliver(Event::Motion);
            }
            Input::Down(button) => self.press_button(button),
            Input::Up(button) => self.release_button(button),
            _ => {}
        }
    }

    fn press_key(&mut self, stroke: Stroke) {
        match stroke.key {
            Key::F(1) => self.toggle_overlay(),
            Key::F(2) => self.new_game(),
            Key::F(3) => self.ask_for(AidKind::Hint),
            Key::F(4) if !stroke.alt => self.ask_for(AidKind::Odds),
            Key::F(4) => self.quit(),
            Key::F(11) => self.toggle_fullscreen(),
            Key::Return if stroke.alt => self.toggle_fullscreen(),
            Key::F(12) if self.lent.kiosk => {}
            Key::F(12) => self.effects.push(Effect::Screenshot),
            Key::Shift | Key::Ctrl | Key::Alt => {}
            _ => match self.stage.screen.direction(stroke) {
                Some(direction) => self.step(Holder::Key(stroke.place), direction),
                None => self.deliver(Event::Key(stroke)),
            },
        }
    }

    fn press_pad(&mut self, pad: Pad) {
        match (pad, pad.direction()) {
            (_, Some(direction)) => self.step(Holder::Pad(pad), direction),
            (Pad::Start, _) => self.toggle_overlay(),
            (Pad::Y, _) => self.new_game(),
            _ => self.deliver(Event::Pad(pad)),
        }
    }

    fn step(&mut self, holder: Holder, direction: Direction) {
        self.lent.controls.hold(holder, direction, self.now);
        self.deliver(Event::Step(direction));
    }

    fn toggle_fullscreen(&mut self) {
        if !self.lent.kiosk {
            self.change(Setting::Fullscreen(!self.lent.settings.fullscreen));
        }
    }

    fn press_button(&mut self, button: Button) {
        let mouse = as_mouse(button);
        // A new finger replaces the old, and a second press of a button means that its release was lost.
        if button == Button::Finger || self.pressed.contains(&mouse) {
            self.forget_presses();
        }
        let start = self.lent.pointer();
        let alone = self.pressed.is_empty() && mouse == Mouse::Left;
        match spot_at(&self.targets(), start) {
            Some(Spot { target: tab::MENU, .. }) if alone => self.toggle_overlay(),
            Some(Spot { target: tab::SWITCH, .. }) if alone => self.tap_flags ^= true,
            Some(Spot { target: Target::Square(square), rect }) if button == Button::Finger => {
                self.touch = Some(Touch { square, rect, start, since: self.now });
            }
            _ => {
                self.pressed.push(mouse);
                self.deliver(Event::Down(mouse));
            }
        }
    }

    fn release_button(&mut self, button: Button) {
        let mouse = as_mouse(button);
        if button == Button::Finger {
            self.end_touch(false);
        }
        if self.pressed.contains(&mouse) {
            self.pressed.retain(|&held| held != mouse);
            self.deliver(Event::Up(mouse));
        }
    }

    pub(super) fn forget_presses(&mut self) {
        self.touch = None;
        self.pressed.clear();
        self.stage.screen.cancel();
    }

    pub(super) fn deliver(&mut self, event: Event) {
        if self.overlay.is_some() {
            self.overlay_event(event);
        } else if let Mode::Replay(_) = self.mode {
            self.replay_event(event);
        } else if self.is_live() {
            let mut requests = Vec::new();
            self.stage.screen.handle(event, &self.lent.context(self.stage.now), &mut requests);
            self.hear_news();
            requests.into_iter().for_each(|request| self.grant(request));
        }
    }
}

fn as_mouse(button: Button) -> Mouse {
    match button {
        Button::Mouse(mouse) => mouse,
        Button::Finger => Mouse::Left,
    }
}
