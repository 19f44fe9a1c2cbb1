//! What the player's hands are doing: held keys, the pointer, the stick, and key repeat.

use super::shortcuts;
use crate::action::Action;
use crate::cabinet::display::Arrangement;
use crate::gfx::{Point, Rect};
use crate::input::{Acceleration, Button, Device, Direction, Input, Key, Lean, Pad, Stroke};
use crate::machines::keyboard;
use crate::screens::{Event, Screen};
use crate::settings::Settings;
use crate::time::{FIRST_REPEAT, NEXT_REPEAT, Ticks};

/// Where a pointer is that has not moved yet.
const NOWHERE: Point = Point::new(-1000, -1000);
/// The stick presses a direction past the first lean and releases it under the second. The gap
/// keeps a worn stick from chattering.
const LEAN_PRESS: f32 = 0.6;
const LEAN_RELEASE: f32 = 0.3;

/// Where the pointer is, in the pixels that it was given in.
#[derive(Debug, Clone, Copy)]
enum PointerPosition {
    OnScreen(Point),
    OnDisplay(Point),
}

/// Something that can hold a direction down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Holder {
    Key(Key),
    Pad(Pad),
}

/// What an input means: an action of the cabinet's, or an event for the layers and the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Action(Action),
    Event(Event),
}

/// Applies `--touch`, which makes a finger of the left button, the handheld's Fn key, and the
/// binding of modifier keys.
pub fn adapted(input: Input, controls: &Controls, settings: &Settings) -> Input {
    match input {
        Input::Down(Button::LEFT) if settings.touch => Input::Down(Button::Finger),
        Input::Up(Button::LEFT) if settings.touch => Input::Up(Button::Finger),
        Input::KeyDown(stroke) => {
            let stroke = if controls.holds(Key::Fn) { keyboard::with_fn(stroke) } else { stroke };
            Input::KeyDown(shortcuts::without_bound_modifiers(stroke, settings))
        }
        other => other,
    }
}

/// What a key means that has no [`shortcuts::verb_of`].
fn of_key(stroke: Stroke, screen: &dyn Screen) -> Option<Meaning> {
    let event = || Meaning::Event(screen.direction(stroke).map_or(Event::Key(stroke), Event::Step));
    (!stroke.key.is_modifier())
        .then(|| shortcuts::of_key(stroke).map_or_else(event, Meaning::Action))
}

#[derive(Default)]
pub struct Controls {
    /// `None` until it first moves.
    pointer: Option<PointerPosition>,
    stick: Lean,
    acceleration: Option<Acceleration>,
    /// The kind of input that was last pressed.
    device: Option<Device>,
    finger_seen: bool,
    pointer_leads: bool,
    keys: Vec<Stroke>,
    /// The d-pad button that the stick stands for.
    leaning: Option<Pad>,
    /// Oldest first. The latest repeats.
    directions: Vec<(Holder, Direction)>,
    next_repeat: Ticks,
    is_repeating: bool,
}

impl Controls {
    /// Keeps track of an input, and says whether it is a fresh press.
    pub fn note(&mut self, input: Input, now: Ticks) -> bool {
        match input {
            Input::KeyDown(stroke) if self.keys.iter().any(|held| held.place == stroke.place) => {
                return false;
            }
            Input::KeyDown(stroke) => self.keys.push(stroke),
            Input::KeyUp(place) => {
                self.keys.retain(|held| held.place != place);
                self.release(Holder::Key(place), now);
            }
            Input::PadUp(pad) => self.release(Holder::Pad(pad), now),
            Input::Motion(at) => self.point(PointerPosition::OnScreen(at)),
            Input::Point(at) => self.point(PointerPosition::OnDisplay(at)),
            Input::Stick(lean) => self.stick = lean,
            Input::Accelerometer(reading) => self.acceleration = reading,
            Input::Focus(false) => self.keys.clear(),
            _ => {}
        }
        let device = match input {
            Input::KeyDown(_) => Device::Keyboard,
            Input::PadDown(_) => Device::Controller,
            Input::Down(Button::Finger) => Device::Finger,
            Input::Down(Button::Mouse(_)) => Device::Mouse,
            _ => return false,
        };
        self.device = Some(device);
        self.pointer_leads = matches!(input, Input::Down(_));
        true
    }

    fn point(&mut self, position: PointerPosition) {
        (self.pointer, self.pointer_leads) = (Some(position), true);
    }

    /// The layout changes to suit a finger only once its first touch has ended, so that nothing
    /// moves under it.
    pub fn note_handled(&mut self, input: Input) {
        self.finger_seen |= input == Input::Up(Button::Finger);
    }

    /// What an input that has been noted means on this screen. A direction starts to repeat.
    pub fn interpret(
        &mut self,
        input: Input,
        is_press: bool,
        screen: &dyn Screen,
        settings: &Settings,
        now: Ticks,
    ) -> Option<Meaning> {
        let (holder, usual) = match input {
            Input::KeyDown(stroke) if is_press => {
                (Holder::Key(stroke.place), of_key(stroke, screen))
            }
            Input::PadDown(pad) => {
                let event = pad.direction().map_or(Event::Pad(pad), Event::Step);
                (Holder::Pad(pad), Some(Meaning::Event(event)))
            }
            Input::Motion(_) | Input::Point(_) => return Some(Meaning::Event(Event::Motion)),
            Input::Down(button) => return Some(Meaning::Event(Event::Down(button))),
            Input::Up(button) => return Some(Meaning::Event(Event::Up(button))),
            Input::Close => return Some(Meaning::Action(Action::Quit)),
            _ => return None,
        };
        let meaning = shortcuts::verb_of(input, settings).map_or(usual, shortcuts::meaning)?;
        if let Meaning::Event(Event::Step(direction)) = meaning {
            self.hold(holder, direction, now);
        }
        Some(meaning)
    }

