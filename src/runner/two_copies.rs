//! Two copies of the program on one folder, driven at random and held against a plain model of what
//! has to be kept.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{InPlace, Runner};
use crate::action::Action;
use crate::cabinet::tests::{Command, GameCommand};
use crate::cabinet::{Cabinet, Dealer, Launch};
use crate::games::mines::MinesPlay;
use crate::host::storage::Direct;
use crate::input::{Button, Input, Key, Mouse, Stroke};
use crate::mines::{Face, Mark, Square};
use crate::screens::ScreenId;
use crate::settings::Setting;
use crate::store::memory::Memory;
use crate::stored::{Ending, Game, MineFieldLevel, Recording};
use crate::time::Ticks;
use crate::widgets::Target;

const LINKS: [&str; 2] = ["b=88&m=k4003001000aa&s=4,3", "b=88&m=k4003001000ac&s=4,3"];
const LEVELS: [MineFieldLevel; 2] = [MineFieldLevel::Beginner, MineFieldLevel::Intermediate];

#[derive(Debug, Clone, Copy)]
enum Act {
    Dig,
    Win,
    Lose,
    NewGame,
    TakeBack,
    Level(usize),
    Link(usize),
    Lesson,
    VisitShelf,
    Refocus,
    Restart,
    /// The disk takes this many more writes, and none after them.
    FillDisk(usize),
    FreeDisk,
    Kill,
}

fn act() -> impl Strategy<Value = Act> {
    prop_oneof![
        8 => Just(Act::Dig),
        3 => prop::sample::select(&[Act::Win, Act::Lose]),
        3 => Just(Act::NewGame),
        2 => Just(Act::TakeBack),
        2 => (0..LEVELS.len()).prop_map(Act::Level),
        2 => (0..LINKS.len()).prop_map(Act::Link),
        8 => prop::sample::select(&[
            Act::Lesson, Act::VisitShelf, Act::Refocus, Act::Refocus, Act::Restart, Act::FreeDisk, Act::Kill,
        ]),
        1 => (0..8usize).prop_map(Act::FillDisk),
    ]
}

struct Program {
    runner: Runner,
    disk: Memory,
}

impl Program {
    fn start(folder: &Memory, number: u64) -> Self {
        let disk = folder.for_another_copy();
        let mut store = disk.store();
        let launch = Launch {
            saved: store.saved_games(),
            records: store.records(),
            settings: store.settings(),
            dealer: Dealer { seed: number, id: number << 32, ..Dealer::default() },
            ..Launch::plain(ScreenId::Game(Game::MineField))
        };
        let storage = Box::new(Direct::new(Some(store)));
        Self { runner: Runner::new(Cabinet::new(launch), storage, Box::new(InPlace)), disk }
    }

    fn game(&self) -> Recording {
        self.runner.cabinet().look().games.front().recording().unwrap()
    }

    fn command(&mut self, command: impl Into<Command>) {
        self.runner.with(|cabinet| cabinet.command(command));
    }

    fn is_paused(&self) -> bool {
        self.runner.cabinet().look().status.paused
    }

    /// Resuming may bring a newer state of the game, which waits for a press in its turn.
    fn resume(&mut self) {
        while self.is_paused() {
            self.runner.input(Input::KeyDown(Stroke::plain(Key::Char('x'))));
            self.runner.input(Input::KeyUp(Key::Char('x')));
        }
    }

    /// Digs a mine or a safe square, and says whether the game was open to that.
    fn dig(&mut self, on_a_mine: bool) -> bool {
        let play: MinesPlay = self.game().replayed().unwrap().into_kind();
        let field = play.field();
        let suits = |&at: &Square| {
            field.face(at) == Face::Covered(Mark::None)
                && field.layout().is_none_or(|layout| layout.is_mine(at) == on_a_mine)
        };
        let Some(square) =
            field.size().squares().find(suits).filter(|_| !play.is_over() && !self.is_paused())
        else {
            return false;
        };
        let at = self.runner.cabinet().look().place_of(Target::Square(square)).unwrap().centre();
        let left = Button::Mouse(Mouse::Left);
        for input in [Input::Motion(at), Input::Down(left), Input::Up(left)] {
            self.runner.input(input);
        }
        true
    }
}

