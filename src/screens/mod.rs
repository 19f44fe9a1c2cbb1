//! The period screens, and the contract between a screen and the cabinet.
//!
//! A screen turns events into moves and draws its play. It holds only what its manual describes:
//! focus, the menu, hints, finger gestures, key repeat, saving, sound and the kiosk are the
//! cabinet's, and so are the keys and buttons that `cabinet/input/shortcuts.rs` gives an action.

pub mod device;
mod list;
pub mod mancala;
pub mod minefield;
pub mod shelf;

pub use list::{HelpPart, Listing, ScreenId};

use serde_json::{Map, Value};

use crate::games::Play;
use crate::gfx::{Extent, Format, Frame, Point, Pointer, Rect};
use crate::input::{Acceleration, Button, Direction, Key, Lean, Pad, Stroke};
use crate::settings::{Setting, Settings};
use crate::stored::{Game, Records};
use crate::time::Ticks;
use crate::widgets::{Spot, Square, Target};
use crate::words::Words;

/// What the player meant. The cabinet works that out once, from the input and the bindings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Dig, sow or choose: Space, Return, the controller's A, or whatever is bound to `dig`.
    Choose,
    /// The controller's X, or whatever is bound to `flag`. F is the Minesweeper screens' own key.
    Flag,
    /// Escape, the controller's B, or whatever is bound to `back`.
    Back,
    /// A direction key, the d-pad or the stick. It comes again while held: after 340 ms, then every 85 ms.
    Step(Direction),
    /// A key that means none of those, or one of the screen's [`Screen::own_keys`]. Never a modifier.
    Key(Stroke),
    /// A controller's button that means none of those, such as a shoulder.
    Pad(Pad),
    /// The pointer moved to [`Context::pointer`].
    Motion,
    /// A click or a tap begins at the pointer. A finger on a square comes as `TouchDig` or `TouchFlag`.
    Down(Button),
    /// Only ever after its `Down`.
    Up(Button),
    /// A finger asks to dig this square, or to chord it.
    TouchDig(Square),
    /// A finger asks to flag this square.
    TouchFlag(Square),
    /// The cabinet's switch for [`Screen::is_tilted`].
    Tilt,
}

/// What a screen may ask. The cabinet decides, in order, right after the call.
#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    /// Show another screen. This one waits, with its time standing.
    Open(ScreenId),
    /// Quit or Exit: back to the shelf, or the end of the program. A kiosk explains its refusal.
    Leave,
    Change(Setting),
    /// Replace the play by a new one, under the settings as they are by then.
    NewGame,
    /// The same, but only if nobody has moved yet, and from the same start if that was given.
    ApplyOptions,
    /// Act as if focus were lost, until a press on something other than [`Target::Backdrop`].
    Deactivate,
    OpenMenu,
}

/// What the cabinet lends to a screen.
#[derive(Debug, Clone, Copy)]
pub struct Context<'a> {
    /// The screen's own time. It stands while the game is paused or another screen is shown.
    pub now: Ticks,
    pub settings: &'a Settings,
    pub records: &'a Records,
    /// It may be outside the screen.
    pub pointer: Point,
    pub shift: bool,
    pub acceleration: Option<Acceleration>,
    pub stick: Lean,
    /// False without focus.
    pub active: bool,
    pub kiosk: bool,
    /// A browser keeps Alt and some function keys for itself, and has nothing to quit to.
    pub in_browser: bool,
    /// Whether a window enlarges [`Screen::closeup`], so that the rest of the screen is not shown.
    pub closeup: bool,
    /// The player has a finger or a controller, and perhaps no keys.
    pub keyless: bool,
    /// The player has a stick and one button, so the cursor always shows and the pointer is ignored.
    pub steered: bool,
    /// The board is being studied, or is shown enlarged, so nothing may hide it.
    pub studying: bool,
    /// The games that may be opened.
    pub offered: &'a [Game],
}

impl Context<'_> {
    /// A kiosk's visitor who has no keys is told of none.
    pub const fn names_keys(&self) -> bool {
        !(self.kiosk && self.keyless)
    }
}

