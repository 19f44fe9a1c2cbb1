//! The picture: the Workbench, the game's window, and whatever is open in front of it.

use std::sync::LazyLock;

use super::game_window::GameWindow;
use super::intuition::{BEVEL, FILL, Look, Painter, Relief};
use super::keys::Aim;
use super::mouse::Hold;
use super::{Front, MineField, about, grip};
use crate::gfx::{Font, Frame, Point, Rect, Sheet};
use crate::mines::{Face, Mark, Move};
use crate::play::Workbench;
use crate::screens::{Context, Target};

/// A counter's figure, with the gap that follows it.
const FIGURE: Point = Point::new(8, 8);

static FIGURES: LazyLock<Font> = LazyLock::new(|| {
    Font::from_sheet(include_str!("../../../assets/minefield/counter.txt"), FIGURE.x)
});
static SQUARES_3: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/minefield/squares-3.txt")));
static SQUARES_1_3: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/minefield/squares-1.3.txt")));

impl MineField {
    fn painter<'a>(&self, frame: &'a mut Frame, context: &Context) -> Painter<'a> {
        let held = self.hold.as_ref().and_then(Hold::gadget);
        Painter {
            frame,
            look: Look::of(context.settings.workbench),
            pressed: held
                .filter(|gadget| gadget.rect.contains(context.pointer))
                .map(|gadget| gadget.target),
            focused: self.focused().filter(|_| context.active),
        }
    }

    pub(super) fn paint(&self, frame: &mut Frame, context: &Context) {
        let painter = &mut self.painter(frame, context);
        painter.workbench();
        self.draw_window(painter, context);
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

    fn focused(&self) -> Option<Target> {
        match (&self.front, self.aim) {
            (Some(Front::Custom(custom)), _) => Some(custom.focused()),
            (None, Aim::Button(label)) => Some(Target::Label(label)),
            (None, Aim::Cursor) => Some(Target::Square(self.cursor)),
            _ => None,
        }
    }

    fn draw_window(&self, painter: &mut Painter, context: &Context) {
        let (layout, field) = (self.game_window(), self.play.field());
        layout.window.draw(painter, context.active && self.requester().is_none());
        draw_counter(painter, layout.mine_counter(), &format!("{:03}", field.mines_left()));
        draw_counter(painter, layout.timer(), &format!("{:03}", self.seconds(context.now)));
        layout.buttons().into_iter().for_each(|button| painter.button(button));
        painter.bevel(layout.field.inset(-BEVEL.x, -BEVEL.y), Relief::Recessed);
        let pictures = match painter.look.release {
            Workbench::Three => &SQUARES_3,
            Workbench::OneThree => &SQUARES_1_3,
        };
        let armed = self.armed_move(layout, context);
        for square in field.size().squares() {
            let pressed = armed.is_some_and(|step| grip::presses(step, square));
            let picture = pictures.get(picture_name(field.face(square), pressed));
            painter.frame.blit(picture, layout.square(square).origin());
        }
        if let Some(Target::Square(square)) = painter.focused {
            let cursor = pictures.get("cursor");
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

fn picture_name(face: Face, pressed: bool) -> &'static str {
    match (face, pressed) {
        (Face::Covered(Mark::None), false) => "covered",
        (Face::Covered(Mark::None), true) => "pressed",
        (Face::Covered(Mark::Question), false) => "mark",
        (Face::Covered(Mark::Question), true) => "pressed-mark",
        (Face::Covered(Mark::Flag), _) => "flag",
        (Face::Open(number), _) => {
            ["0", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(number)]
        }
        (Face::Mine, _) => "mine",
        (Face::Hit, _) => "hit",
        (Face::WrongFlag, _) => "wrong-flag",
    }
}
