//! A bench on which one layer can be tested alone, and the tests of layers that need no others.
use super::contract::{Layer, View};
use super::input::Flow;
use super::state::Commands;
pub use super::state::{Command, GameCommand};
use super::*;
use crate::action::Action;
use crate::input::{Input, Key, Pad, Stroke};
use crate::screens::ScreenId;
use crate::stored::Game;

/// A real screen with no layers over it, to lend one layer a view and collect its commands.
pub struct Bench(Cabinet);

impl Bench {
    pub fn new(home: ScreenId) -> Self {
        Self::of(Launch::plain(home))
    }

    pub fn of(launch: Launch) -> Self {
        Self(Cabinet { layers: Vec::new(), ..Cabinet::new(launch) })
    }

    pub fn view(&self) -> View<'_> {
        self.0.view()
    }

    pub fn input(&mut self, input: Input) {
        self.0.input(input);
    }

    pub fn wait(&mut self, span: Ticks) {
        self.0.shared.now += span;
        self.0.perform_one(GameCommand::Elapse(span));
    }

    /// What a call to a layer commands.
    pub fn commands<T>(&self, call: impl FnOnce(&View, &mut Commands) -> T) -> Vec<Command> {
        let mut out = Commands::default();
        call(&self.view(), &mut out);
        out.0
    }
}

/// For the tests of what is above the cabinet.
impl Cabinet {
    pub fn look(&self) -> View<'_> {
        self.view()
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.perform_one(command);
    }
}

/// Takes every event, and asks for a new game.
struct Greedy;

impl Layer for Greedy {
    fn handle(&mut self, _: Event, _: &View, out: &mut Commands) -> Flow {
        out.push(Action::NewGame);
        Flow::Taken
    }
}

#[test]
fn an_event_that_a_layer_takes_goes_no_further_and_its_commands_are_obeyed() {
    let mut cabinet = Cabinet::new(Launch::plain(ScreenId::Game(Game::Mancala)));
    let seed = |cabinet: &Cabinet| cabinet.view().play().unwrap().header().seed;
    let before = seed(&cabinet);
    cabinet.layers.insert(0, Box::new(Greedy));
    cabinet.input(Input::KeyDown(Stroke::plain(Key::Char('1'))));
    assert!(!cabinet.view().play().unwrap().has_moved());
    assert_ne!(seed(&cabinet), before);
}

#[test]
fn a_game_behind_a_lesson_stays_paused_after_a_dropped_replay() {
    let mut cabinet = Cabinet::new(Launch::plain(ScreenId::Game(Game::Mancala)));
    cabinet.input(Input::KeyDown(Stroke::plain(Key::Char('1'))));
    let game = cabinet.games.front().recording().unwrap();
    assert_eq!(game.length(), 1);
    cabinet.perform_one(Action::Lesson);
    cabinet.open_replay(Ok(game));
    cabinet.input(Input::PadDown(Pad::B));
    let state = cabinet.picture().state();
    assert_eq!([&state["replay"], &state["paused"]], [false, true]);
}
