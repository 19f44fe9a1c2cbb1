//! Every controller that is plugged in, read as one.
//!
//! They are polled, since an event with a button that the binding does not know would crash it.

use std::time::Duration;

use sdl2::controller::{Axis, Button, GameController};
use sdl2::sensor::SensorType;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::input::{Acceleration, Input, Lean, Pad};
use crate::runner::controller::{POLL_EVERY, Reading, furthest};

pub struct Controllers {
    subsystem: GameControllerSubsystem,
    buttons: Vec<(Pad, Button)>,
    /// How many joysticks there were when `open` was made. Not each is a controller.
    joysticks: u32,
    open: Vec<GameController>,
    last: Reading,
}

impl Controllers {
    pub fn new(sdl: &Sdl) -> Result<Self, String> {
        let subsystem = sdl.game_controller()?;
        subsystem.set_event_state(false);
        sdl.joystick()?.set_event_state(false);
        let button = |&pad: &Pad| Some((pad, Button::from_string(pad.name())?));
        let buttons = Pad::ALL.iter().filter_map(button).collect();
        Ok(Self { subsystem, buttons, joysticks: 0, open: Vec::new(), last: Reading::default() })
    }

    /// How soon to poll again. With no controller, any wake-up will do.
    pub fn patience(&self) -> Option<Duration> {
        (!self.open.is_empty()).then_some(POLL_EVERY)
    }

    /// What has changed. An unplugged controller lets go of everything.
    pub fn poll(&mut self) -> Vec<Input> {
        self.subsystem.update();
        let joysticks = self.subsystem.num_joysticks().unwrap_or(0);
        if joysticks != self.joysticks || !self.open.iter().all(GameController::attached) {
            self.open = (0..joysticks).filter_map(|index| self.open_one(index)).collect();
            self.joysticks = joysticks;
        }
        let reading = self.read();
        let old = std::mem::replace(&mut self.last, reading);
        self.last.changes_from(&old)
    }

    fn open_one(&self, index: u32) -> Option<GameController> {
        let controller = self.subsystem.open(index).ok()?;
        // Most have no accelerometer, and `read` asks which do.
        let _ = controller.sensor_set_enabled(SensorType::Accelerometer, true);
        Some(controller)
    }

    fn read(&self) -> Reading {
        let is_held = |button| self.open.iter().any(|controller| controller.button(button));
        let held = self.buttons.iter().filter(|&&(_, button)| is_held(button));
        Reading {
            held: held.map(|&(pad, _)| pad).collect(),
            stick: furthest(self.open.iter().map(lean)),
            acceleration: self.open.iter().find_map(acceleration),
        }
    }
}

fn lean(controller: &GameController) -> Lean {
    let share = |axis| (f32::from(controller.axis(axis)) / f32::from(i16::MAX)).max(-1.0);
    [Axis::LeftX, Axis::LeftY].map(share)
}

fn acceleration(controller: &GameController) -> Option<Acceleration> {
    let mut reading = Acceleration::default();
    let has_one = controller.sensor_enabled(SensorType::Accelerometer)
        && controller.sensor_get_data(SensorType::Accelerometer, &mut reading).is_ok();
    has_one.then_some(reading)
}

#[cfg(test)]
mod tests {
    use sdl2::joystick::Joystick;
    use sdl2::sys;

    use super::*;
    use crate::cabinet::Cabinet;
    use crate::cabinet::tests::launch;
    use crate::host::storage::Direct;
    use crate::runner::{InPlace, Runner};
    use crate::screens::ScreenId;
    use crate::time::Ticks;

    /// More than the binding has names for.
    const BUTTONS: i32 = 32;

    /// SDL's virtual joystick, which only its C interface offers. Dropping it unplugs it.
    struct Virtual {
        index: i32,
        joystick: Joystick,
    }

    impl Virtual {
        fn plug(sdl: &Sdl) -> Self {
            let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
            // SAFETY: the call takes plain numbers.
            let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, 6, BUTTONS, 0) };
            Self { index, joystick: sdl.joystick().unwrap().open(index as u32).unwrap() }
        }

        fn raw(&self) -> *mut sys::SDL_Joystick {
            // SAFETY: the call takes a plain number.
            unsafe { sys::SDL_JoystickFromInstanceID(self.joystick.instance_id() as i32) }
        }

        fn set(&self, button: i32, down: bool) {
            // SAFETY: `self.joystick` keeps the pointer valid.
            let code =
                unsafe { sys::SDL_JoystickSetVirtualButton(self.raw(), button, down.into()) };
            assert_eq!(code, 0);
        }

        fn lean(&self, axis: Axis, value: i16) {
            // SAFETY: `self.joystick` keeps the pointer valid.
            let code = unsafe { sys::SDL_JoystickSetVirtualAxis(self.raw(), axis as i32, value) };
            assert_eq!(code, 0);
        }
    }

    impl Drop for Virtual {
        fn drop(&mut self) {
            // SAFETY: the call takes a plain number.
            unsafe { sys::SDL_JoystickDetachVirtual(self.index) };
        }
    }

    /// SDL can be started by only one thread of a process, so its checks make one test.
    #[test]
    fn a_virtual_controller_is_heard_and_plays_a_game() {
        let sdl = sdl2::init().unwrap();
        let mut controllers = Controllers::new(&sdl).unwrap();
        unplugging_lets_go_of_everything(&sdl, &mut controllers);
        it_plays_from_the_shelf_to_the_end_of_a_game(&sdl, &mut controllers);
    }

    fn unplugging_lets_go_of_everything(sdl: &Sdl, controllers: &mut Controllers) {
        let pad = Virtual::plug(sdl);
        pad.set(BUTTONS - 1, true);
        pad.lean(Axis::LeftY, 500);
        assert_eq!(controllers.poll(), []);
        pad.set(Button::X as i32, true);
        pad.lean(Axis::LeftY, i16::MIN);
        assert_eq!(controllers.poll(), [Input::PadDown(Pad::X), Input::Stick([0.0, -1.0])]);
        assert_eq!(controllers.poll(), []);
        drop(pad);
        assert_eq!(controllers.poll(), [Input::PadUp(Pad::X), Input::Stick([0.0, 0.0])]);
    }

    fn it_plays_from_the_shelf_to_the_end_of_a_game(sdl: &Sdl, controllers: &mut Controllers) {
        let (cabinet, pad) = (Cabinet::new(launch(ScreenId::Shelf)), Virtual::plug(sdl));
        let mut runner = Runner::new(cabinet, Box::new(Direct::new(None)), Box::new(InPlace));
        let dig_toward = |button, squares| [Button::A, button].repeat(squares);
        let to_the_edges = [dig_toward(Button::DPadRight, 8), dig_toward(Button::DPadUp, 8)];
        for button in to_the_edges.concat() {
            for down in [true, false] {
                pad.set(button as i32, down);
                controllers.poll().into_iter().for_each(|input| runner.input(input));
                runner.advance(Ticks::from_ms(50));
            }
            if matches!(runner.cabinet().picture().state()["status"].as_str(), Some("won" | "lost"))
            {
                return;
            }
        }
        panic!("the game did not end: {}", runner.cabinet().picture().state());
    }
}
