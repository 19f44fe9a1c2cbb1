//! What a setting can hold, and how that is read, written and offered in a menu.

use std::fmt;

use super::list::{Entry, List};
use crate::choice::{by_name, choice};
use crate::gfx::Extent;
use crate::kalah::{Level, Rule};
use crate::mines::FirstDig;
use crate::stored::{CustomSize, DeviceLevel, Game, MineFieldLevel};

/// A value as a settings file holds it. Its `Display` is what [`Value::read`] reads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Written {
    Switch(bool),
    Number(u32),
    Text(String),
    List(Vec<String>),
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(on) => f.pad(if *on { "on" } else { "off" }),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(names) => names.join(", ").fmt(f),
        }
    }
}

pub trait Value: Sized {
    /// The error names the cause and what is allowed.
    fn read(text: &str) -> Result<Self, String>;

    /// As much of the text as is good, and what is wrong with the rest.
    fn salvage(text: &str) -> (Option<Self>, Vec<String>) {
        Self::read(text).map_or_else(|cause| (None, vec![cause]), |value| (Some(value), Vec::new()))
    }

    fn written(&self) -> Written;

    /// The values that a menu steps through.
    fn choices() -> Vec<Self> {
        Vec::new()
    }
}

impl Value for bool {
    fn read(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "on" | "true" | "yes" => Ok(true),
            "off" | "false" | "no" => Ok(false),
            _ => Err(format!("`{text}` is not one of: on, off")),
        }
    }

    fn written(&self) -> Written {
        Written::Switch(*self)
    }

    fn choices() -> Vec<Self> {
        vec![false, true]
    }
}

/// A whole number from `MIN` to `MAX`, which a menu changes by `STEP`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounded<const MIN: u32, const MAX: u32, const STEP: usize>(u32);

pub type Stones = Bounded<3, 6, 1>;
/// In percent.
pub type Volume = Bounded<0, 100, 10>;
pub type HoldMs = Bounded<100, 2000, 100>;
pub type IdleSeconds = Bounded<1, 86_400, 1>;
/// In percent of the display, at each edge.
pub type Margin = Bounded<0, 15, 1>;
/// Counted from 0.
pub type Monitor = Bounded<0, 15, 1>;

impl<const MIN: u32, const MAX: u32, const STEP: usize> Bounded<MIN, MAX, STEP> {
    /// The allowed number that is nearest to `number`.
    pub fn clamped(number: u32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub const fn get(self) -> u32 {
        self.0
    }
}

impl<const MIN: u32, const MAX: u32, const STEP: usize> Value for Bounded<MIN, MAX, STEP> {
    fn read(text: &str) -> Result<Self, String> {
        let number = text.trim().parse().ok().filter(|number| (MIN..=MAX).contains(number));
        number
            .map(Self)
            .ok_or_else(|| format!("`{text}` is not a whole number from {MIN} to {MAX}"))
    }

    fn written(&self) -> Written {
        Written::Number(self.0)
    }

    fn choices() -> Vec<Self> {
        (MIN..=MAX).step_by(STEP).map(Self).collect()
    }
}

/// How large the picture is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// The largest whole scale, or `Fit` where that is too small or would waste the room.
    Auto,
    Fit,
    /// In physical pixels.
    Whole(Bounded<1, 32, 1>),
}

impl Scale {
    pub const fn whole(self) -> Option<i32> {
        if let Self::Whole(times) = self { Some(times.get() as i32) } else { None }
    }
}

impl Value for Scale {
    fn read(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "fit" => Ok(Self::Fit),
            _ => Value::read(text).map(Self::Whole).map_err(|cause| cause + ", `fit` or `auto`"),
        }
    }

    fn written(&self) -> Written {
        match self {
            Self::Auto => Written::Text("auto".to_owned()),
            Self::Fit => Written::Text("fit".to_owned()),
            Self::Whole(times) => times.written(),
        }
    }

    fn choices() -> Vec<Self> {
        let whole = (1..=8).map(|times| Self::Whole(Bounded(times)));
        [Self::Auto, Self::Fit].into_iter().chain(whole).collect()
    }
}

/// A monitor's diagonal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inches {
    /// As the monitor tells.
    Auto,
    Tenths(u16),
}

impl Value for Inches {
    fn read(text: &str) -> Result<Self, String> {
        const LEAST: f32 = 1.0;
        const MOST: f32 = 200.0;
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        let inches = text.trim().replace(',', ".").parse().ok();
        inches
            .filter(|inches| (LEAST..=MOST).contains(inches))
            .map(|inches: f32| Self::Tenths((inches * 10.0).round() as u16))
            .ok_or_else(|| format!("`{text}` is not a number from {LEAST} to {MOST}, or `auto`"))
    }

