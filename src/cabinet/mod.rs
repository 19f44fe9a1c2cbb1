//! The running machine: the screens, and everything modern that is written once above them.
//!
//! Inputs, ticks and answers go in; a picture, effects and jobs come out. Each file here adds one
//! concern to [`Cabinet`].

mod aid;
mod attract;
mod canvas;
mod controls;
mod finger;
mod focus;
mod kiosk;
mod launch;
mod lent;
mod listing;
mod marks;
mod notice;
mod overlay;
mod picture;
mod replay;
mod requests;
mod routing;
mod shelf;
mod stage;
mod state;
mod tab;
mod timing;
mod verdict;

pub use launch::{Launch, Source};
pub use picture::{Cursor, Purpose};
pub use replay::Pace;

use std::sync::LazyLock;

use crate::gfx::SMALL;
use crate::input::Mouse;
use crate::mines::Size;
use crate::play::{Game, GameResult, Note, Play, Recording, Records, Setting, Settings};
use crate::screens::{Context, ScreenId};
use crate::time::Ticks;
use aid::Aid;
use attract::Attract;
use finger::Touch;
use focus::Focus;
use kiosk::Kiosk;
use lent::Lent;
use notice::Notice;
use overlay::Overlay;
use replay::Replay;
use stage::Stage;
use verdict::Verdict;

/// Something for the host to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// A game ended: count it if it has a result, and keep its replay.
    Finished {
        result: Option<GameResult>,
        replay: Option<Recording>,
    },
    Change(Setting),
    /// Keep this unfinished game, or drop the one that is kept.
    Save(Game, Option<Recording>),
    Tune(&'static [Note]),
    Silence,
    Screenshot,
    Quit,
}

/// Who makes the moves.
enum Mode {
    Player,
    Replay(Box<Replay>),
    Attract(Box<Attract>),
}

pub struct Cabinet {
    /// It never stands, unlike a screen's time.
    now: Ticks,
    home: ScreenId,
    lent: Lent,
    source: Source,
    stage: Stage,
    /// The screens that were left, as they were left.
    waiting: Vec<Stage>,
    mode: Mode,
    kiosk: Option<Kiosk>,
    overlay: Option<Overlay>,
    aid: Option<Aid>,
    verdict: Option<Verdict>,
    notice: Option<Notice>,
    last_game: Option<Recording>,
    /// The buttons whose press was delivered, and whose release therefore will be.
    pressed: Vec<Mouse>,
    touch: Option<Touch>,
    /// The dig/flag switch: a tap flags and a hold digs.
    tap_flags: bool,
    /// MineField is inactive because its backdrop was clicked, so another click there leaves it so.
    backdrop_chosen: bool,
    effects: Vec<Effect>,
}

impl Cabinet {
    pub fn new(launch: Launch) -> Self {
        let Launch { home, mut settings, records, last_game, kiosk, mut source } = launch;
        settings.fullscreen |= kiosk;
        // Reading these on first use would hold up the frame that answers F1.
        LazyLock::force(&SMALL);
        LazyLock::force(&overlay::ICONS);
        let stage = Stage::open(home, &mut source, &settings);
        let offered = if kiosk { kiosk::offered(home, &settings) } else { Game::ALL.to_vec() };
        let focus = Focus::on_opening(&stage);
        Self {
            now: Ticks::ZERO,
            home,
            kiosk: kiosk.then(|| Kiosk::new(settings.clone())),
            lent: Lent {
                settings,
                records,
                controls: Default::default(),
                focus,
                kiosk,
                small_display: false,
                offered,
            },
            source,
            stage,
            waiting: Vec::new(),
            mode: Mode::Player,
            overlay: None,
            aid: None,
            verdict: None,
            notice: None,
            last_game,
            pressed: Vec::new(),
            touch: None,
            tap_flags: false,
            backdrop_chosen: false,
            effects: Vec::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.lent.settings
    }

    pub fn screen(&self) -> ScreenId {
        self.stage.id
    }

    /// The size of the Minesweeper field in front, if there is one.
    pub fn field_size(&self) -> Option<Size> {
        match self.stage.screen.play()? {
            Play::Mines(play) => Some(play.field().size()),
            Play::Kalah(_) => None,
        }
    }

    pub fn is_kiosk(&self) -> bool {
        self.lent.kiosk
    }

    /// Takes the records as the store merged them with those of other running copies.
    pub fn set_records(&mut self, records: Records) {
        self.lent.records = records;
    }

    /// Whether the display has under 512 rows, where MineField's window alone is the default view.
    pub fn set_small_display(&mut self, small: bool) {
        self.lent.small_display = small;
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The program is ending, so an unfinished game is saved. Any other was saved when it was left.
    pub fn close(&mut self) {
        self.save();
    }

    fn context(&self) -> Context<'_> {
        self.lent.context(self.shown_time())
    }

    fn is_attracting(&self) -> bool {
        matches!(self.mode, Mode::Attract(_))
    }
}
