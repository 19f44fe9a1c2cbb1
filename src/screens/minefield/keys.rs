//! The keyboard and the controller, which the 1993 game knew only for two shortcuts.

use super::game_menu::GAME_MENU;
use super::game_window::{NEW, SHOW};
use super::{Front, MineField};
use crate::input::{Direction, Key, Pad, Stroke};
use crate::mines::Square;
use crate::screens::{Context, Event, Request};

/// What a key or a controller's button asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Step(Direction),
    Accept,
    Back,
    Mark,
    Menu,
    NextGadget,
    PreviousGadget,
    Digit(u8),
    Erase,
    Shortcut(char),
}

impl Intent {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Step(direction) => Some(Self::Step(direction)),
            Event::Key(stroke) => Self::of_key(stroke),
            Event::Choose => Some(Self::Accept),
            Event::Back => Some(Self::Back),
            Event::Flag => Some(Self::Mark),
            Event::Pad(Pad::LeftShoulder) => Some(Self::Menu),
            Event::Pad(Pad::RightShoulder) => Some(Self::NextGadget),
            _ => None,
        }
    }

    fn of_key(stroke: Stroke) -> Option<Self> {
        // Alt+Tab and its like are the desktop's.
        if stroke.alt {
            return None;
        }
        Some(match (stroke.digit(), stroke.key) {
            (Some(digit), _) => Self::Digit(digit),
            (_, Key::Char('f')) => Self::Mark,
            (_, Key::Char('m') | Key::F(10)) => Self::Menu,
            (_, Key::Tab) if stroke.shift => Self::PreviousGadget,
            (_, Key::Tab) => Self::NextGadget,
            (_, Key::Backspace | Key::Delete) => Self::Erase,
            (_, Key::Char(letter)) => Self::Shortcut(letter),
            _ => return None,
        })
    }
}

/// What the keys act on in the MineField window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The cursor, which is not shown until a key or the pointer has been used.
    Unset,
    Pointer,
    Cursor,
    Button(&'static str),
}

impl MineField {
    pub(super) fn carry_out(
        &mut self,
        intent: Intent,
        context: &Context,
        requests: &mut Vec<Request>,
    ) {
        match (&mut self.front, intent) {
            (Some(_), Intent::Back)
            | (Some(Front::About(_)), Intent::Accept)
            | (Some(Front::Menu(_)), Intent::Menu) => self.bring_up(None),
            (Some(Front::Custom(custom)), _) => {
                if let Some(answer) = custom.carry_out(intent, context.now) {
                    self.activate(answer, context, requests);
                }
            }
            (Some(Front::Menu(_)) | None, Intent::Shortcut(letter)) => {
                if let Some(command) = GAME_MENU.shortcut(letter) {
                    self.obey(command, context, requests);
                }
            }
            (Some(Front::Menu(menu)), Intent::Step(Direction::Up) | Intent::PreviousGadget) => {
                menu.step(-1)
            }
            (Some(Front::Menu(menu)), Intent::Step(Direction::Down) | Intent::NextGadget) => {
                menu.step(1)
            }
            (Some(Front::Menu(menu)), Intent::Accept) => {
                if let Some(command) = menu.highlighted() {
                    self.obey(command, context, requests);
                }
            }
            (Some(_), _) => {}
            (None, _) => self.carry_out_in_window(intent, context, requests),
        }
    }

    fn carry_out_in_window(
        &mut self,
        intent: Intent,
        context: &Context,
        requests: &mut Vec<Request>,
    ) {
        match (intent, self.aim) {
            (Intent::Back | Intent::Step(Direction::Down), Aim::Button(_))
            | (Intent::NextGadget, Aim::Button(SHOW))
            | (Intent::PreviousGadget, Aim::Button(NEW)) => self.aim = Aim::Cursor,
            (Intent::Step(Direction::Right) | Intent::NextGadget, Aim::Button(_)) => {
                self.aim = Aim::Button(SHOW)
            }
            (Intent::Step(Direction::Left) | Intent::PreviousGadget, Aim::Button(_))
            | (Intent::NextGadget, _) => self.aim = Aim::Button(NEW),
            (Intent::PreviousGadget, _) => self.aim = Aim::Button(SHOW),
            (Intent::Accept, Aim::Button(label)) => {
                self.aim = Aim::Cursor;
                self.activate(label, context, requests);
            }
            (Intent::Step(_) | Intent::Mark, Aim::Button(_)) => {}
            (Intent::Step(direction), _) => self.move_cursor(direction),
            (Intent::Accept, _) => {
                if let Some(square) = self.take_aim(context) {
                    self.play.dig_or_chord(square, context.now);
                }
            }
            (Intent::Mark, _) => {
                if let Some(square) = self.take_aim(context) {
                    self.play.cycle_mark(square, context.settings.marks, context.now);
                }
            }
            (Intent::Back, _) => requests.push(Request::OpenMenu),
            (Intent::Menu, _) => self.drop_menu(context),
            (Intent::Digit(_) | Intent::Erase | Intent::Shortcut(_), _) => {}
        }
    }

    pub(super) fn beside_cursor(&self, direction: Direction) -> Option<Square> {
        let (Square { col, row }, step) = (self.cursor, direction.step());
        let next = Square::new(
            col.checked_add_signed(step.x as i8)?,
            row.checked_add_signed(step.y as i8)?,
        );
        self.play.field().size().contains(next).then_some(next)
    }

    /// The cursor stops at the field's edges.
    fn move_cursor(&mut self, direction: Direction) {
        self.cursor = self.beside_cursor(direction).unwrap_or(self.cursor);
        self.aim = Aim::Cursor;
    }

    /// The square that a key acts on: none while the pointer is in use and off the field.
    fn take_aim(&mut self, context: &Context) -> Option<Square> {
        if self.aim == Aim::Pointer && !context.steered {
            return self.game_window().square_at(context.pointer);
        }
        self.aim = Aim::Cursor;
        Some(self.cursor)
    }
}
