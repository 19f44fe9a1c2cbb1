//! The pointer: a press takes hold of something, which then has the mouse until it is released.

use super::custom::Stepper;
use super::game_menu::GAME_MENU;
use super::grip::Grip;
use super::intuition::{Disk, Drag, Menu, Reply, SCREEN_TITLE, Window};
use super::keys::Aim;
use super::{Front, MineField};
use crate::gfx::Rect;
use crate::input::{Button, Mouse};
use crate::screens::{Context, Request, Screen};
use crate::time::{FIRST_REPEAT, NEXT_REPEAT, Ticks};
use crate::widgets::{Spot, Target, spot_at};

pub enum Hold {
    Field(Grip),
    /// Acts when it is released, if the pointer is still on it.
    Button {
        label: &'static str,
        rect: Rect,
    },
    /// Acts at once, and again whenever it is `due`.
    Stepper {
        stepper: Stepper,
        rect: Rect,
        due: Ticks,
    },
    TitleBar(Drag),
}

impl Hold {
    pub const fn due(&self) -> Option<Ticks> {
        match self {
            Self::Stepper { due, .. } => Some(*due),
            _ => None,
        }
    }

    /// The gadget that this holds down, whether or not the pointer is still on it.
    pub const fn gadget(&self) -> Option<Spot> {
        match *self {
            Self::Button { label, rect }
            | Self::Stepper { stepper: Stepper { label, .. }, rect, .. } => {
                Some(Spot::new(Target::Label(label), rect))
            }
            Self::Field(_) | Self::TitleBar(_) => None,
        }
    }
}

/// Intuition's gadgets and menus know only a mouse, so a finger works them as its left button does.
pub const fn as_mouse(button: Button) -> Mouse {
    match button {
        Button::Mouse(mouse) => mouse,
        Button::Finger => Mouse::Left,
    }
}

impl MineField {
    pub(super) fn follow_pointer(&mut self, context: &Context) {
        if let Some(Front::Menu(menu)) = &mut self.front {
            menu.follow(context.pointer);
        }
        self.aim = Aim::Pointer;
        self.cursor = self.game_window().square_at(context.pointer).unwrap_or(self.cursor);
    }

    pub(super) fn press(&mut self, button: Mouse, context: &Context, requests: &mut Vec<Request>) {
        let under = self.game_window().square_at(context.pointer);
        match (&mut self.hold, &mut self.front, button) {
            (Some(Hold::Field(grip)), ..) => grip.press(button, under, &mut self.play, context),
            // As in Intuition, the right button calls off a drag or a pressed gadget.
            (Some(_), _, Mouse::Right) => self.hold = None,
            (Some(_), ..) => {}
            (None, Some(Front::Menu(menu)), _) => menu.follow(context.pointer),
            (None, None, _) if under.is_some() => {
                let mut grip = Grip::default();
                grip.press(button, under, &mut self.play, context);
                self.hold = Some(Hold::Field(grip));
            }
            (None, None, Mouse::Right) => self.open_menu(button, context),
            (None, _, Mouse::Left) => self.select(context, requests),
            (None, _, Mouse::Middle | Mouse::Right) => {}
        }
    }

    pub(super) fn release(
        &mut self,
        button: Mouse,
        context: &Context,
        requests: &mut Vec<Request>,
    ) {
        if let Some(Front::Menu(menu)) = &mut self.front {
            match menu.release(button, context.pointer) {
                Reply::Picked(command) => self.obey(command, context, requests),
                Reply::Dismissed => self.bring_up(None),
                Reply::StillOpen => {}
            }
            return;
        }
        let under = self.game_window().square_at(context.pointer);
        match (self.hold.take(), button) {
            (Some(Hold::Field(mut grip)), _) => {
                grip.release(button, under, &mut self.play, context);
                self.hold = (!grip.is_over()).then_some(Hold::Field(grip));
            }
            (Some(Hold::Button { label, rect }), Mouse::Left) if rect.contains(context.pointer) => {
                self.activate(label, context, requests);
            }
            (Some(Hold::TitleBar(drag)), Mouse::Left) => {
                self.place(drag.dropped_at(context.pointer))
            }
            (_, Mouse::Left) => {}
            (hold, Mouse::Middle | Mouse::Right) => self.hold = hold,
        }
    }

    pub(super) fn repeat_stepper(&mut self, context: &Context) {
        if let Some(Hold::Stepper { stepper, rect, due }) = &mut self.hold
            && let Some(Front::Custom(custom)) = &mut self.front
            && *due <= context.now
        {
            *due = context.now + NEXT_REPEAT;
            if rect.contains(context.pointer) {
                custom.step(*stepper, context.now);
            }
        }
    }

    /// The left button, anywhere but in the field or the menu.
    fn select(&mut self, context: &Context, requests: &mut Vec<Request>) {
        let window =
            self.requester().map_or(self.game_window().window, |requester| requester.window);
        let enlarged = context.closeup && self.front.is_none();
        let Some(Spot { target, rect }) = spot_at(&self.targets(context), context.pointer) else {
            return;
        };
        match target {
            Target::Label(SCREEN_TITLE) => self.open_menu(Mouse::Left, context),
            Target::Label(label) if label == window.title && !enlarged => {
                let drag = Drag::new(window, context.pointer);
                self.hold = (!context.kiosk).then_some(Hold::TitleBar(drag));
            }
            Target::Label(label) if Disk::named(label).is_some() => {
                self.selected = Disk::named(label);
            }
            Target::Label(label) => self.hold = self.press_gadget(label, rect, context.now),
            Target::Backdrop if !enlarged => {
                self.selected = None;
                requests.extend((!context.kiosk).then_some(Request::Deactivate));
            }
            _ => {}
        }
    }

    fn press_gadget(&mut self, label: &'static str, rect: Rect, now: Ticks) -> Option<Hold> {
        if let Some(Front::Custom(custom)) = &mut self.front {
            if let Some(stepper) = Stepper::labelled(label) {
                custom.step(stepper, now);
                return Some(Hold::Stepper { stepper, rect, due: now + FIRST_REPEAT });
            }
            if custom.focus_entry(label) {
                return None;
            }
        }
        Some(Hold::Button { label, rect })
    }

    fn open_menu(&mut self, button: Mouse, context: &Context) {
        let menu = Menu::by_button(&GAME_MENU, context.settings.workbench, button, context.pointer);
        self.bring_up(Some(Front::Menu(menu)));
    }

    /// Puts the frontmost window where it was dropped.
    fn place(&mut self, window: Window) {
        let before = self.game_window().window;
        match &mut self.front {
            Some(Front::About(requester)) => requester.window = window,
            Some(Front::Custom(custom)) => custom.requester.window = window,
            // A mere click on the title leaves the window centred for the next level.
            _ if window == before => {}
            _ => self.corner = Some(window.rect.origin()),
        }
    }
}
