//! The one menu over every game: where it is, and what its controls do.

mod draw;
mod help;
mod layout;
mod menu;
mod options;
mod records;

use std::sync::LazyLock;

use super::aid::AidKind;
use super::canvas::Grid;
use super::controls::Hand;
use super::{Cabinet, Mode, Pace};
use crate::gfx::Sheet;
use crate::input::{Direction, Key, Mouse, Pad};
use crate::screens::{Event, ScreenId, Spot, Target};
use layout::{Control, MENU_ROWS, OPTION_ROWS};
use options::Knob;
pub use options::{DEVICE_MINES, MANCALA, MINEFIELD, Row};

pub static ICONS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/cabinet/icons.txt")));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Menu,
    Options,
    Display,
    Records,
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Way {
    Previous,
    Next,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Action {
    /// To the menu, or from there to the game.
    Back,
    NewGame,
    Aid(AidKind),
    TakeBack,
    Watch,
    Open(Page),
    Shelf,
    Quit,
    Turn(Way),
    Adjust(Knob, Way),
}

#[derive(Clone, Copy)]
pub struct Overlay {
    page: Page,
    /// An entry of the menu, a row of options, or a leaf of text.
    selected: usize,
    /// A control acts when it is released, if that is where it was pressed.
    pressed: Option<Action>,
    /// The input that opened this page, whose controls Help gives first.
    hand: Hand,
}

impl Way {
    /// The neighbour of `place` in a ring of `count`.
    const fn from(self, place: usize, count: usize) -> usize {
        match self {
            Self::Previous => (place + count - 1) % count,
            Self::Next => (place + 1) % count,
        }
    }
}

impl Cabinet {
    pub(super) fn toggle_overlay(&mut self) {
        self.interrupt();
        self.notice = None;
        self.overlay = self.overlay.is_none().then_some(self.overlay_on(Page::Menu, 0));
    }

    fn overlay_on(&self, page: Page, selected: usize) -> Overlay {
        Overlay { page, selected, pressed: None, hand: self.lent.controls.hand }
    }

    pub(super) fn overlay_spots(&self) -> Vec<Spot> {
        let grid = Grid::panel(self.format());
        let controls = self.overlay.iter().flat_map(|overlay| self.lay_out(overlay).controls);
        controls
            .map(|control| Spot::new(Target::Label(control.label), grid.pixels(control.rect)))
            .collect()
    }

    pub(super) fn overlay_event(&mut self, event: Event) {
        let Some(mut overlay) = self.overlay else { return };
        let action = self.interpret(&mut overlay, event);
        self.overlay = Some(overlay);
        if let Some(action) = action {
            self.act(action, overlay);
        }
    }

    fn interpret(&self, overlay: &mut Overlay, event: Event) -> Option<Action> {
        let panel = self.lay_out(overlay);
        let grid = Grid::panel(self.format());
        let under = panel
            .controls
            .iter()
            .find(|control| grid.pixels(control.rect).contains(self.lent.pointer()));
        let chosen = panel.controls.iter().rfind(|control| control.place == Some(overlay.selected));
        let accept = chosen.map_or(Some(Action::Turn(Way::Next)), Control::offer);
        match event {
            Event::Key(stroke) if matches!(stroke.key, Key::Return | Key::Space) => accept,
            Event::Key(stroke) if matches!(stroke.key, Key::Escape | Key::Backspace) => {
                Some(Action::Back)
            }
            Event::Pad(Pad::A) => accept,
            Event::Pad(Pad::B) => Some(Action::Back),
            Event::Step(direction) => step(overlay, direction, panel.places, accept),
            Event::Motion | Event::Down(Mouse::Left) => {
                overlay.selected =
                    under.and_then(|control| control.place).unwrap_or(overlay.selected);
                if event != Event::Motion {
                    overlay.pressed = under.and_then(Control::offer);
                }
                None
            }
            Event::Up(Mouse::Left) => overlay
                .pressed
                .take()
                .filter(|&pressed| under.and_then(Control::offer) == Some(pressed)),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, overlay: Overlay) {
        let page = overlay.page;
        match action {
            Action::Back if page == Page::Menu => self.toggle_overlay(),
            Action::Back => {
                let came_from =
                    self.entries().iter().position(|entry| entry.action == Action::Open(page));
                self.overlay = Some(self.overlay_on(Page::Menu, came_from.unwrap_or(0)));
            }
            Action::NewGame => self.new_game(),
            Action::Aid(kind) => self.ask_for(kind),
            Action::TakeBack => self.take_back(),
            Action::Watch => {
                if let Some(Err(corrupt)) =
                    self.last_game.clone().map(|last| self.watch(last, Pace::Watched))
                {
                    self.tell(&format!("The last game cannot be shown: {corrupt}."));
                }
            }
            Action::Open(page) => self.overlay = Some(self.overlay_on(page, 0)),
            Action::Shelf if matches!(self.mode, Mode::Replay(_)) => self.close_replay(),
            Action::Shelf => self.open(self.way_to_shelf()),
            Action::Quit => self.quit(),
            Action::Turn(way) => {
                let panel = self.lay_out(&overlay);
                let per_leaf =
                    if matches!(page, Page::Options | Page::Display) { OPTION_ROWS } else { 1 };
                self.overlay = Some(Overlay {
                    selected: way.from(panel.leaf, panel.leaves) * per_leaf,
                    ..overlay
                });
            }
            Action::Adjust(knob, way) => self.adjust(knob, way),
        }
    }

    /// The main shelf, or the handheld's in a kiosk that keeps to the handheld.
    fn way_to_shelf(&self) -> ScreenId {
        if self.lent.kiosk && self.home == ScreenId::DeviceShelf {
            ScreenId::DeviceShelf
        } else {
            ScreenId::Shelf
        }
    }
}

/// Moves the selection among `places`, or gives what a sideways step does to the chosen row.
fn step(
    overlay: &mut Overlay,
    direction: Direction,
    places: usize,
    chosen: Option<Action>,
) -> Option<Action> {
    let way = if matches!(direction, Direction::Up | Direction::Left) {
        Way::Previous
    } else {
        Way::Next
    };
    let sideways = matches!(direction, Direction::Left | Direction::Right);
    match (overlay.page, chosen) {
        (_, Some(Action::Adjust(knob, _))) if sideways => return Some(Action::Adjust(knob, way)),
        (Page::Menu, _) if sideways => {
            let across = (overlay.selected + MENU_ROWS) % (2 * MENU_ROWS);
            overlay.selected = if across < places { across } else { overlay.selected };
        }
        _ => overlay.selected = way.from(overlay.selected, places),
    }
    None
}
