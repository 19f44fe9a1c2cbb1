//! What the menu's pages hold, before there is any question of room.

use super::options::Knob;
use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::input::Way;
use crate::history::ReplayName;
use crate::stored::Category;
use crate::widgets::Block;
use crate::words::{Message, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Main,
    Options,
    Display,
    Records,
    Help,
}

/// What using a control does.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    /// To the first page, or from there to the game.
    Back,
    Open(Section),
    Turn(Way),
    Adjust(Knob, Way),
    /// Show the history of another level.
    Show(Category),
    Replay(ReplayName),
    Act(Action),
}

/// A title with text, with items, or with an item above some text. It may take several pages.
#[derive(Default)]
pub struct Chapter {
    pub title: String,
    pub items: Vec<Item>,
    pub blocks: Vec<Block>,
}

/// Something that can be selected.
#[derive(Clone)]
pub struct Item {
    /// What scripts call it.
    pub name: &'static str,
    pub label: String,
    pub about: String,
    pub look: Look,
    /// A greyed one has none.
    pub choice: Option<Choice>,
}

#[derive(Clone)]
pub enum Look {
    Entry {
        icon: &'static str,
        shortcut: Option<String>,
    },
    /// A value between two arrows, with what the left one does.
    Value {
        value: String,
        previous: Choice,
    },
    /// A line of a list, in columns.
    Line(Vec<String>),
}

pub fn options(title: Message, knobs: &[Knob], view: &View) -> Vec<Chapter> {
    let words = view.words();
    let item = |&knob: &Knob| Item {
        name: knob.row.name,
        label: say!(words, knob.row.label),
        about: say!(words, knob.row.about),
        look: Look::Value {
            value: words.value(&knob.value(&view.shared.settings)),
            previous: Choice::Adjust(knob, Way::Previous),
        },
        choice: Some(Choice::Adjust(knob, Way::Next)),
    };
    vec![Chapter {
        title: say!(words, title),
        items: knobs.iter().map(item).collect(),
        blocks: Vec::new(),
    }]
}
