//! What the cabinet asks of its host.

use super::StoreRequest;
use crate::machines::Sound;
use crate::settings::Volume;
use crate::stored::Recording;

/// The runner takes the first kind to its storage, and leaves the second to the host.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Store(StoreRequest),
    Host(Output),
}

/// What only a host can do.
#[derive(Debug, Clone, PartialEq)]
pub enum Output {
    Play(Sound, Volume),
    Silence,
    /// Put this on the clipboard.
    Copy(String),
    /// Put a daily board's result on the clipboard, and after it the link, which is the end of an address.
    Share {
        result: String,
        link: String,
    },
    /// Give today's date to [`Cabinet::play_daily`](super::Cabinet::play_daily).
    AskDate,
    /// Give the clipboard's text to [`Cabinet::paste`](super::Cabinet::paste).
    Paste,
    /// Pass this line about a key to whoever sends the viewer its frames.
    Print(String),
    /// Give the player this as a file.
    SaveReplay(Box<Recording>),
    /// Let the player choose a file for [`Cabinet::open_replay`](super::Cabinet::open_replay).
    ChooseReplay,
    /// Let the player choose a file for [`Cabinet::import`](super::Cabinet::import).
    ChooseZip,
    /// Drop the runner and end.
    Quit,
}
