//! The sounds that a machine adds to its games: its keys and buttons, and a bang or a fanfare at the end.

use crate::action::Action;
use crate::cabinet::contract::{Layer, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands};
use crate::games::Finale;
use crate::input::Input;
use crate::machines::{Machine, Sounds, keyboard};
use crate::settings::MachineMode;

pub struct Noises;

fn sounds(view: &View) -> Option<&'static Sounds> {
    view.machine().filter(|_| view.shared.settings.machine != MachineMode::Off).map(Machine::sounds)
}

impl Layer for Noises {
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        if is_press && matches!(input, Input::KeyDown(stroke) if keyboard::can_make(stroke)) {
            out.extend(sounds(view).and_then(|sounds| sounds.key).map(Command::Sound));
        }
        Flow::Pass
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        if action == Action::Tube {
            out.extend(sounds(view).and_then(|sounds| sounds.button).map(Command::Sound));
        }
        Flow::Pass
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        let sound = match event {
            CabinetEvent::Finale(Finale::Bang) => sounds(view).and_then(|it| it.bang),
            CabinetEvent::Finale(Finale::Triumph) => sounds(view).and_then(|it| it.fanfare),
            _ => None,
        };
        out.extend(sound.map(Command::Sound));
    }
}
