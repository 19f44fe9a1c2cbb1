//! Where everything on the board is. The picture is carved to these figures.

use crate::gfx::{Point, Rect};
use crate::kalah::{Hole, Pit, Side};

/// The top left corner of `assets/mancala/plank.png`.
pub const PLANK: Point = Point::new(0, 124);
/// The board looks the same when it is turned half round this point.
const MIDDLE: Point = Point::new(320, 246);
const PIT_PITCH: i32 = 72;
const PIT_RADIUS: i32 = 33;
const MANCALA_RADIUS: i32 = 37;
/// Half the length of a mancala's straight sides.
const MANCALA_STRETCH: i32 = 45;

// Distances from the middle.
const TO_HAND: i32 = 10;
const TO_ROW: i32 = 47;
const TO_MANCALA: i32 = 260;
const TO_PLATES: i32 = 96;
const TO_CELL_END: i32 = 108;

/// A place in a row, from 0 at the left as seen. Keys, the inlay and the dialogue count from 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Column(usize);

impl Column {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Pit::ALL.len()).map(Self)
    }

    pub fn of(side: Side, pit: Pit) -> Self {
        Self(seen_from_below(side, pit).index())
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::all().find(|column| column.number() == usize::from(number))
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn pit(self, side: Side) -> Pit {
        seen_from_below(side, Pit::ALL[self.0])
    }

    /// The column `steps` to the right, round the ends of the row.
    pub fn moved(self, steps: i32) -> Self {
        Self((self.0 as i32 + steps).rem_euclid(Pit::ALL.len() as i32) as usize)
    }

    pub fn x(self) -> i32 {
        MIDDLE.x + (2 * self.0 as i32 - 5) * PIT_PITCH / 2
    }
}

fn seen_from_below(side: Side, pit: Pit) -> Pit {
    match side {
        Side::Bottom => pit,
        Side::Top => pit.opposite(),
    }
}

/// 1 for the side whose row is below the middle and whose mancala is right of it, else -1.
fn outward(side: Side) -> i32 {
    match side {
        Side::Bottom => 1,
        Side::Top => -1,
    }
}

/// The outline of a hole: all within `radius` of an upright line through `centre`.
#[derive(Debug, Clone, Copy)]
pub struct Bowl {
    pub centre: Point,
    pub radius: i32,
    /// Half the line's length, which is 0 for a pit.
    pub stretch: i32,
}

impl Bowl {
    pub fn of(hole: Hole) -> Self {
        match hole {
            Hole::Pit(side, pit) => Self {
                centre: Point::new(Column::of(side, pit).x(), MIDDLE.y + outward(side) * TO_ROW),
                radius: PIT_RADIUS,
                stretch: 0,
            },
            Hole::Mancala(side) => Self {
                centre: MIDDLE.shifted(outward(side) * TO_MANCALA, 0),
                radius: MANCALA_RADIUS,
                stretch: MANCALA_STRETCH,
            },
        }
    }

    /// Moves the outline outward, or inward by a negative amount.
    pub fn grown(self, by: i32) -> Self {
        Self { radius: self.radius + by, ..self }
    }

    pub fn bounds(self) -> Rect {
        Rect::at(self.centre, 0, 0).inset(-self.radius, -self.radius - self.stretch)
    }

    /// Whether the middle of a pixel is inside.
    pub fn contains(self, pixel: Point) -> bool {
        // In half pixels, since the centre is a corner between four.
        let from = pixel - self.centre;
        let across = 2 * from.x + 1;
        let along = ((2 * from.y + 1).abs() - 2 * self.stretch).max(0);
        across.pow(2) + along.pow(2) < (2 * self.radius).pow(2)
    }
}

/// Where a handful is seen as it passes a hole: between the rows, so that it hides no pit and each
/// stone can be seen to leave it.
pub fn hand(hole: Hole) -> Point {
    let x = Bowl::of(hole).centre.x;
    match hole {
        Hole::Pit(side, _) => Point::new(x, MIDDLE.y + outward(side) * TO_HAND),
        Hole::Mancala(_) => Point::new(x, MIDDLE.y),
    }
}

/// A pit with its count. The twelve cells tile.
pub fn cell(side: Side, pit: Pit) -> Rect {
    let top = MIDDLE.y.min(MIDDLE.y + outward(side) * TO_CELL_END);
    Rect::new(Bowl::of(Hole::Pit(side, pit)).centre.x - PIT_PITCH / 2, top, PIT_PITCH, TO_CELL_END)
}

/// The middle of the plate that shows a hole's count, on its owner's edge of the board.
pub fn count_plate(hole: Hole) -> Point {
    let (Hole::Pit(side, _) | Hole::Mancala(side)) = hole;
    Point::new(Bowl::of(hole).centre.x, MIDDLE.y + outward(side) * TO_PLATES)
}

/// The middle of the arrows that show which way a side sows, across from its mancala's plate.
pub fn arrows(side: Side) -> Point {
    MIDDLE.shifted(-outward(side) * TO_MANCALA, outward(side) * TO_PLATES)
}

/// The middle of the medal that numbers a column.
pub fn medal(column: Column) -> Point {
    Point::new(column.x(), MIDDLE.y)
}
