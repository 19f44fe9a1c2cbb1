//! The picture: the Workbench, the game's window, and whatever is open in front of it.

use std::sync::LazyLock;

use super::ending::Ending;
use super::game_window::{GameWindow, TITLE};
use super::intuition::{BEVEL, FILL, Look, Painter, Relief, SCREEN_TITLE};
use super::keys::Aim;
use super::mouse::Hold;
use super::squares::Squares;
use super::{Front, MineField, about, grip};
use crate::gfx::{Font, Frame, Point, Rect};
use crate::mines::Move;
use crate::screens::Context;
use crate::settings::Workbench;
use crate::widgets::Target;

/// A counter's figure, with the gap that follows it.
const FIGURE: Point = Point::new(8, 8);

static FIGURES: LazyLock<Font> = LazyLock::new(|| {
    Font::from_sheet(include_str!("../../../assets/minefield/counter.txt"), FIGURE.x)
});

impl MineField {
    fn painter<'a>(&self, frame: &'a mut Frame, context: &Context) -> Painter<'a> {
        let held = self.hold.as_ref().and_then(Hold::gadget);
        Painter {
            frame,
            look: Look::of(context.settings.workbench),
            pressed: held
                .filter(|gadget| gadget.rect.contains(context.pointer))
                .map(|gadget| gadget.target),
            focused: self.focused(context).filter(|_| context.active),
        }
    }

    pub(super) fn paint(&self, frame: &mut Frame, context: &Context) {
        let painter = &mut self.painter(frame, context);
        let ending = Ending::of(&self.play, context.settings.motion);
        // The screen bar shows the active window's choice of title.
        let title = ending.filter(|_| context.active).map_or(SCREEN_TITLE, Ending::screen_title);
        painter.workbench(title);
        if ending.is_some_and(|ending| context.active && ending.flashes_screen(context.now)) {
            painter.flash();
        }
        for disk in self.disks(painter.look) {
            disk.draw(painter, self.selected == Some(disk));
        }
        self.draw_window(painter, ending, context);
    }

    pub(super) fn paint_front(&self, frame: &mut Frame, context: &Context) {
        let painter = &mut self.painter(frame, context);
        if let Some(requester) = self.requester() {
            requester.draw(painter, context.active);
        }
        match &self.front {
            Some(Front::Menu(menu)) => {
                menu.draw(painter, |command| {
                    command.is_checked(self.play.level(), context.settings)
                });
            }
            Some(Front::About(requester)) => about::draw(painter, requester.body()),
            Some(Front::Custom(custom)) => custom.draw(painter),
            None => {}
        }
        if let Some(Hold::TitleBar(drag)) = &self.hold {
            drag.draw(painter, context.pointer);
        }
    }

    fn focused(&self, context: &Context) -> Option<Target> {
        match (&self.front, self.aim) {
            (Some(Front::Custom(custom)), _) => Some(custom.focused()),
            (None, Aim::Button(label)) => Some(Target::Label(label)),
            (None, Aim::Cursor) => Some(Target::Square(self.cursor)),
            (None, Aim::Unset | Aim::Pointer) if context.steered => {
                Some(Target::Square(self.cursor))
            }
            _ => None,
        }
    }

    fn draw_window(&self, painter: &mut Painter, ending: Option<Ending>, context: &Context) {
        let (layout, field) = (self.game_window(), self.play.field());
        let title = ending.map_or(TITLE, Ending::window_title);
        layout.window.draw(painter, title, context.active && self.requester().is_none());
        draw_counter(painter, layout.mine_counter(), &format!("{:03}", field.mines_left()));
        draw_counter(painter, layout.timer(), &format!("{:03}", self.seconds(context.now)));
        if ending.is_some_and(|ending| ending.lights_timer(context.now)) {
            painter.complement(layout.timer().inset(BEVEL.x, BEVEL.y));
        }
        layout.buttons().into_iter().for_each(|button| painter.button(button));
        painter.bevel(layout.field.inset(-BEVEL.x, -BEVEL.y), Relief::Recessed);
        let pictures = Squares::of(context.settings);
        let armed = self.armed_move(layout, context);
        for square in field.size().squares() {
            let pressed = armed.is_some_and(|step| grip::presses(step, square));
            let picture = pictures.picture(field.face(square), pressed);
            painter.frame.blit(picture, layout.square(square).origin());
        }
        if let Some(Target::Square(square)) = painter.focused {
            let cursor = pictures.cursor();
            painter.frame.blit(
                cursor,
                layout.square(square).centred(cursor.width(), cursor.height()).origin(),
            );
        }
    }

    /// The move that releasing the mouse here would make.
    fn armed_move(&self, layout: GameWindow, context: &Context) -> Option<Move> {
        match &self.hold {
            Some(Hold::Field(grip)) if !self.play.is_over() => {
                grip.move_at(layout.square_at(context.pointer)?, self.play.field(), context)
            }
            _ => None,
        }
    }
}

fn draw_counter(painter: &mut Painter, rect: Rect, figures: &str) {
    let lit = match painter.look.release {
        Workbench::Three => painter.look.white,
        Workbench::OneThree => FILL,
    };
    painter.frame.fill(rect, painter.look.black);
    painter.bevel(rect, Relief::Recessed);
    let line = rect.centred(FIGURES.width(figures), FIGURE.y);
    FIGURES.draw(painter.frame, line.origin(), figures, lit);
}
