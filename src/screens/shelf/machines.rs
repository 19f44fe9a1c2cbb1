//! What stands on the shelf, from left to right. `docs/art.md` says how to add a machine.

use std::sync::LazyLock;

use super::layer::{Display, Layer, asset};
use crate::screens::ScreenId;
use crate::stored::Game;

pub struct Machine {
    pub name: &'static str,
    pub caption: &'static str,
    pub opens: ScreenId,
    /// It is switched on while any of these is on offer.
    pub games: &'static [Game],
    pub picture: LazyLock<Layer>,
    pub display: LazyLock<Display>,
    /// Laid over the picture while its lamp is lit.
    pub when_lit: Option<LazyLock<Layer>>,
    pub when_off: Option<LazyLock<Layer>>,
}

pub static MACHINES: [Machine; 3] = [
    Machine {
        name: "MineField",
        caption: "Amiga, 1993",
        opens: ScreenId::Game(Game::MineField),
        games: &[Game::MineField],
        picture: asset!(Layer::decode, "amiga/machine.png"),
        display: asset!(Display::decode, "amiga/display.png"),
        when_lit: None,
        when_off: Some(asset!(Layer::decode, "amiga/off.png")),
    },
    Machine {
        name: "Mancala",
        caption: "DOS PC, 1997",
        opens: ScreenId::Game(Game::Mancala),
        games: &[Game::Mancala],
        picture: asset!(Layer::decode, "pc/machine.png"),
        display: asset!(Display::decode, "pc/display.png"),
        when_lit: None,
        when_off: Some(asset!(Layer::decode, "pc/off.png")),
    },
    Machine {
        name: "Handheld",
        caption: "Cardputer, 240x135",
        opens: ScreenId::DeviceShelf,
        games: &[Game::DeviceMines, Game::DeviceMancala],
        picture: asset!(Layer::decode, "handheld/machine.png"),
        display: asset!(Display::decode, "handheld/display.png"),
        when_lit: Some(asset!(Layer::decode, "handheld/lit.png")),
        when_off: Some(asset!(Layer::decode, "handheld/off.png")),
    },
];
