//! The field as the firmware draws it, at each level.

use crate::gfx::{Extent, Frame, Point, Rect, Sprite};
use crate::mines::{Face, Field, Mark, Size, Square};
use crate::screens::FieldPlace;
use crate::screens::device::paint::{SPRITES, Text};
use crate::screens::device::palette::{
    GLINT, LIGHT, NUMBERS, ORANGE, RED, SHADE, SLATE, SOOT, WELL, WELL_EDGE,
};
use crate::stored::DeviceLevel;
use crate::widgets::{Spot, Target};

/// How far a wrong flag's cross stays from the edges of its face.
const CROSS_INSET: i32 = 2;

pub struct Grid {
    size: Size,
    origin: Point,
    pitch: i32,
    numbers: Text,
    flag: &'static Sprite,
    mine: &'static Sprite,
}

impl Grid {
    pub fn of(level: DeviceLevel) -> Self {
        let (origin, pitch, numbers, flag, mine) = match level {
            DeviceLevel::Easy => (Point::new(40, 18), 16, Text::Large, "flag-easy", "mine-easy"),
            DeviceLevel::Normal => {
                (Point::new(30, 20), 12, Text::Small, "flag-normal", "mine-normal")
            }
            DeviceLevel::Hard => (Point::new(10, 19), 10, Text::Small, "flag-hard", "mine-hard"),
        };
        let (flag, mine) = (SPRITES.get(flag), SPRITES.get(mine));
        Self { size: level.size(), origin, pitch, numbers, flag, mine }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.size.squares().map(|square| Spot::new(Target::Square(square), self.cell(square)))
    }

    /// Its rim is the room for the cursor's frame.
    pub fn place(&self) -> FieldPlace {
        let [w, h] =
            [self.size.cols(), self.size.rows()].map(|count| i32::from(count) * self.pitch);
        let square = Extent::new(self.pitch, self.pitch);
        FieldPlace { rect: Rect::at(self.origin, w, h).inset(-1, -1), square }
    }

    pub fn draw(&self, frame: &mut Frame, field: &Field, cursor: Square) {
        for square in self.size.squares() {
            self.draw_face(frame, self.face(square), field.face(square));
        }
        frame.outline(self.face(cursor).inset(-1, -1), ORANGE);
    }

    fn cell(&self, square: Square) -> Rect {
        let (col, row) = (i32::from(square.col), i32::from(square.row));
        Rect::at(self.origin.shifted(col * self.pitch, row * self.pitch), self.pitch, self.pitch)
    }

    /// A cell less the gap on its right and below it, in which the cursor's frame runs.
    fn face(&self, square: Square) -> Rect {
        Rect { w: self.pitch - 1, h: self.pitch - 1, ..self.cell(square) }
    }

    fn draw_face(&self, frame: &mut Frame, rect: Rect, face: Face) {
        match face {
            Face::Covered(_) | Face::WrongFlag => draw_cover(frame, rect),
            Face::Open(_) | Face::Mine | Face::Hit => {
                frame.fill(rect, if face == Face::Hit { RED } else { WELL });
                frame.outline(rect, WELL_EDGE);
            }
        }
        let at = rect.origin();
        match face {
            Face::Covered(Mark::None | Mark::Question) | Face::Open(0) => {}
            Face::Covered(Mark::Flag) => frame.blit(self.flag, at),
            Face::Open(number) => self.draw_number(frame, rect, number),
            Face::Mine => frame.blit(self.mine, at),
            Face::Hit => {
                frame.blit_through(self.mine, at, |pen| if pen == GLINT { RED } else { SOOT })
            }
            Face::WrongFlag => {
                frame.blit(self.mine, at);
                draw_cross(frame, rect.inset(CROSS_INSET, CROSS_INSET));
            }
        }
    }

    /// The firmware centres the glyph's whole cell and rounds toward the face's corner, so digits
    /// sit high and to the left, and at two levels they touch the edge.
    fn draw_number(&self, frame: &mut Frame, rect: Rect, number: u8) {
        let digit = number.to_string();
        let spare = Point::new(rect.w - self.numbers.width(&digit), rect.h - self.numbers.height());
        let at = rect.origin().shifted(spare.x / 2, spare.y / 2);
        self.numbers.draw(frame, at, &digit, NUMBERS[usize::from(number) - 1]);
    }
}

fn draw_cover(frame: &mut Frame, rect: Rect) {
    frame.fill(rect, SHADE);
    frame.fill(Rect { w: rect.w - 1, h: rect.h - 1, ..rect }, LIGHT);
    frame.fill(rect.inset(1, 1), SLATE);
}

fn draw_cross(frame: &mut Frame, rect: Rect) {
    for along in 0..rect.w {
        frame.plot(Point::new(rect.x + along, rect.y + along), RED);
        frame.plot(Point::new(rect.right() - 1 - along, rect.y + along), RED);
    }
}