/// What the rules promise, in terms of games' ids.
#[derive(Default)]
struct Model {
    /// The games that have reached the disk, each with the most moves that it had there.
    stored: BTreeMap<u64, usize>,
    /// For each copy, the game that `New game` has replaced and that can still be taken back.
    slips: [Option<u64>; 2],
    /// The games that a player has given up for good.
    given_up: BTreeSet<u64>,
    /// The guests in which anyone has moved.
    guests: BTreeSet<u64>,
    /// How each game that is in the history as finished was first seen to have ended.
    endings: BTreeMap<u64, Ending>,
    /// Each copy's level in the options, and what that was when its present game came.
    levels: [(usize, usize); 2],
}

fn id(game: &Recording) -> u64 {
    game.header().id.0
}

struct World {
    folder: Memory,
    copies: [Program; 2],
    starts: u64,
    model: Model,
}

impl World {
    fn new() -> Self {
        let folder = Memory::default();
        let copies = [1, 2].map(|number| Program::start(&folder, number));
        Self { folder, copies, starts: 2, model: Model::default() }
    }

    fn end_slip(&mut self, who: usize) {
        self.model.given_up.extend(self.model.slips[who].take());
    }

    fn restart(&mut self, who: usize) {
        self.starts += 1;
        self.copies[who] = Program::start(&self.folder, self.starts);
        let level = self.copies[who].runner.cabinet().settings().minefield_level;
        let level = LEVELS.iter().position(|&it| it == level).unwrap();
        (self.model.slips[who], self.model.levels[who]) = (None, (level, level));
    }

    fn new_game(&mut self, who: usize) {
        let (before, (level, level_then)) = (self.copies[who].game(), self.model.levels[who]);
        let (Recording::Mines(field), is_guest) = (&before, before.header().guest) else {
            panic!()
        };
        let keeps_level =
            if is_guest { level == level_then } else { LEVELS[level].size() == Some(field.size) };
        self.copies[who].command(Action::NewGame);
        if keeps_level && before.length() > 0 && !before.is_over() {
            self.end_slip(who);
            self.model.slips[who] = Some(id(&before));
        }
        self.model.levels[who].1 = level;
        let (after, is_paused) = (self.copies[who].game(), self.copies[who].is_paused());
        assert!(!after.header().guest);
        assert!(!(is_guest && keeps_level && after.length() > 0 && !after.is_over()) || is_paused);
    }

    fn perform(&mut self, who: usize, act: Act) {
        let copy = &mut self.copies[who];
        if !matches!(
            act,
            Act::Refocus | Act::Restart | Act::Kill | Act::FillDisk(_) | Act::FreeDisk
        ) {
            copy.resume();
        }
        let before = copy.game();
        match act {
            Act::Dig | Act::Win | Act::Lose => {
                let has_dug = copy.dig(matches!(act, Act::Lose));
                while matches!(act, Act::Win) && copy.dig(false) {}
                if has_dug {
                    self.end_slip(who);
                }
            }
            Act::NewGame => self.new_game(who),
            Act::Level(level) => {
                copy.command(Command::Change(Setting::MineFieldLevel(LEVELS[level])));
                self.model.levels[who].0 = level;
                self.new_game(who);
            }
            Act::TakeBack => {
                copy.command(Action::TakeBack);
                let after = copy.game();
                match self.model.slips[who].take() {
                    Some(slip) => assert_eq!(id(&after), slip),
                    None if after != before => assert!(after.header().practice && !after.is_over()),
                    None => {}
                }
            }
            Act::Link(link) => {
                copy.runner.with(|cabinet| cabinet.paste(LINKS[link]));
                let Recording::Mines(game) = copy.game() else { panic!() };
                let board: crate::mines::BoardCode = LINKS[link].parse().unwrap();
                assert_eq!(game.layout().as_ref(), Some(board.layout()));
                self.model.levels[who].1 = self.model.levels[who].0;
            }
            Act::Lesson => {
                copy.command(Action::Lesson);
                copy.command(GameCommand::EndLesson);
                let has_ended = before.is_over() || self.model.endings.contains_key(&id(&before));
                assert!(has_ended || id(&copy.game()) == id(&before));
            }
            Act::VisitShelf => {
                copy.command(GameCommand::ToShelf);
                copy.command(GameCommand::Open(ScreenId::Game(Game::MineField)));
                self.end_slip(who);
            }
            Act::Refocus => {
                copy.runner.input(Input::Focus(false));
                copy.runner.input(Input::Focus(true));
                let (game, model) = (copy.game(), &self.model);
                let newest =
                    model.stored.get(&id(&game)).filter(|_| !model.given_up.contains(&id(&game)));
                assert!(
                    game.is_over()
                        || game.header().guest
                        || newest.is_none_or(|&it| game.length() >= it)
                );
            }
            Act::Restart => {
                let is_healthy = copy.disk.is_healthy();
                assert!(copy.runner.finish().is_ok() || !is_healthy);
                self.end_slip(who);
                self.restart(who);
            }
            Act::FillDisk(writes) => copy.disk.allow(Some(writes)),
            Act::FreeDisk => copy.disk.allow(None),
            Act::Kill => {
                copy.disk.allow(Some(0));
                self.restart(who);
            }
        }
        self.copies[who].runner.advance(Ticks::from_seconds(1));
        self.check(who, matches!(act, Act::Dig | Act::Win | Act::Lose).then_some(before));
    }

