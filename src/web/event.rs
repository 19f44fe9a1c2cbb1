//! What the page reports, in the browser's own terms.

use serde::Deserialize;

use super::keys::KeyEvent;
use super::pointers::PointerEvent;
use super::tilt::Orientation;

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
    /// With its bytes, unless the worker failed.
    Answer {
        number: u32,
    },
    /// No other tab is writing.
    Turn,
    NewRelease,
    /// Someone asks for the `state` that a script would print.
    Report,
}
