//! The keyboard of a program that streams its frames to the viewer: each key is passed on as a
//! script's line. The function keys stay the cabinet's.

use crate::cabinet::contract::{Layer, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Commands, Output};
use crate::input::{Input, Key, Stroke};

#[derive(Default)]
pub struct Keyboard {
    /// Those that the program has heard go down, and so must hear come up.
    held: Vec<Stroke>,
}

impl Keyboard {
    fn release(&mut self, which: impl Fn(&Stroke) -> bool, out: &mut Commands) {
        for stroke in self.held.extract_if(.., |stroke| which(stroke)) {
            out.push(line("keyup", stroke.key));
        }
    }
}

fn line(word: &str, key: Key) -> Output {
    Output::Print(match key {
        Key::Char(sign) => format!("{word} {sign}"),
        Key::Escape => format!("{word} Escape"),
        _ => format!("{word} {}", key.name()),
    })
}

impl Layer for Keyboard {
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        let has_stream = view.screen().viewer().is_some_and(|viewer| viewer.stream().is_some());
        match input {
            Input::KeyDown(Stroke { key: Key::F(_) | Key::Other, .. }) => {}
            Input::KeyDown(stroke) if has_stream && is_press && !view.status.menu_open => {
                self.held.push(stroke);
                out.push(line("keydown", stroke.key));
                return Flow::Taken;
            }
            Input::KeyUp(place) => self.release(|stroke| stroke.place == place, out),
            _ => {}
        }
        Flow::Pass
    }

    fn observe(&mut self, event: &CabinetEvent, _: &View, out: &mut Commands) {
        if *event == CabinetEvent::PressesCancelled {
            self.release(|_| true, out);
        }
    }
}
