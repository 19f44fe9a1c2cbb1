//! Where everything on a page of the overlay goes, in 240x135 dots.

use super::menu::Entry;
use super::options::Row;
use super::{Action, Overlay, Page, Way};
use crate::cabinet::Cabinet;
use crate::gfx::Rect;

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
pub const LEAF_COUNT: Rect = Rect::new(187, 1, 32, 15);

/// One line of a leaf of text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line {
    Text(String),
    Faint(String),
    /// A term that stands out, and what it means from a column on.
    Term(String, String),
    /// A row of a small board. A box whose text starts with `*` is marked.
    Boxes(Vec<String>),
}

pub struct Leaf {
    pub title: String,
    pub lines: Vec<Line>,
}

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
    pub action: Action,
    pub enabled: bool,
    /// The value of [`Overlay::selected`] that selects it.
    pub place: Option<usize>,
}

impl Control {
    /// What using it does, unless it is greyed.
    pub fn offer(&self) -> Option<Action> {
        self.enabled.then_some(self.action)
    }

    fn button(label: &'static str, icon: &'static str, x: i32, action: Action) -> Self {
        Self {
            label,
            rect: Rect { x, ..HEADER_BUTTON },
            look: Look::Button { icon },
            action,
            enabled: true,
            place: None,
        }
    }
}

/// What the overlay shows just now.
#[derive(Default)]
pub struct Panel {
    pub title: String,
    /// Front to back.
    pub controls: Vec<Control>,
    pub lines: Vec<Line>,
    pub footer: Option<String>,
    /// How many values [`Overlay::selected`] can take.
    pub places: usize,
    pub leaf: usize,
    pub leaves: usize,
}

impl Cabinet {
    pub(super) fn lay_out(&self, overlay: &Overlay) -> Panel {
        let selected = overlay.selected;
        let mut panel = match overlay.page {
            Page::Menu => return self.menu_panel(&self.entries(), selected),
            Page::Options => self.rows_panel("Options", &self.rows(overlay.page), selected),
            Page::Display => {
                self.rows_panel("Display and sound", &self.rows(overlay.page), selected)
            }
            Page::Records => text_panel(self.record_leaves(), selected),
            Page::Help => text_panel(self.help_leaves(overlay.hand), selected),
        };
        panel.controls.push(Control::button("Back", "undo", HEADER_BUTTON.x, Action::Back));
        if panel.leaves > 1 {
            let (left, right) = (LEAF_COUNT.x - HEADER_BUTTON.w, LEAF_COUNT.right());
            panel.controls.push(Control::button(
                "Previous page",
                "left",
                left,
                Action::Turn(Way::Previous),
            ));
            panel.controls.push(Control::button(
                "Next page",
                "right",
                right,
                Action::Turn(Way::Next),
            ));
        }
        panel
    }

    /// The first entry's footer is where the last game's verdict shows.
    fn menu_panel(&self, entries: &[Entry], selected: usize) -> Panel {
        let width = if entries.len() > MENU_ROWS { BODY.w / 2 } else { BODY.w };
        let control = |(place, entry): (usize, &Entry)| Control {
            label: entry.label,
            rect: Rect {
                x: BODY.x + (place / MENU_ROWS) as i32 * width,
                w: width,
                ..row_rect(place % MENU_ROWS)
            },
            look: Look::Entry { icon: entry.icon },
            action: entry.action,
            enabled: entry.enabled,
            place: Some(place),
        };
        let verdict =
            self.verdict.as_ref().and_then(|verdict| verdict.text()).filter(|_| selected == 0);
        Panel {
            title: "PITHEAD".to_owned(),
            controls: entries.iter().enumerate().map(control).collect(),
            footer: verdict.or(entries.get(selected).map(|entry| entry.about)).map(str::to_owned),
            places: entries.len(),
            leaves: 1,
            ..Panel::default()
        }
    }

    fn rows_panel(&self, title: &str, rows: &[Row], selected: usize) -> Panel {
        let leaf = selected / OPTION_ROWS;
        let controls = |(place, row): (usize, &Row)| {
            let rect = row_rect(place % OPTION_ROWS);
            let control = |label, rect, look, way| Control {
                label,
                rect,
                look,
                action: Action::Adjust(row.knob, way),
                enabled: true,
                place: Some(place),
            };
            let arrow = Rect { x: rect.right() - VALUE_WIDTH, w: ARROW_WIDTH, ..rect };
            let value = row.knob.value(&self.lent.settings);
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
                .skip(leaf * OPTION_ROWS)
                .take(OPTION_ROWS)
                .flat_map(controls)
                .collect(),
            footer: rows.get(selected).map(|row| row.about.to_owned()),
            places: rows.len(),
            leaf,
            leaves: rows.len().div_ceil(OPTION_ROWS),
            ..Panel::default()
        }
    }
}

fn row_rect(row: usize) -> Rect {
    Rect { y: BODY.y + row as i32 * MENU_PITCH, h: MENU_PITCH, ..BODY }
}

fn text_panel(mut leaves: Vec<impl Into<Leaf>>, selected: usize) -> Panel {
    let (count, leaf) = (leaves.len(), selected.min(leaves.len() - 1));
    let Leaf { title, lines } = leaves.swap_remove(leaf).into();
    Panel { title, lines, places: count, leaf, leaves: count, ..Panel::default() }
}