    pub fn on_screen(&self, arrangement: &Arrangement) -> Point {
        match self.pointer {
            Some(PointerPosition::OnScreen(at)) => at,
            Some(PointerPosition::OnDisplay(at)) => arrangement.on_screen(at),
            None => NOWHERE,
        }
    }

    pub fn on_display(&self, arrangement: &Arrangement) -> Point {
        match self.pointer {
            Some(PointerPosition::OnScreen(at)) => {
                arrangement.on_display(Rect::at(at, 1, 1)).origin()
            }
            Some(PointerPosition::OnDisplay(at)) => at,
            None => NOWHERE,
        }
    }

    /// Whether the pointer has moved since a key or a controller was last used.
    pub fn pointer_leads(&self) -> bool {
        self.pointer_leads
    }

    /// The kind of input that was last pressed.
    pub fn device(&self) -> Option<Device> {
        self.device
    }

    pub fn finger_seen(&self) -> bool {
        self.finger_seen
    }

    pub fn stick(&self) -> Lean {
        self.stick
    }

    pub fn acceleration(&self) -> Option<Acceleration> {
        self.acceleration
    }

    /// The keys that are down.
    pub fn held(&self) -> impl Iterator<Item = Stroke> {
        self.keys.iter().copied()
    }

    /// A key on the handheld's body was pressed with the pointer, which is still what is in use.
    pub fn keep_device(&mut self, device: Option<Device>) {
        (self.device, self.pointer_leads) = (device, true);
    }

    /// Whether a key with this label is down.
    pub fn holds(&self, key: Key) -> bool {
        self.keys.iter().any(|held| held.key == key)
    }

    /// Turns a change of the stick's lean into releases and presses of the d-pad.
    pub fn stick_as_pad(&mut self) -> impl Iterator<Item = Input> + use<> {
        let [x, y] = self.stick;
        let leans = [(Pad::Right, x), (Pad::Left, -x), (Pad::Down, y), (Pad::Up, -y)];
        let kept =
            leans.iter().find(|&&(pad, lean)| self.leaning == Some(pad) && lean > LEAN_RELEASE);
        let furthest =
            leans.iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, lean)| *lean > LEAN_PRESS);
        let new = kept.or(furthest).map(|&(pad, _)| pad);
        let old = std::mem::replace(&mut self.leaning, new);
        [old.map(Input::PadUp), new.map(Input::PadDown)]
            .into_iter()
            .flatten()
            .filter(move |_| old != new)
    }

    fn hold(&mut self, holder: Holder, direction: Direction, now: Ticks) {
        self.directions.retain(|&(held, _)| held != holder);
        self.directions.push((holder, direction));
        (self.next_repeat, self.is_repeating) = (now + FIRST_REPEAT, false);
    }

    fn release(&mut self, holder: Holder, now: Ticks) {
        if self.directions.last().is_some_and(|&(latest, _)| latest == holder) {
            self.next_repeat = now + FIRST_REPEAT;
        }
        self.directions.retain(|&(held, _)| held != holder);
    }

    pub fn stop_repeating(&mut self) {
        self.directions.clear();
    }

    /// Whether the last step came of holding a direction, and not of pressing it.
    pub fn is_repeating(&self) -> bool {
        self.is_repeating
    }

    pub fn repeat_due(&self) -> Option<Ticks> {
        self.directions.last().map(|_| self.next_repeat)
    }

    /// The direction to step in again, if that is due.
    pub fn repeat(&mut self, now: Ticks) -> Option<Direction> {
        let &(_, direction) = self.directions.last().filter(|_| now >= self.next_repeat)?;
        (self.next_repeat, self.is_repeating) = (now + NEXT_REPEAT, true);
        Some(direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_that_wavers_about_the_threshold_presses_once() {
        let mut controls = Controls::default();
        let mut heard = Vec::new();
        for x in [0.2, 0.61, 0.55, 0.65, 0.4, 0.1, -0.9] {
            controls.note(Input::Stick([x, 0.1]), Ticks::ZERO);
            heard.extend(controls.stick_as_pad());
        }
        assert_eq!(
            heard,
            [Input::PadDown(Pad::Right), Input::PadUp(Pad::Right), Input::PadDown(Pad::Left)]
        );
    }

    #[test]
    fn releasing_the_latest_direction_hands_the_repeat_to_the_one_before() {
        let mut controls = Controls::default();
        controls.hold(Holder::Pad(Pad::Up), Direction::Up, Ticks::ZERO);
        controls.hold(Holder::Pad(Pad::Left), Direction::Left, Ticks::ZERO);
        assert_eq!(controls.repeat(FIRST_REPEAT), Some(Direction::Left));
        controls.note(Input::PadUp(Pad::Left), FIRST_REPEAT);
        assert_eq!(controls.repeat(FIRST_REPEAT + NEXT_REPEAT), None);
        assert_eq!(controls.repeat(FIRST_REPEAT * 2), Some(Direction::Up));
    }
}
