//! What the menu's pages hold, before there is any question of room.

use super::options::{self, Knob};
use crate::action::Action;
use crate::cabinet::contract::View;
use crate::cabinet::input::Way;
use crate::history::ReplayName;
use crate::stored::Category;
use crate::widgets::Block;
use crate::words::{Message, message, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Main,
    /// The panel's buttons, where there is no panel.
    More,
    /// The figures of a game that has ended, where there is no panel.
    Details,
    Options,
    RareOptions,
    Records,
    Help,
    About,
}

/// What using a control does.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Back,
    Open(Section),
    Turn(Way),
    Adjust(Knob, Way),
    /// Show the history of another level.
    Show(Category),
    /// Show another of the lists that this page has, by its place among them.
    List(usize),
    Replay(ReplayName),
    Act(Action),
}

/// A title with text, with items, or with an item above some text. It is one page if it fits.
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
    /// Only a game whose replay is gone has none.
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

impl Item {
    pub fn entry(
        label: Message,
        about: String,
        icon: &'static str,
        choice: Choice,
        view: &View,
    ) -> Self {
        let shortcut = if let Choice::Act(action) = choice {
            view.shared.prompts().action(action)
        } else {
            None
        };
        let (name, label) = (label.name(), say!(view.words(), label));
        Self { name, label, about, look: Look::Entry { icon, shortcut }, choice: Some(choice) }
    }

    /// A row whose arrows step through something.
    pub fn stepper(
        name: &'static str,
        label: String,
        value: String,
        step: impl Fn(Way) -> Choice,
    ) -> Self {
        let look = Look::Value { value, previous: step(Way::Previous) };
        Self { name, label, about: String::new(), look, choice: Some(step(Way::Next)) }
    }
}

fn row(knob: Knob, view: &View) -> Item {
    let (words, row) = (view.words(), knob.row);
    let value = words.value(&knob.value(&view.shared.settings));
    let item =
        Item::stepper(row.name, say!(words, row.label), value, |way| Choice::Adjust(knob, way));
    Item { about: row.about.map(|about| say!(words, about)).unwrap_or_default(), ..item }
}

fn language(view: &View) -> Option<Item> {
    let words = view.words();
    let tags: Vec<_> = words.in_each_language().map(|it| it.language().clone()).collect();
    let place = tags.iter().position(|tag| tag == words.language()).filter(|_| tags.len() > 1)?;
    let step = |way: Way| Choice::Act(Action::ChooseLanguage(way.from(place, tags.len())));
    Some(Item::stepper("Language", say!(words, "language"), words.language_name().to_owned(), step))
}

pub fn usual_options(view: &View) -> Chapter {
    let mut items: Vec<_> = options::usual(view).into_iter().map(|knob| row(knob, view)).collect();
    items.extend(language(view));
    if let [only] = options::rare(view)[..] {
        items.push(row(only, view));
    } else if !options::rare(view).is_empty() {
        let (about, choice) =
            (say!(view.words(), "more-options.about"), Choice::Open(Section::RareOptions));
        items.push(Item::entry(message!("More options"), about, "options", choice, view));
    }
    Chapter { title: say!(view.words(), "options"), items, blocks: Vec::new() }
}

pub fn rare_options(view: &View) -> Chapter {
    let items = options::rare(view).into_iter().map(|knob| row(knob, view)).collect();
    Chapter { title: say!(view.words(), "more-options"), items, blocks: Vec::new() }
}

pub fn details(view: &View) -> Chapter {
    let report = view.play().map(|play| play.ending_report(None, view.words())).unwrap_or_default();
    Chapter { title: report.headline, items: Vec::new(), blocks: report.details }
}
