//! What the cabinet and its layers can ask of the games.

use crate::games::GuestGame;
use crate::screens::{Event, ScreenId};
use crate::stored::{Game, Recording, Step};
use crate::time::Ticks;
use crate::widgets::Target;

/// Who makes the moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    /// A layer makes them from a recording, and runs the screen's time.
    Replay,
    /// The player is being taught, and nothing is kept.
    Lesson,
    /// The player tries a move again, and nothing is kept.
    Puzzle,
    /// Attract mode plays, and nothing is kept.
    Demo,
}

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
    /// Shows the main shelf, now that the machine has been switched off.
    ShowShelf,
    /// A screen's own way out.
    Leave,
    NewGame,
    /// Shows a game on a board that the player has brought along. The one in hand stays saved.
    PlayGuest(Game, GuestGame),
    /// Asks the store what other copies of the program have done.
    Refresh,
    /// A game in which nobody has moved starts again, under the present settings.
    ApplyOptions,
    /// The player is getting help, so the game sets no record.
    Assist,
    TakeBack,
    /// Sets the game's Dig/Flag switch.
    TapFlags(bool),
    /// Drops all that a kiosk's last visitor did, and shows a shelf or a new game.
    Reset(ScreenId, Role),
    /// Puts a replay in front, at the end of this recording.
    StartReplay(Recording),
    Replay(ReplayCommand),
    EndReplay,
    /// Puts a game in front that no setting of the player's can change.
    StartLesson(Game, GuestGame),
    /// Puts a puzzle in front, at the end of this recording.
    StartPuzzle(Recording),
    /// Ends a lesson or a puzzle.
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
