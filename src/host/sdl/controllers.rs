//! Every controller that is plugged in, read as one.
//!
//! They are polled, since an event with a button that the binding does not know would crash it.

use std::path::Path;
use std::sync::Once;

use sdl2::controller::{Axis, Button, GameController};
use sdl2::sensor::SensorType;
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl};

use super::{mappings, permissions, warn};
use crate::input::{Acceleration, Input, Lean, Pad};
use crate::runner::controller::{Reading, furthest};

/// The USB numbers of Sony and Nintendo, whose controllers have accelerometers.
const TILTING_MAKERS: [u16; 2] = [0x054c, 0x057e];
const NO_HIDRAW: &str = "cannot read /dev/hidraw*, so a controller's accelerometer cannot tilt the \
                         handheld: install the `steam-devices` package, or use `--tilt stick`";

pub struct Controllers {
    subsystem: GameControllerSubsystem,
    raw: JoystickSubsystem,
    buttons: Vec<(Pad, Button)>,
    /// How many joysticks there were when `open` was made. Not each is a controller.
    joysticks: u32,
    open: Vec<GameController>,
    last: Reading,
    has_guessed: bool,
}

impl Controllers {
    /// `mappings` is the player's file of them, which need not exist.
    pub fn new(sdl: &Sdl, mappings: Option<&Path>) -> Result<Self, String> {
        let (subsystem, raw) = (sdl.game_controller()?, sdl.joystick()?);
        subsystem.set_event_state(false);
        raw.set_event_state(false);
        mappings.into_iter().for_each(|path| mappings::load(path, &subsystem));
        let button = |&pad: &Pad| Some((pad, Button::from_string(pad.name())?));
        let buttons = Pad::ALL.iter().filter_map(button).collect();
        let (open, last) = (Vec::new(), Reading::default());
        Ok(Self { subsystem, raw, buttons, joysticks: 0, open, last, has_guessed: false })
    }

    /// With none, there is no hurry to poll again.
    pub fn is_any(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether a joystick has been given a plain mapping since this was last asked.
    pub fn take_guess(&mut self) -> bool {
        std::mem::take(&mut self.has_guessed)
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

    fn open_one(&mut self, index: u32) -> Option<GameController> {
        if !self.subsystem.is_game_controller(index) {
            self.guess_mapping(index)?;
        }
        let controller = self.subsystem.open(index).ok()?;
        // Most have no accelerometer, and `read` asks which do.
        let has_none = controller.sensor_set_enabled(SensorType::Accelerometer, true).is_err();
        let may_have_one = controller.vendor_id().is_some_and(|id| TILTING_MAKERS.contains(&id));
        if has_none && may_have_one && permissions::is_shut_out_of_hidraw() {
            static REPORTED: Once = Once::new();
            REPORTED.call_once(|| warn(NO_HIDRAW));
        }
        Some(controller)
    }

    /// SDL keeps the mapping, so this is done once for each make of joystick.
    fn guess_mapping(&mut self, index: u32) -> Option<()> {
        let joystick = self.raw.open(index).ok()?;
        self.raw.update();
        let mapping = mappings::plain(&joystick)?;
        self.subsystem.add_mapping(&mapping).ok()?;
        warn(format_args!(
            "`{}` has no mapping, so it plays with a plain one. To change that, put this line in \
             {} in the data folder, and edit it:\n{mapping}",
            joystick.name(),
            mappings::FILE
        ));
        self.has_guessed = true;
        Some(())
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
    use crate::cabinet::{Cabinet, Launch};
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
            Self::of_kind(sdl, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, BUTTONS)
        }

        fn unknown(sdl: &Sdl, kind: sys::SDL_JoystickType) -> Self {
            Self::of_kind(sdl, kind, 2, 3)
        }

        fn of_kind(sdl: &Sdl, kind: sys::SDL_JoystickType, axes: i32, buttons: i32) -> Self {
            // SAFETY: the call takes plain numbers.
            let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, axes, buttons, 0) };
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
        let mut controllers = Controllers::new(&sdl, None).unwrap();
        unplugging_lets_go_of_everything(&sdl, &mut controllers);
        it_plays_from_the_shelf_to_the_end_of_a_game(&sdl, &mut controllers);
        an_unknown_joystick_gets_a_plain_mapping_once(&sdl, &mut controllers);
        pedals_get_none(&sdl, &mut controllers);
        the_players_file_comes_before_a_guess(&sdl);
    }

    fn an_unknown_joystick_gets_a_plain_mapping_once(sdl: &Sdl, controllers: &mut Controllers) {
        controllers.poll();
        for is_news in [true, false] {
            let stick =
                Virtual::unknown(sdl, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_ARCADE_STICK);
            assert_eq!((controllers.poll(), controllers.take_guess()), (vec![], is_news));
            stick.set(1, true);
            stick.lean(Axis::LeftX, i16::MAX);
            assert_eq!(controllers.poll(), [Input::PadDown(Pad::X), Input::Stick([1.0, 0.0])]);
            drop(stick);
            controllers.poll();
        }
    }

    fn pedals_get_none(sdl: &Sdl, controllers: &mut Controllers) {
        let pedals = Virtual::unknown(sdl, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_THROTTLE);
        pedals.lean(Axis::LeftY, i16::MIN);
        assert_eq!((controllers.poll(), controllers.is_any()), (vec![], false));
    }

    fn the_players_file_comes_before_a_guess(sdl: &Sdl) {
        let stick = Virtual::unknown(sdl, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_FLIGHT_STICK);
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(
            &file,
            format!("\u{feff}{},Mine,y:b0,\r\n", mappings::guid(&stick.joystick)),
        )
        .unwrap();
        let mut controllers = Controllers::new(sdl, Some(file.path())).unwrap();
        stick.set(0, true);
        assert_eq!(controllers.poll(), [Input::PadDown(Pad::Y)]);
        assert!(!controllers.take_guess());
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
        let (cabinet, pad) = (Cabinet::new(Launch::plain(ScreenId::Shelf)), Virtual::plug(sdl));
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