#[cfg(test)]
impl<'a> Context<'a> {
    /// On a desktop, before any input.
    pub fn plain(settings: &'a Settings, records: &'a Records) -> Self {
        Self {
            now: Ticks::ZERO,
            settings,
            records,
            pointer: Point::default(),
            shift: false,
            acceleration: None,
            stick: [0.0; 2],
            active: true,
            kiosk: false,
            in_browser: false,
            closeup: false,
            keyless: false,
            steered: false,
            studying: false,
            offered: Game::ALL,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Closeup {
    pub rect: Rect,
    /// False while a menu or a requester needs the whole screen.
    pub is_enough: bool,
}

/// A field of squares, which the cabinet can enlarge for a finger.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FieldPlace {
    /// The squares, with their rim.
    pub rect: Rect,
    pub square: Extent,
}

impl FieldPlace {
    /// Across and down. The rim is narrower than a square.
    pub const fn count(self) -> Extent {
        Extent::new(self.rect.w / self.square.w, self.rect.h / self.square.h)
    }

    pub fn rect_of(self, Square { col, row }: Square) -> Rect {
        let (Extent { w, h }, count) = (self.square, self.count());
        let squares = self.rect.centred(count.w * w, count.h * h);
        Rect::at(squares.origin().shifted(i32::from(col) * w, i32::from(row) * h), w, h)
    }
}

/// The figures above a field, which the cabinet repeats while they are out of view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counters {
    pub mines_left: i32,
    pub seconds: u64,
}

pub trait Screen {
    fn format(&self) -> Format;

    /// Sets its palette, from pen 0, and draws every pixel of a frame in its format.
    fn draw(&self, frame: &mut Frame, context: &Context);

    /// Draws what is open in front of the board, once the cabinet has marked or hidden that.
    fn draw_front(&self, _frame: &mut Frame, _context: &Context) {}

    /// Everything that can be pointed at, front to back. Squares and pits are listed whenever the
    /// board is drawn, behind whatever covers them; a page that replaces the board lists none.
    fn targets(&self, context: &Context) -> Vec<Spot>;

    fn handle(&mut self, event: Event, context: &Context, requests: &mut Vec<Request>);

    /// Whether stones are moving or the computer is about to reply, so that a press only hurries the game.
    fn can_be_hurried(&self) -> bool {
        false
    }

    /// Forgets held buttons, since their releases will not come.
    fn cancel(&mut self) {}

    /// When the screen next needs [`Screen::wake`], or looks different without any input. The
    /// cabinet already wakes for the play: its timer, its animation and its computer.
    fn due(&self, _context: &Context) -> Option<Ticks> {
        None
    }

    /// Called when `due` has come. It is late only if `--timer original` has frozen the display.
    fn wake(&mut self, _context: &Context) {}

    /// The direction of a key that moves the cursor here, besides the arrows.
    fn direction(&self, _stroke: Stroke) -> Option<Direction> {
        None
    }

    /// The keys that the screen's manual treats differently from the controller's button of the
    /// same meaning. Unless the player has bound them, it hears them as [`Event::Key`].
    fn own_keys(&self) -> &'static [Key] {
        &[]
    }

    /// Whether the screen reads [`Context::stick`] itself just now, and wants no steps from it.
    fn takes_stick(&self, _context: &Context) -> bool {
        false
    }

    /// `None` leaves the system's pointer, which is never drawn into the frame.
    fn pointer(&self, _context: &Context) -> Option<&'static Pointer> {
        None
    }

    /// The part that `--view window` enlarges.
    fn closeup(&self) -> Option<Closeup> {
        None
    }

    /// `None` too while a menu or a page is in front of the field.
    fn field(&self) -> Option<FieldPlace> {
        None
    }

    fn counters(&self, _context: &Context) -> Option<Counters> {
        None
    }

    /// Whether tilting moves the cursor. `None` if it never does here.
    fn is_tilted(&self) -> Option<bool> {
        None
    }

    /// The part of a target that a mark belongs on, if that is not all of it: a pit's hollow.
    fn hollow(&self, _target: Target) -> Option<Rect> {
        None
    }

    /// What the keys would act on, whether or not a cursor shows there.
    fn cursor(&self) -> Option<Target> {
        None
    }

    /// Whether a step this way would leave the board, stop at its edge, or wrap round.
    /// With one button, such a step takes the stick to the panel's buttons instead.
    fn is_at_edge(&self, direction: Direction, context: &Context) -> bool;

    /// Moves the cursor to where a replay's last move was made.
    fn point_out(&mut self, _target: Target) {}

    /// What the screen is saying in its own English, in these words.
    fn narration(&self, _context: &Context, _words: &Words) -> Option<String> {
        None
    }

    /// Adds what only the screen knows to a script's `state`.
    fn report(&self, _state: &mut Map<String, Value>, _context: &Context) {}

    fn play(&self) -> Option<&dyn Play> {
        None
    }

    fn play_mut(&mut self) -> Option<&mut dyn Play> {
        None
    }

    fn viewer(&self) -> Option<&device::Viewer> {
        None
    }

    fn viewer_mut(&mut self) -> Option<&mut device::Viewer> {
        None
    }

    /// The cabinet has replaced the play: by a new game, perhaps of another size, or by a
    /// take-back or a step of a replay. Drop whatever belonged to the old one.
    fn restart(&mut self) {}
}
