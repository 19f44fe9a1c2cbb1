//! The one menu, with the manual's eight items.

use super::intuition::{Item, Strip};
use crate::settings::Settings;
use crate::stored::{MineFieldLevel, MinesLevel};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Level(MineFieldLevel),
    Custom,
    Marks,
    About,
    Quit,
}

pub static GAME_MENU: Strip<Command> = Strip {
    title: "Game",
    items: &[
        Item { label: "New Game", shortcut: Some('n'), command: Command::NewGame },
        item("Beginner", Command::Level(MineFieldLevel::Beginner)),
        item("Intermediate", Command::Level(MineFieldLevel::Intermediate)),
        item("Expert", Command::Level(MineFieldLevel::Expert)),
        item("Custom", Command::Custom),
        item("Mark(?)", Command::Marks),
        item("About", Command::About),
        Item { label: "Quit", shortcut: Some('q'), command: Command::Quit },
    ],
};

const fn item(label: &'static str, command: Command) -> Item<Command> {
    Item { label, shortcut: None, command }
}

impl Command {
    pub fn is_checked(self, playing: MinesLevel, settings: &Settings) -> bool {
        match self {
            Self::Level(level) => playing == MinesLevel::MineField(level),
            Self::Custom => playing == MinesLevel::MineField(MineFieldLevel::Custom),
            Self::Marks => settings.marks,
            Self::NewGame | Self::About | Self::Quit => false,
        }
    }
}