    /// Looks at the folder as the next start would. `played` is a game before its latest moves.
    fn check(&mut self, who: usize, played: Option<Recording>) {
        let (model, mut store) = (&mut self.model, self.folder.snapshot().store());
        let (saves, history) = (store.saved_games(), store.history().unwrap());
        let finished = || history.iter().filter(|row| row.ending != Ending::Abandoned);

        assert_eq!(
            finished().count(),
            BTreeSet::from_iter(finished().map(|row| row.header.id.0)).len()
        );
        for row in finished() {
            assert_eq!(*model.endings.entry(row.header.id.0).or_insert(row.ending), row.ending);
            assert!(row.replay.is_some() && saves.iter().all(|game| id(game) != row.header.id.0));
        }
        assert_eq!(finished().count(), model.endings.len(), "a finished game has left the history");
        let (records, counting) =
            (store.records(), || finished().filter(|row| row.header.counts()));
        let (played_games, won) =
            records.mines.values().fold((0, 0), |sum, it| (sum.0 + it.played, sum.1 + it.won));
        assert_eq!(played_games as usize, counting().count());
        assert_eq!(won as usize, counting().filter(|row| row.ending == Ending::Won).count());

        for game in &saves {
            let most = model.stored.entry(id(game)).or_default();
            let was_dropped = model.given_up.contains(&id(game)) || game.header().guest;
            assert!(
                game.length() >= *most || was_dropped,
                "an older state has replaced a newer one"
            );
            *most = game.length();
        }
        let game = self.copies[who].game();
        model.guests.extend((game.header().guest && game.length() > 0).then(|| id(&game)));
        let is_saved = |wanted: u64| saves.iter().any(|game| id(game) == wanted);
        for &game in
            model.stored.keys().filter(|it| !is_saved(**it) && !model.endings.contains_key(it))
        {
            let has_made_room = model.guests.contains(&game) && model.guests.len() > 1;
            assert!(model.given_up.contains(&game) || has_made_room, "a game is lost");
        }

        let is_healthy = self.copies[who].disk.is_healthy();
        if is_healthy && played.is_some_and(|before| game.length() > before.length()) {
            let guests = saves.iter().filter(|game| game.header().guest).count();
            assert!(if game.is_over() {
                model.endings.contains_key(&id(&game))
            } else {
                is_saved(id(&game))
            });
            assert!(!game.header().guest || game.is_over() || guests == 1);
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1993),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_game_is_lost_and_none_counts_twice(acts in prop::collection::vec((0..2usize, act()), 1..100)) {
        let mut world = World::new();
        acts.into_iter().for_each(|(who, act)| world.perform(who, act));
    }
}

#[test]
fn a_kill_at_any_write_of_an_ending_leaves_the_game_unfinished_or_counted_once() {
    let mut outcomes = Vec::new();
    for writes in 0..8 {
        let mut world = World::new();
        for act in [Act::Dig, Act::FillDisk(writes), Act::Lose, Act::Kill] {
            world.perform(0, act);
        }
        outcomes.push((world.model.endings.len(), world.copies[0].game().length()));
    }
    assert_eq!(outcomes[0], (0, 1));
    assert_eq!(outcomes[1..], [(1, 0); 7]);
}
