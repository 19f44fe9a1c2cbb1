//! The one menu over every game: where it is, and what its controls do.

mod draw;
mod entries;
mod help;
mod layout;

use crate::cabinet::controls::Device;
use crate::cabinet::games::{GameCommand, Role};
use crate::cabinet::layer::{Action, Command, Commands, Flow, Layer, Notification};
use crate::cabinet::options::{Knob, Way};
use crate::cabinet::view::{Status, View};
use crate::cabinet::widgets::Grid;
use crate::gfx::Frame;
use crate::input::{Direction, Key, Mouse, Pad};
use crate::play::Settings;
use crate::screens::{Event, Spot, Target};
use layout::{Control, MENU_ROWS, OPTION_ROWS, Panel};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Section {
    Main,
    Options,
    Display,
    Records,
    Help,
}

/// What using a control does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choice {
    /// To the first page, or from there to the game.
    Back,
    Open(Section),
    Turn(Way),
    Adjust(Knob, Way),
    Act(Action),
}

#[derive(Default)]
pub struct Menu {
    open: Option<Open>,
    /// What there is to say of the game that has just ended.
    verdict: Option<String>,
}

#[derive(Clone, Copy)]
struct Open {
    section: Section,
    /// An entry, a row of options, or a page of text.
    selected: usize,
    /// A control acts when it is released, if that is where it was pressed.
    pressed: Option<Choice>,
    /// The input that opened this section, whose controls Help gives first.
    device: Device,
}

impl Open {
    fn on(section: Section, selected: usize, view: &View) -> Self {
        Self { section, selected, pressed: None, device: view.shared.controls.device() }
    }

    fn interpret(&mut self, event: Event, panel: &Panel, view: &View) -> Option<Choice> {
        let (grid, pointer) = (Grid::panel(view.format()), view.context().pointer);
        let under =
            panel.controls.iter().find(|control| grid.pixels(control.rect).contains(pointer));
        let chosen = panel.controls.iter().rfind(|control| control.place == Some(self.selected));
        let accept = chosen.map_or(Some(Choice::Turn(Way::Next)), Control::offer);
        match event {
            Event::Key(stroke) if matches!(stroke.key, Key::Return | Key::Space) => accept,
            Event::Key(stroke) if matches!(stroke.key, Key::Escape | Key::Backspace) => {
                Some(Choice::Back)
            }
            Event::Pad(Pad::A) => accept,
            Event::Pad(Pad::B) => Some(Choice::Back),
            Event::Step(direction) => self.step(direction, panel.places, accept),
            Event::Motion | Event::Down(Mouse::Left) => {
                self.selected = under.and_then(|control| control.place).unwrap_or(self.selected);
                if event != Event::Motion {
                    self.pressed = under.and_then(Control::offer);
                }
                None
            }
            Event::Up(Mouse::Left) => self
                .pressed
                .take()
                .filter(|&pressed| under.and_then(Control::offer) == Some(pressed)),
            _ => None,
        }
    }

    /// Moves the selection among `places`, or gives what a sideways step does to the chosen row.
    fn step(
        &mut self,
        direction: Direction,
        places: usize,
        chosen: Option<Choice>,
    ) -> Option<Choice> {
        let way = if matches!(direction, Direction::Up | Direction::Left) {
            Way::Previous
        } else {
            Way::Next
        };
        let sideways = matches!(direction, Direction::Left | Direction::Right);
        match (self.section, chosen) {
            (_, Some(Choice::Adjust(knob, _))) if sideways => {
                return Some(Choice::Adjust(knob, way));
            }
            (Section::Main, _) if sideways => {
                let across = (self.selected + MENU_ROWS) % (2 * MENU_ROWS);
                self.selected = if across < places { across } else { self.selected };
            }
            _ => self.selected = way.from(self.selected, places),
        }
        None
    }

    fn choose(&mut self, choice: Choice, panel: &Panel, view: &View, out: &mut Commands) {
        match choice {
            Choice::Back if self.section == Section::Main => out.push(Action::Menu),
            Choice::Back => {
                let came_from = |entry: &entries::Entry| entry.choice == Choice::Open(self.section);
                let place = entries::entries(view).iter().position(came_from);
                *self = Self::on(Section::Main, place.unwrap_or(0), view);
            }
            Choice::Open(section) => *self = Self::on(section, 0, view),
            Choice::Turn(way) => {
                let has_rows = matches!(self.section, Section::Options | Section::Display);
                let per_page = if has_rows { OPTION_ROWS } else { 1 };
                self.selected = way.from(panel.page, panel.pages) * per_page;
            }
            Choice::Adjust(knob, way) => {
                out.0.extend(
                    knob.stepped(&view.shared.settings, way).into_iter().map(Command::Change),
                );
                if self.section == Section::Options {
                    out.push(GameCommand::ApplyOptions);
                }
            }
            Choice::Act(action) => out.push(action),
        }
    }
}

impl Menu {
    fn panel(&self, view: &View) -> Option<Panel> {
        Some(layout::lay_out(self.open.as_ref()?, self.verdict.as_deref(), view))
    }
}

impl Layer for Menu {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.menu_open = self.open.is_some();
        status.paused |= status.menu_open;
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let (Some(panel), Some(open)) = (self.panel(view), &mut self.open) else {
            return Flow::Pass;
        };
        if let Some(choice) = open.interpret(event, &panel, view) {
            open.choose(choice, &panel, view, out);
        }
        Flow::Taken
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match action {
            Action::Menu => {
                self.open = self.open.is_none().then(|| Open::on(Section::Main, 0, view));
                out.push(Command::Interrupt);
                out.push(Notification::Hush);
            }
            // What acts on the game closes the menu, so that it can be seen.
            Action::NewGame | Action::Hint | Action::Odds | Action::TakeBack
                if view.play().is_some() && view.role() == Role::Player =>
            {
                self.open = None;
            }
            _ => {}
        }
        Flow::Pass
    }

    fn notify(&mut self, notification: &Notification, _: &View, _: &mut Commands) {
        match notification {
            Notification::Judged(text) => self.verdict = Some(text.clone()),
            Notification::Opened { .. } => *self = Self::default(),
            _ if notification.changes_board() => self.verdict = None,
            _ => {}
        }
    }

    fn spots(&self, view: &View) -> Vec<Spot> {
        let Some(panel) = self.panel(view) else { return Vec::new() };
        let grid = Grid::panel(view.format());
        let spot =
            |control: &Control| Spot::new(Target::Label(control.label), grid.pixels(control.rect));
        panel
            .controls
            .iter()
            .map(spot)
            .chain([Spot::new(Target::Cover, view.format().bounds())])
            .collect()
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        if let (Some(panel), Some(open)) = (self.panel(view), &self.open) {
            draw::draw(frame, &panel, open, view.listing().title);
        }
    }
}
