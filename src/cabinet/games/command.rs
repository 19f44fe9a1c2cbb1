//! What the cabinet and its layers can ask of the games.

use super::guest::Given;
use super::stage::Role;
use crate::play::{Game, Recording, Step};
use crate::screens::{Event, ScreenId, Target};
use crate::time::Ticks;

#[derive(Debug, Clone, PartialEq)]
pub enum GameCommand {
    /// Gives an event to the screen in front.
    Deliver(Event),
    /// The cabinet's time has moved on.
    Elapse(Ticks),
    /// The program stood still, which only a running clock counts.
    Stall(Ticks),
    /// Shows another screen, as it was left, as it was saved, or new.
    Open(ScreenId),
    ToShelf,
    /// A screen's own way out.
    Leave,
    NewGame,
    /// Shows a game on a board that the player has brought along. The one in hand stays saved.
    PlayGuest(Game, Given),
    /// Asks the store what other copies of the program have done.
    Refresh,
    /// A game in which nobody has moved starts again, under the present settings.
    ApplyOptions,
    /// The player is getting help, so the game sets no record.
    Assist,
    TakeBack,
    /// Drops all that a kiosk's last visitor did, and shows a shelf or a new game.
    Reset(ScreenId, Role),
    /// Puts a replay in front, at the end of this recording.
    StartReplay(Recording),
    Replay(ReplayCommand),
    EndReplay,
    /// Puts a game in front that no setting of the player's can change.
    StartLesson(Game, Given),
    EndLesson,
}

/// How a layer drives a stage from a recording.
#[derive(Debug, Clone, PartialEq)]
pub enum ReplayCommand {
    /// Jumps to the end of this recording.
    Seek(Recording),
    Run(Ticks),
    /// Moves the clock on, with nothing shown.
    Skip(Ticks),
    Make(Step),
    PointOut(Target),
}