    fn written(&self) -> Written {
        Written::Text(match *self {
            Self::Auto => "auto".to_owned(),
            Self::Tenths(tenths) => (f32::from(tenths) / 10.0).to_string(),
        })
    }
}

/// The games that a kiosk offers.
pub type Games = List<Game>;

impl Entry for Game {
    const MAY_BE_EMPTY: bool = false;

    fn read(name: &str, _: usize) -> Result<Self, String> {
        name.parse::<Self>().map_err(|unknown| unknown.to_string())
    }

    fn written(&self) -> String {
        self.to_string()
    }
}

impl Value for CustomSize {
    fn read(text: &str) -> Result<Self, String> {
        text.parse()
    }

    fn written(&self) -> Written {
        Written::Text(self.to_string())
    }
}

choice! {
    pub enum Workbench {
        Three = "3",
        OneThree = "1.3",
    }
}

choice! {
    /// How many pens the Workbench has.
    pub enum Colours {
        Four = "4",
        Eight = "8",
    }
}

choice! {
    /// How much of MineField is shown.
    pub enum ViewMode {
        /// `Window` for a finger or on a display under 512 rows, otherwise `Screen`.
        Auto = "auto",
        Screen = "screen",
        Window = "window",
    }
}

choice! {
    /// Whether the cabinet's panel stands beside the game.
    pub enum PanelMode {
        /// Wherever there is room, but not at a whole scale that was asked for.
        Auto = "auto",
        On = "on",
        Off = "off",
    }
}

choice! {
    /// How much of its machine shows around a game.
    pub enum MachineMode {
        /// As much as the game leaves room for.
        Auto = "auto",
        /// All of it, with the game as much smaller as that takes.
        On = "on",
        Off = "off",
    }
}

choice! {
    /// What tilts the handheld.
    pub enum TiltSource {
        /// A controller's accelerometer.
        Auto = "auto",
        Stick = "stick",
        Mouse = "mouse",
        Off = "off",
    }
}

choice! {
    /// How fast a move is shown.
    pub enum SowingSpeed {
        Slow = "slow",
        Normal = "normal",
        Fast = "fast",
    }
}

choice! {
    /// Whether things may flash, and move for decoration.
    pub enum Motion {
        Full = "full",
        Reduced = "reduced",
    }
}

choice! {
    /// The display that the screen seems to be on.
    pub enum Filter {
        None = "none",
        /// Each machine's own.
        Period = "period",
        Crt = "crt",
        Lcd = "lcd",
    }
}

choice! {
    /// Degrees clockwise.
    pub enum Rotation {
        Upright = "0",
        Right = "90",
        UpsideDown = "180",
        Left = "270",
    }
}

impl Rotation {
    pub const fn is_sideways(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }

    pub const fn turn(self, size: Extent) -> Extent {
        if self.is_sideways() { size.transposed() } else { size }
    }
}

choice! {
    /// What losing focus does.
    pub enum Timer {
        /// The timer stands and the field is hidden.
        Pause = "pause",
        /// As in 1993: the display freezes, and the time runs on.
        Original = "original",
    }
}

choice! {
    /// How many buttons there are beside a stick.
    pub enum Buttons {
        One = "1",
        All = "all",
    }
}

macro_rules! named_values {
    ($($choice:ty),+) => {$(
        impl Value for $choice {
            fn read(text: &str) -> Result<Self, String> {
                text.parse::<Self>().map_err(|unknown| unknown.to_string())
            }

            fn written(&self) -> Written {
                self.name().parse().map_or_else(|_| Written::Text(self.to_string()), Written::Number)
            }

            fn choices() -> Vec<Self> {
                Self::ALL.to_vec()
            }
        }
    )+};
}

named_values!(Buttons, Workbench, Colours, ViewMode, TiltSource, MachineMode, Rotation, Timer);
named_values!(Motion, PanelMode, MineFieldLevel, DeviceLevel, FirstDig, Rule, SowingSpeed);

impl Value for Filter {
    fn read(text: &str) -> Result<Self, String> {
        text.parse::<Self>().map_err(|unknown| unknown.to_string())
    }

    fn written(&self) -> Written {
        Written::Text(self.to_string())
    }

    /// A menu only switches the machine's own display on and off.
    fn choices() -> Vec<Self> {
        vec![Self::None, Self::Period]
    }
}

impl Value for Level {
    fn read(text: &str) -> Result<Self, String> {
        by_name(text, &Self::BY_STRENGTH, Self::name).map_err(|unknown| unknown.to_string())
    }

    fn written(&self) -> Written {
        Written::Text(self.to_string())
    }

    fn choices() -> Vec<Self> {
        Self::BY_STRENGTH.to_vec()
    }
}
