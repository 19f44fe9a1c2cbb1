//! The three machines that the screens belong to.

mod amiga;
mod case;
mod chime;
pub mod display;
mod handheld;
pub mod keyboard;
mod mechanics;
mod pc;
mod raster;
mod sequence;
mod sound;

pub use case::{Case, CasePicture, Condition, Scene, border_pens};
pub use chime::CHIME;
pub use sequence::{Moment, Sequence};
pub use sound::{Band, Part, Sound, Sounds, Wave};

use crate::preview::Panel;
use crate::screens::{Screen, ScreenId};
use crate::stored::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Machine {
    Amiga,
    Pc,
    Handheld,
}

/// The lights on a machine's case.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Lights {
    /// The power light is out, and so is the border around the picture.
    pub is_off: bool,
    pub drive: bool,
}

impl Machine {
    /// The main shelf stands on no machine, and nor does a preview of another device's panel.
    pub fn of(id: ScreenId, screen: &dyn Screen) -> Option<Self> {
        let is_cardputer = screen.viewer().is_none_or(|it| it.panel() == Panel::CARDPUTER);
        match id {
            ScreenId::Shelf => None,
            ScreenId::Game(Game::MineField) => Some(Self::Amiga),
            ScreenId::Game(Game::Mancala) => Some(Self::Pc),
            ScreenId::Game(Game::DeviceMines | Game::DeviceMancala)
            | ScreenId::DeviceShelf
            | ScreenId::DeviceView => is_cardputer.then_some(Self::Handheld),
        }
    }

    pub const fn start_up(self) -> &'static Sequence {
        match self {
            Self::Amiga => &amiga::START_UP,
            Self::Pc => &pc::START_UP,
            Self::Handheld => &handheld::START_UP,
        }
    }

    pub const fn shut_down(self) -> &'static Sequence {
        match self {
            Self::Amiga | Self::Pc => &raster::COLLAPSE,
            Self::Handheld => &handheld::SHUT_DOWN,
        }
    }

    pub const fn sounds(self) -> &'static Sounds {
        match self {
            Self::Amiga => &amiga::SOUNDS,
            Self::Pc => &pc::SOUNDS,
            Self::Handheld => &handheld::SOUNDS,
        }
    }
}

/// The real width of a screen's picture, if that is known.
pub fn millimetres(id: ScreenId, screen: &dyn Screen) -> Option<f32> {
    match Machine::of(id, screen) {
        Some(machine) => machine.picture_millimetres(),
        None => screen.viewer()?.panel().millimetres(),
    }
}
