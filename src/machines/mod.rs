//! The three machines that the screens belong to.

mod case;
pub mod keyboard;

pub use case::{Case, CasePicture, Condition, Scene};

use crate::gfx::Format;
use crate::screens::ScreenId;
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
    pub fn of(screen: ScreenId, format: Format) -> Option<Self> {
        match screen {
            ScreenId::Shelf => None,
            ScreenId::Game(Game::MineField) => Some(Self::Amiga),
            ScreenId::Game(Game::Mancala) => Some(Self::Pc),
            ScreenId::Game(Game::DeviceMines | Game::DeviceMancala)
            | ScreenId::DeviceShelf
            | ScreenId::DeviceView => (format == Format::HANDHELD).then_some(Self::Handheld),
        }
    }
}
