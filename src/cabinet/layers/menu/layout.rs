//! Where everything on a page of the menu goes, in 240x135 dots.

use super::entries::{Entry, entries};
use super::{Choice, Open, Section, help};
use crate::cabinet::listing::listing;
use crate::cabinet::options::{self, Row, Way};
use crate::cabinet::view::View;
use crate::cabinet::widgets::{Line, Page};
use crate::gfx::Rect;
use crate::play::{Game, Settings};
use crate::screens::ScreenId;

pub const PANEL: Rect = Rect::new(0, 0, 240, 135);
pub const HEADER: Rect = Rect::new(0, 0, 240, 17);
pub const BODY: Rect = Rect::new(5, 20, 230, 112);
pub const FOOTER: Rect = Rect::new(1, 112, 238, 22);
pub const FOOTER_LINES: usize = 2;
/// In characters.
pub const TEXT_WIDTH: usize = 38;

pub const MENU_ROWS: usize = 6;
const MENU_PITCH: i32 = 15;
pub const OPTION_ROWS: usize = 6;
/// The part of a row that shows its value, between two arrows.
pub const VALUE_WIDTH: i32 = 132;
pub const ARROW_WIDTH: i32 = 17;
const HEADER_BUTTON: Rect = Rect::new(1, 1, 20, 15);
pub const PAGE_COUNT: Rect = Rect::new(187, 1, 32, 15);

pub enum Look {
    Entry {
        icon: &'static str,
    },
    Row {
        value: String,
    },
    /// Drawn as a part of its row.
    RowArrow,
    Button {
        icon: &'static str,
    },
}

pub struct Control {
    pub label: &'static str,
    pub rect: Rect,
    pub look: Look,
    pub choice: Choice,
    pub enabled: bool,
    /// The value of [`Open::selected`] that selects it.
    pub place: Option<usize>,
}

impl Control {
    /// What using it does, unless it is greyed.
    pub fn offer(&self) -> Option<Choice> {
        self.enabled.then_some(self.choice)
    }

    fn button(label: &'static str, icon: &'static str, x: i32, choice: Choice) -> Self {
        Self {
            label,
            rect: Rect { x, ..HEADER_BUTTON },
            look: Look::Button { icon },
            choice,
            enabled: true,
            place: None,
        }
    }
}

/// What the menu shows just now.
#[derive(Default)]
pub struct Panel {
    pub title: String,
    /// Front to back.
    pub controls: Vec<Control>,
    pub lines: Vec<Line>,
    pub footer: Option<String>,
    /// How many values [`Open::selected`] can take.
    pub places: usize,
    pub page: usize,
    pub pages: usize,
}

pub fn lay_out(open: &Open, verdict: Option<&str>, view: &View) -> Panel {
    let (selected, settings) = (open.selected, &view.shared.settings);
    let mut panel = match open.section {
        Section::Main => return main_panel(&entries(view), selected, verdict),
        Section::Options => rows_panel("Options", view.listing().options, selected, settings),
        Section::Display => {
            let machine = if view.shared.kiosk { &[] } else { options::MACHINE };
            let rows = [options::SIGHT_AND_SOUND, machine].concat();
            rows_panel("Display and sound", &rows, selected, settings)
        }
        Section::Records => text_panel(record_pages(view), selected),
        Section::Help => text_panel(help::passages_for(view.listing().help, open.device), selected),
    };
    panel.controls.push(Control::button("Back", "undo", HEADER_BUTTON.x, Choice::Back));
    if panel.pages > 1 {
        let (left, right) = (PAGE_COUNT.x - HEADER_BUTTON.w, PAGE_COUNT.right());
        panel.controls.push(Control::button(
            "Previous page",
            "left",
            left,
            Choice::Turn(Way::Previous),
        ));
        panel.controls.push(Control::button("Next page", "right", right, Choice::Turn(Way::Next)));
    }
    panel
}

/// The first entry's footer is where the last game's verdict shows.
fn main_panel(entries: &[Entry], selected: usize, verdict: Option<&str>) -> Panel {
    let width = if entries.len() > MENU_ROWS { BODY.w / 2 } else { BODY.w };
    let control = |(place, entry): (usize, &Entry)| Control {
        label: entry.label,
        rect: Rect {
            x: BODY.x + (place / MENU_ROWS) as i32 * width,
            w: width,
            ..row_rect(place % MENU_ROWS)
        },
        look: Look::Entry { icon: entry.icon },
        choice: entry.choice,
        enabled: entry.enabled,
        place: Some(place),
    };
    let verdict = verdict.filter(|_| selected == 0);
    Panel {
        title: "PITHEAD".to_owned(),
        controls: entries.iter().enumerate().map(control).collect(),
        footer: verdict.or(entries.get(selected).map(|entry| entry.about)).map(str::to_owned),
        places: entries.len(),
        pages: 1,
        ..Panel::default()
    }
}

fn rows_panel(title: &str, rows: &[Row], selected: usize, settings: &Settings) -> Panel {
    let page = selected / OPTION_ROWS;
    let controls = |(place, row): (usize, &Row)| {
        let rect = row_rect(place % OPTION_ROWS);
        let control = |label, rect, look, way| Control {
            label,
            rect,
            look,
            choice: Choice::Adjust(row.knob, way),
            enabled: true,
            place: Some(place),
        };
        let arrow = Rect { x: rect.right() - VALUE_WIDTH, w: ARROW_WIDTH, ..rect };
        let value = row.knob.value(settings);
        [
            control("Previous value", arrow, Look::RowArrow, Way::Previous),
            control(row.label, rect, Look::Row { value }, Way::Next),
        ]
    };
    Panel {
        title: title.to_owned(),
        controls: rows
            .iter()
            .enumerate()
            .skip(page * OPTION_ROWS)
            .take(OPTION_ROWS)
            .flat_map(controls)
            .collect(),
        footer: rows.get(selected).map(|row| row.about.to_owned()),
        places: rows.len(),
        page,
        pages: rows.len().div_ceil(OPTION_ROWS),
        ..Panel::default()
    }
}

/// This game's come first.
fn record_pages(view: &View) -> Vec<Page> {
    let mut games: Vec<_> = Game::ALL.iter().map(|&game| listing(ScreenId::Game(game))).collect();
    games.sort_by_key(|game| game.title != view.listing().title);
    let mut titles = Vec::new();
    games.retain(|game| {
        !titles.contains(&game.title) && {
            titles.push(game.title);
            true
        }
    });
    let (records, settings) = (&view.shared.records, &view.shared.settings);
    let pages = games.iter().filter_map(|game| {
        Some(game.records?(&format!("{} records", game.title), records, settings))
    });
    pages.flatten().collect()
}

fn row_rect(row: usize) -> Rect {
    Rect { y: BODY.y + row as i32 * MENU_PITCH, h: MENU_PITCH, ..BODY }
}

fn text_panel(mut pages: Vec<impl Into<Page>>, selected: usize) -> Panel {
    let (count, page) = (pages.len(), selected.min(pages.len() - 1));
    let Page { title, lines } = pages.swap_remove(page).into();
    Panel { title, lines, places: count, page, pages: count, ..Panel::default() }
}
