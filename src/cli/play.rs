//! The playing commands: a cabinet, put in a window or handed to a script.

use std::rc::Rc;

use unic_langid::LanguageIdentifier;

use super::failure::Failure;
use super::flags::{PlayFlags, TrainingFlags};
use super::script;
use crate::cabinet::{Cabinet, Dealer, GameRequest, Launch, Pace, Venue};
use crate::games::{GuestGame, daily};
use crate::host::feed::Feed;
use crate::host::sdl;
use crate::kalah::Resources;
use crate::screens::ScreenId;
use crate::settings::{Setting, language_tag};
use crate::store::{Store, today};
use crate::stored::{Game, Recording};

/// The tables of a visitor's hint or review. With them the whole program stays under 160 MB.
const KIOSK_JOB_BYTES: usize = 96 << 20;

/// What a playing command names.
pub struct Start {
    home: ScreenId,
    request: Option<GameRequest>,
    replay: Option<(Recording, Pace)>,
}

impl Start {
    pub fn shelf(home: ScreenId) -> Self {
        Self { home, request: None, replay: None }
    }

    /// A replay hides the first screen at once, so that is the cheapest one.
    pub fn replay(recording: Recording, pace: Pace) -> Self {
        Self { replay: Some((recording, pace)), ..Self::shelf(ScreenId::DeviceShelf) }
    }

    pub fn game(game: Game, flags: Vec<Setting>, guest: Option<GuestGame>) -> Self {
        Self {
            request: Some(GameRequest { game, flags, guest, practises: false }),
            ..Self::shelf(ScreenId::Game(game))
        }
    }
}

/// Plays a game that also has a daily board and practice.
pub fn play_or_train(
    mut start: Start,
    training: TrainingFlags,
    common: PlayFlags,
) -> Result<(), Failure> {
    let TrainingFlags { daily, practice } = training;
    if let Some(request) = start.request.as_mut().filter(|_| daily.is_some() || practice) {
        if common.kiosk || request.guest.is_some() {
            return Err(Failure::input(
                "--daily and --practice go with none of --kiosk, --board and --position",
            ));
        }
        let board = daily.map(|day| daily::board(request.game, day.unwrap_or_else(today)));
        request.guest = board.transpose().map_err(|trouble| Failure::Input(trouble.to_string()))?;
        request.practises = practice;
    }
    play(start, common)
}

pub fn play(start: Start, common: PlayFlags) -> Result<(), Failure> {
    let (cabinet, store) = launch(start, &common)?;
    host(cabinet, store, Feed::default(), &common)
}

/// Runs the cabinet until it quits or its script ends.
pub fn host(
    cabinet: Cabinet,
    store: Option<Store>,
    feed: Feed,
    common: &PlayFlags,
) -> Result<(), Failure> {
    match &common.script {
        Some(path) if common.show => script::show(cabinet, store, feed, path),
        Some(path) => script::run(cabinet, store, feed, path),
        None => Ok(sdl::run(cabinet, store, feed, None)?),
    }
}

pub fn launch(start: Start, common: &PlayFlags) -> Result<(Cabinet, Option<Store>), Failure> {
    prepare(start, common).map(|(launch, store)| (Cabinet::new(launch), store))
}

/// Reads all that a cabinet starts with.
pub fn prepare(start: Start, common: &PlayFlags) -> Result<(Launch, Option<Store>), Failure> {
    if common.show && common.script.is_none() {
        return Err(Failure::input("--show plays a script in a window, so it needs --script FILE"));
    }
    let Start { home, request, replay } = start;
    let mut store = open_store(common)?;
    let mut settings = store.as_mut().map(Store::settings).unwrap_or_default();
    for flag in common
        .settings()
        .into_iter()
        .chain(request.iter().flat_map(|request| request.flags.clone()))
    {
        settings.set(flag);
    }
    let in_window = common.script.is_none() || common.show;
    store.iter_mut().filter(|_| !in_window).for_each(Store::follow_script);
    let words = store.as_mut().map_or_else(Vec::new, |store| {
        let listed = settings.languages.list();
        if common.kiosk { store.words(listed) } else { store.words(&store.languages()) }
    });
    if common.kiosk {
        Resources::ration(KIOSK_JOB_BYTES);
    }
    let has_picture = common.kiosk && !settings.picture.is_empty();
    let picture =
        store.as_mut().filter(|_| has_picture).and_then(|it| it.picture(&settings.picture));
    // A kiosk's visitors get no earlier player's games.
    let personal = store.as_mut().filter(|_| !common.kiosk);
    let (saved, last_game) =
        personal.map(|store| (store.saved_games(), store.last_game())).unwrap_or_default();
    let records = store.as_mut().map(Store::records).unwrap_or_default();
    let dealer = Dealer {
        seed: common.seed.unwrap_or_else(rand::random),
        id: rand::random(),
        is_seeded: common.seed.is_some(),
        is_scripted: !in_window,
    };
    let launch = Launch {
        home,
        venue: Venue::Desktop,
        settings,
        records,
        last_game,
        kiosk: common.kiosk,
        has_script: common.script.is_some(),
        dealer,
        saved,
        request,
        replay,
        words,
        picture: picture.map(Rc::new),
        // A script has to say the same on every machine, even in a window.
        system_languages: if common.script.is_some() { Vec::new() } else { system_languages() },
    };
    Ok((launch, store))
}

/// The locales `C` and `POSIX` ask for no translation, so the list ends at either.
fn system_languages() -> Vec<LanguageIdentifier> {
    sys_locale::get_locales().map_while(|name| language_tag(&name).ok()).collect()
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
