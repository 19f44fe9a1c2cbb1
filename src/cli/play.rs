//! The playing commands: a cabinet, put in a window or handed to a script.

use std::path::Path;

use super::failure::Failure;
use super::flags::PlayFlags;
use super::lines::Lines;
use crate::cabinet::{Cabinet, Launch, Source};
use crate::host::Runner;
use crate::host::script::{Driver, ScriptError};
use crate::kalah::Position;
use crate::play::{Game, Records, Setting, Settings};
use crate::screens::ScreenId;

/// What a playing command names.
pub struct Start {
    pub home: ScreenId,
    pub flags: Vec<Setting>,
    pub position: Option<Position>,
}

impl Start {
    pub fn shelf(home: ScreenId) -> Self {
        Self { home, flags: Vec::new(), position: None }
    }

    pub fn game(game: Game, flags: Vec<Setting>, position: Option<Position>) -> Self {
        Self { home: ScreenId::Game(game), flags, position }
    }
}

pub fn play(start: Start, common: PlayFlags) -> Result<(), Failure> {
    let headless = common.script.is_some() && !common.show;
    let mut settings = Settings::default();
    for flag in common.settings().into_iter().chain(start.flags.clone()) {
        settings.set(flag);
    }
    let source = Source {
        seed: common.seed.unwrap_or_else(rand::random),
        counts: headless || common.seed.is_none(),
        position: start.position,
        saved: Vec::new(),
        flags: start.flags,
    };
    let launch = Launch {
        home: start.home,
        settings,
        records: Records::default(),
        last_game: None,
        kiosk: common.kiosk,
        source,
    };
    let mut runner = Runner::new(Cabinet::new(launch));
    let played = match &common.script {
        Some(script) if headless => run_script(&mut runner, script),
        _ => Err(Failure::input("there is no window yet")),
    };
    runner.close();
    played
}

fn run_script(runner: &mut Runner, path: &Path) -> Result<(), Failure> {
    let lines = Lines::open(path)?;
    let source = lines.source().to_owned();
    let mut driver = Driver::default();
    runner.work();
    for line in lines {
        let (place, text) = line?;
        let line = text.parse().map_err(|cause| place.refuse(cause))?;
        if !driver.play(runner, place.line(), line).map_err(|error| blame(&source, error))? {
            return Ok(());
        }
    }
    driver.finish(runner).map_err(|error| blame(&source, error))
}

fn blame(source: &str, error: ScriptError) -> Failure {
    match error {
        ScriptError::Refused { line, cause } => {
            Failure::Input(format!("{source}, line {line}: {cause}"))
        }
        ScriptError::Shot(error) => error.into(),
        ScriptError::Output(error) => error.into(),
    }
}
