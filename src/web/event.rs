//! What the page reports, in the browser's own terms.

use serde::Deserialize;

use super::bridge::Refusal;
use super::keys::KeyEvent;
use super::pointers::PointerEvent;
use super::tilt::Orientation;
use crate::cabinet::Use;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// The canvas is blank, and has this size in physical pixels, `density` of them to one of CSS.
    Resize {
        width: i32,
        height: i32,
        density: f32,
    },
    Wake,
    Frame,
    Key(KeyEvent),
    Pointer(PointerEvent),
    /// One has been plugged in or out.
    Gamepad,
    Orientation(Orientation),
    /// Back or Forward has led to this address, with the menu open or closed.
    Navigate {
        address: String,
        menu: bool,
    },
    Focus,
    Blur,
    /// No other event may ever come.
    Hide,
    Fullscreen {
        on: bool,
    },
    FullscreenRefused,
    Paste {
        text: String,
    },
    /// With its bytes, if the browser could read them.
    File {
        name: String,
        error: Option<String>,
    },
    /// The same for a file that is to be imported.
    Zip {
        name: String,
        error: Option<String>,
        #[serde(default)]
        oversized: bool,
    },
    /// With its bytes, unless the worker failed.
    Answer {
        number: u32,
    },
    /// No other tab is writing.
    Turn,
    /// A turn for which files have been fetched from the database.
    Errand,
    ErrandDone {
        refusal: Option<Refusal>,
    },
    /// The browser would not promise to keep the storage.
    MayBeErased,
    /// The screen reader's mirror is due to be brought up to date.
    Describe,
    /// Someone has used an element of the mirror.
    Use {
        target: String,
        how: Use,
    },
    NewRelease,
    /// Someone asks for the `state` that a script would print.
    Report,
}
