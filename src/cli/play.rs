//! The playing commands: a cabinet, put in a window or handed to a script.

use super::failure::Failure;
use super::flags::PlayFlags;
use super::script;
use crate::cabinet::{Cabinet, Launch, Source};
use crate::host::Runner;
use crate::kalah::Position;
use crate::play::{Game, Setting};
use crate::screens::ScreenId;
use crate::store::Store;

/// What a playing command names.
pub struct Start {
    home: ScreenId,
    flags: Vec<Setting>,
    position: Option<Position>,
}

impl Start {
    pub fn shelf(home: ScreenId) -> Self {
        Self { home, flags: Vec::new(), position: None }
    }

    /// A replay takes the place of the first screen at once, so that is the cheapest one.
    pub fn replay() -> Self {
        Self::shelf(ScreenId::DeviceShelf)
    }

    pub fn game(game: Game, flags: Vec<Setting>, position: Option<Position>) -> Self {
        Self { home: ScreenId::Game(game), flags, position }
    }
}

pub fn play(start: Start, common: PlayFlags) -> Result<(), Failure> {
    drive(runner(start, &common)?, &common)
}

pub fn runner(start: Start, common: &PlayFlags) -> Result<Runner, Failure> {
    if common.show && common.script.is_none() {
        return Err(Failure::input("--show plays a script in a window, so it needs --script FILE"));
    }
    let mut store = open_store(common)?;
    let mut settings = store.as_mut().map(Store::settings).unwrap_or_default();
    for flag in common.settings().into_iter().chain(start.flags.iter().cloned()) {
        settings.set(flag);
    }
    let in_window = common.script.is_none() || common.show;
    let records = store.as_mut().map(Store::records).unwrap_or_default();
    // A kiosk's visitors get no earlier player's games.
    let personal = store.as_mut().filter(|_| !common.kiosk);
    let (saved, last_game) =
        personal.map(|store| (store.saved_games(), store.last_game())).unwrap_or_default();
    let mut source = Source {
        seed: common.seed.unwrap_or_else(rand::random),
        counts: !(in_window && common.seed.is_some()),
        position: start.position,
        position_counts: !in_window,
        saved,
        flags: start.flags,
    };
    if common.seed.is_some() {
        source.keep_to_seed();
    }
    let launch =
        Launch { home: start.home, settings, records, last_game, kiosk: common.kiosk, source };
    Ok(Runner::new(Cabinet::new(launch), store))
}

/// A script keeps nothing unless it is told where.
fn open_store(common: &PlayFlags) -> Result<Option<Store>, Failure> {
    match (&common.data_dir, &common.script) {
        (Some(dir), _) => Ok(Some(Store::new(dir.clone()))),
        (None, Some(_)) => Ok(None),
        (None, None) => match Store::default_dir() {
            Some(dir) => Ok(Some(Store::new(dir))),
            None => Err(Failure::input("this user has no data folder: name one with --data-dir")),
        },
    }
}

/// Runs the cabinet until it quits or its script ends. However that goes, the game is saved.
pub fn drive(mut runner: Runner, common: &PlayFlags) -> Result<(), Failure> {
    let played = match &common.script {
        Some(path) if common.show => script::show(&mut runner, path, in_window),
        Some(path) => script::run(&mut runner, path),
        None => in_window(&mut runner),
    };
    runner.close();
    played
}

fn in_window(runner: &mut Runner) -> Result<(), Failure> {
    Ok(crate::host::sdl::run(runner)?)
}
