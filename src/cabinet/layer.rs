//! The contract between the cabinet and a layer: a borrowed view comes down, and commands go up.
//!
//! Layers do not know each other. What one must hear of another travels as an [`Action`], a
//! [`Notification`] or a field of [`Status`].

use serde_json::{Map, Value};

pub use super::action::Action;
use super::bulletin::Bulletin;
use super::games::GameCommand;
use super::view::{Status, View};
use super::widgets::Surface;
use super::widgets::marks::Marker;
use super::{Effect, Output};
use crate::input::Input;
use crate::play::history::Digest;
use crate::play::kiosk::KioskNews;
use crate::play::{Answer, GameResult, Job, Recording, Setting, Settings, StoreRequest};
use crate::screens::Event;
use crate::time::Ticks;

/// How often something that a layer animates is drawn anew: about every frame of a display.
pub const FRAME: Ticks = Ticks::from_ms(15);

/// Every method has a default that does nothing, so a layer writes only its own part.
///
/// Inputs, events and actions are offered front to back until one layer takes them, and reach the
/// games if none does. Posting and drawing go back to front.
#[allow(unused_variables)]
pub trait Layer {
    /// Says what this layer does to the game behind it.
    fn status(&self, status: &mut Status, settings: &Settings) {}

    /// Sees an input before it becomes an event or an action.
    fn filter(&mut self, input: Input, is_press: bool, view: &View, out: &mut Commands) -> Flow {
        Flow::Pass
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        Flow::Pass
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        Flow::Pass
    }

    /// Every layer hears every notification.
    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {}

    /// When it next needs [`Layer::wake`], or looks different without any input.
    fn due(&self, view: &View) -> Option<Ticks> {
        None
    }

    /// Called whenever time has passed, so also before `due`.
    fn wake(&mut self, view: &View, out: &mut Commands) {}

    /// Whether a script's `settle` has to wait for it.
    fn is_busy(&self, view: &View) -> bool {
        false
    }

    /// The slow work that it is waiting for. It may wait for ever, and may stop asking at any time.
    fn job(&self) -> Option<&Job> {
        None
    }

    /// Takes the answer to its present [`Layer::job`], and must then stop asking for that.
    fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {}

    /// Adds what it has to say, to offer and to mark.
    fn post(&self, bulletin: &mut Bulletin, view: &View) {}

    /// Draws on the screen's own frame, behind the screen's menus.
    fn draw(&self, marker: &mut Marker, view: &View) {}

    /// Draws on the cabinet's picture, and so says what can be pressed there.
    fn present(&self, surface: &mut Surface, bulletin: &Bulletin, view: &View) {}

    /// Adds its fields to a script's `state`.
    fn report(&self, state: &mut Map<String, Value>, view: &View) {}
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Pass,
    Taken,
}

impl Flow {
    pub const fn taken_if(taken: bool) -> Self {
        if taken { Self::Taken } else { Self::Pass }
    }
}

/// Something that has happened.
#[derive(Debug, Clone, PartialEq)]
pub enum Notification {
    /// The cabinet has just been made, and has no display yet.
    Started,
    /// The program is ending.
    Closing,
    /// A move was made or taken back.
    Moved,
    /// The player's game has just ended.
    Ended,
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
    /// This game is to be reviewed. It has been checked.
    Replay(Box<Recording>),
    /// The history has answered.
    Digest(Box<Digest>),
    /// The viewer has read a file.
    Loaded,
    /// This text has come from the clipboard.
    Pasted(String),
    /// Something is to be said for a moment.
    Notice(Remark),
    /// Whatever was being said for a moment is stale.
    Hush,
}

impl Notification {
    /// Whether whatever was worked out for the board in front is stale.
    pub const fn changes_board(&self) -> bool {
        matches!(self, Self::Moved | Self::NewPlay | Self::Opened { .. })
    }
}

/// A few lines of text. The first stands out, if there are several.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    /// It answers something that the player did, so it belongs in a screenshot.
    pub asked: bool,
}

impl Remark {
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
    Notify(Notification),
    Games(GameCommand),
    /// Offers an event as if an input had meant it.
    Deliver(Event),
    Change(Setting),
    /// Adds a result to the records that are shown, without waiting for the store.
    Count(GameResult),
    /// Replaces every setting, saves none, and goes back to the first language.
    ResetSettings(Box<Settings>),
    /// Forgets the buttons and fingers that are down.
    CancelPresses,
    /// Also stops key repeat and sound: the player has turned to something else.
    Interrupt,
    Effect(Effect),
}

impl Command {
    pub fn tell_store(news: KioskNews, view: &View) -> Self {
        Effect::Store(StoreRequest::Kiosk { news, at: view.now() }).into()
    }

    /// Reports mistakes in the operator's files, if there are any.
    pub fn warn(mistakes: Vec<String>) -> Option<Self> {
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
        self.push(Notification::Notice(Remark::reply(text)));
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

commands_from!(Action => Act, Notification => Notify, GameCommand => Games, Effect => Effect);

impl From<Output> for Command {
    fn from(output: Output) -> Self {
        Effect::Host(output).into()
    }
}
