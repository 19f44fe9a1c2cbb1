//! What the games and the layers can ask of the cabinet, and tell each other.

use super::{Effect, GameCommand, Output, StoreRequest};
use crate::action::Action;
use crate::games::{Answer, Finale};
use crate::history::Digest;
use crate::kiosk::{KioskNews, RecentDay};
use crate::machines::Sound;
use crate::screens::Event;
use crate::settings::{Setting, Settings};
use crate::stored::{GameResult, Recording};
use crate::time::Ticks;
use crate::words::Trouble;

/// Something that has happened.
#[derive(Debug, Clone, PartialEq)]
pub enum CabinetEvent {
    /// The cabinet has just been made, and has no display yet.
    Started,
    /// The program is ending.
    Closing,
    /// A move was made or taken back.
    Moved,
    /// The player's game has just ended.
    Ended,
    /// A game has just ended like this, whoever was playing it.
    Finale(Finale),
    /// The store has held the game that has ended against its records.
    Judged,
    /// `New game` has replaced a game that was under way.
    GivenUp,
    /// The screen in front has another game than it had.
    NewPlay,
    /// Another screen is in front. It has a saved game to offer, or goes on as it was.
    Opened { saved: bool },
    /// Whatever was held has been forgotten, so its release will not come.
    PressesCancelled,
    /// A click on MineField's backdrop has made its window inactive.
    Deactivated,
    /// A kiosk has been left alone.
    Idle,
    /// Someone has woken a kiosk.
    Visitor,
    /// A kiosk's keeper has changed a setting for good.
    Kept(Setting),
    /// The store has answered with a kiosk's last weeks.
    RecentUsage(Vec<RecentDay>),
    /// This game is to be reviewed. It has been checked.
    Replay(Box<Recording>),
    /// The store has read the kept replays of a screen. The newest is first.
    Replays(Vec<Recording>),
    /// A review's mistake is to be tried again: its game, and the moves made before it.
    Retry(Box<Recording>, usize),
    /// The history has answered.
    Digest(Box<Digest>),
    /// Another device's games have joined the history.
    Imported,
    /// The browser has not promised to keep what is stored.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    MayBeErased,
    /// A review has this answer to a hint for the board in front.
    ReviewsHint(Box<Answer>),
    /// The viewer has read a file.
    Loaded,
    /// This text has come from the clipboard.
    Pasted(String),
    /// Something is to be said for a moment.
    Notice(Notice),
    /// Whatever was being said for a moment is stale.
    ClearNotice,
}

impl CabinetEvent {
    /// Whether whatever was worked out for the board in front is stale.
    pub const fn changes_board(&self) -> bool {
        matches!(self, Self::Moved | Self::NewPlay | Self::Opened { .. })
    }
}

/// A few lines of text. The first stands out, if there are several.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// It answers something that the player did, so it belongs in a screenshot.
    pub asked: bool,
}

impl Notice {
    pub fn reply(text: impl Into<String>) -> Self {
        Self { text: text.into(), asked: true }
    }

    pub fn unasked(text: impl Into<String>) -> Self {
        Self { text: text.into(), asked: false }
    }
}

/// The cabinet carries these out in order, each with all that follows from it.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Act(Action),
    Notify(CabinetEvent),
    Games(GameCommand),
    /// Offers an event as if an input had meant it.
    Deliver(Event),
    Change(Setting),
    /// A change by a kiosk's keeper, which is saved and outlasts the reset.
    Keep(Setting),
    /// Adds a result to the records that are shown, without waiting for the store.
    Count(GameResult),
    /// Replaces every setting, saves none, and goes back to the first language.
    ResetSettings(Box<Settings>),
    /// Forgets the buttons and fingers that are down.
    CancelPresses,
    /// Also stops key repeat and sound: the player has turned to something else.
    Interrupt,
    /// Plays this, if the settings let it be heard.
    Sound(Sound),
    Effect(Effect),
}

impl Command {
    pub fn tell_store(news: KioskNews, at: Ticks) -> Self {
        Effect::Store(StoreRequest::Kiosk { news, at }).into()
    }

    /// Reports mistakes in the operator's files, if there are any.
    pub fn report(mistakes: Vec<Trouble>) -> Option<Self> {
        (!mistakes.is_empty()).then(|| Effect::Store(StoreRequest::Warn(mistakes)).into())
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Commands(pub Vec<Command>);

impl Commands {
    pub fn push(&mut self, command: impl Into<Command>) {
        self.0.push(command.into());
    }

    pub fn extend(&mut self, commands: impl IntoIterator<Item: Into<Command>>) {
        self.0.extend(commands.into_iter().map(Into::into));
    }

    /// Answers the player with a passing notice.
    pub fn reply(&mut self, text: impl Into<String>) {
        self.push(CabinetEvent::Notice(Notice::reply(text)));
    }
}

macro_rules! commands_from {
    ($($type:ty => $variant:ident),+) => {$(
        impl From<$type> for Command {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }
    )+};
}

commands_from!(Action => Act, CabinetEvent => Notify, GameCommand => Games, Effect => Effect);

impl From<Output> for Command {
    fn from(output: Output) -> Self {
        Effect::Host(output).into()
    }
}
