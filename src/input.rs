//! The input vocabulary: what a window, a script or attract mode can do to the cabinet.

use crate::choice::choice;
use crate::gfx::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// One step, with y growing downward.
    pub const fn step(self) -> Point {
        match self {
            Self::Up => Point::new(0, -1),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
            Self::Right => Point::new(1, 0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A letter in lower case, a digit or a sign. The keypad's digits are digits too.
    Char(char),
    Arrow(Direction),
    /// F1 to F12.
    F(u8),
    Space,
    /// Return or the keypad's Enter.
    Return,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    Shift,
    Ctrl,
    Alt,
    /// These three are only on the handheld's body.
    Fn,
    Opt,
    Go,
    /// Any other key. It only wakes a paused game or a kiosk.
    Other,
}

/// Where a key has two names, prompts show the first.
pub const NAMED_KEYS: [(&str, Key); 27] = [
    ("Space", Key::Space),
    ("Return", Key::Return),
    ("Enter", Key::Return),
    ("Esc", Key::Escape),
    ("Escape", Key::Escape),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("Up", Key::Arrow(Direction::Up)),
    ("Down", Key::Arrow(Direction::Down)),
    ("Left", Key::Arrow(Direction::Left)),
    ("Right", Key::Arrow(Direction::Right)),
    ("Shift", Key::Shift),
    ("Ctrl", Key::Ctrl),
    ("Alt", Key::Alt),
    ("Fn", Key::Fn),
    ("Opt", Key::Opt),
    ("GO", Key::Go),
    ("Insert", Key::Other),
    ("PageUp", Key::Other),
    ("PageDown", Key::Other),
    ("CapsLock", Key::Other),
    ("Pause", Key::Other),
    ("PrintScreen", Key::Other),
    ("Menu", Key::Other),
];

const FUNCTION_KEYS: [&str; 12] =
    ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"];
/// What keys are labelled with: ASCII's signs, digits and capitals.
const LABELS: &str = r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`{|}~"##;

impl Key {
    /// By SDL's name for it on a US layout, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        // SDL tells twins apart, as in `Left Shift` and `Keypad 1`. The cabinet does not.
        let twin = ["left ", "right ", "keypad "].iter().find_map(|side| name.strip_prefix(side));
        let name = twin.unwrap_or(&name);
        let named = NAMED_KEYS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|&(_, key)| key);
        let function = name
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=12).contains(number));
        named.or(function.map(Self::F)).or(name
            .parse()
            .ok()
            .filter(char::is_ascii_graphic)
            .map(Self::Char))
    }

    pub const fn is_modifier(self) -> bool {
        matches!(self, Self::Shift | Self::Ctrl | Self::Alt | Self::Fn | Self::Opt)
    }

    /// What is printed on it.
    pub fn name(self) -> &'static str {
        let name = match self {
            Self::Char(sign) => LABELS.matches(sign.to_ascii_uppercase()).next(),
            Self::F(number) => FUNCTION_KEYS.get(usize::from(number).wrapping_sub(1)).copied(),
            _ => NAMED_KEYS.iter().find(|&&(_, key)| key == self).map(|&(name, _)| name),
        };
        name.unwrap_or_default()
    }
}

/// A key going down, with the modifiers that are held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stroke {
    /// What the key is labelled in the user's layout: for mnemonics, such as `f` for flag.
    pub key: Key,
    /// The key in this place on a US keyboard: for digits, and keys chosen for where they sit.
    pub place: Key,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Stroke {
    /// A key of a US keyboard, alone.
    pub const fn plain(key: Key) -> Self {
        Self { key, place: key, ctrl: false, alt: false, shift: false }
    }

    /// The digit in this key's place, whatever the layout prints on it.
    pub fn digit(self) -> Option<u8> {
        match self.place {
            Key::Char(sign) => sign.to_digit(10).map(|digit| digit as u8),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mouse {
    Left,
    Middle,
    Right,
}

/// What can be pressed at the pointer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Mouse(Mouse),
    Finger,
}

impl Button {
    pub const LEFT: Self = Self::Mouse(Mouse::Left);
}

choice! {
    /// A controller's buttons, by SDL's names.
    pub enum Pad {
        A = "a",
        B = "b",
        X = "x",
        Y = "y",
        Back = "back",
        Guide = "guide",
        Start = "start",
        LeftStick = "leftstick",
        RightStick = "rightstick",
        LeftShoulder = "leftshoulder",
        RightShoulder = "rightshoulder",
        Up = "dpup",
        Down = "dpdown",
        Left = "dpleft",
        Right = "dpright",
    }
}

impl Pad {
    /// What is printed on it.
    pub const fn label(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::X => "X",
            Self::Y => "Y",
            Self::Back => "Back",
            Self::Guide => "Guide",
            Self::Start => "Start",
            Self::LeftStick => "L3",
            Self::RightStick => "R3",
            Self::LeftShoulder => "L",
            Self::RightShoulder => "R",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }

    pub const fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

/// Acceleration in m/s², on SDL's axes: +X right, +Y out of the face, +Z toward the player.
pub type Acceleration = [f32; 3];

/// A stick's lean to the right and downward, each from -1 to 1.
pub type Lean = [f32; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
}

/// One of the fingers on a display.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Touch {
    /// Any number that tells it from the others that are down.
    pub finger: i64,
    pub phase: TouchPhase,
    /// In the display's pixels, upright.
    pub at: Point,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    /// Never the system's own key repeat.
    KeyDown(Stroke),
    /// The key's `place`.
    KeyUp(Key),
    /// Where the pointer or the finger is, in the screen's own pixels. It may be outside them.
    Motion(Point),
    /// The same in the display's pixels, upright. The panel and the menu need this finer measure.
    Point(Point),
    Down(Button),
    Up(Button),
    /// The cabinet makes a pinch of two of these, or else the pointer and [`Button::Finger`] of the newest.
    Touch(Touch),
    /// The system has taken a touch or a drag for itself. The press ends without acting.
    Cancel,
    PadDown(Pad),
    PadUp(Pad),
    Stick(Lean),
    /// The accelerometer's reading from now on; `None` when there is none any more.
    Accelerometer(Option<Acceleration>),
    /// The window gained or lost focus. Minimising loses it.
    Focus(bool),
    /// The window's close button, or Alt+F4. A kiosk refuses it.
    Close,
}

choice! {
    /// A kind of input, by its name in the words.
    pub enum Device {
        Mouse = "mouse",
        Finger = "finger",
        Keyboard = "keys",
        Controller = "controller",
        /// A stick and one button, whether they arrive as keys or as a controller.
        Stick = "stick",
    }
}
