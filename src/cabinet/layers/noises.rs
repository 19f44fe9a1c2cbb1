//! The sounds that a machine adds to its games: its keys, and a bang or a fanfare at the end.

use crate::cabinet::contract::{Layer, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands};
use crate::games::Finale;
use crate::input::{Input, Key};
use crate::machines::{Machine, Sounds};
use crate::settings::MachineMode;

pub struct Noises;

fn sounds(view: &View) -> Option<&'static Sounds> {
    view.machine().filter(|_| view.shared.settings.machine != MachineMode::Off).map(Machine::sounds)
}

impl Layer for Noises {
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        // The function keys and the menu are the cabinet's, and no part of the machine.
        let is_machines = matches!(input, Input::KeyDown(stroke)
            if !matches!(stroke.key, Key::F(_) | Key::Other) && !view.status.menu_open);
        if is_press && is_machines {
            out.extend(sounds(view).and_then(|sounds| sounds.key).map(Command::Sound));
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
