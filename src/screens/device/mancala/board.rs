//! The board: a slab in the style of a covered square, with wells in the style of uncovered ones.

use super::stones;
use crate::games::kalah::Scene;
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::kalah::{Hole, Pit, Side};
use crate::screens::device::paint::{Corners, Text};
use crate::screens::device::palette::{
    BAR, GOLD, GREY, LIGHT, NIGHT, RULE, SHADE, SLATE, WELL, WELL_EDGE, WHITE,
};
use crate::widgets::{Spot, Target};

pub const COLUMNS: usize = Pit::ALL.len();

const SLAB: Rect = Rect::new(2, 32, 236, 72);
const WELL_SIZE: i32 = 27;
const PITCH: i32 = 29;
/// The left mancala's edge. The six columns of pits follow it, and then the right mancala.
const FIRST_WELL_X: i32 = 5;
const TOP_ROW_Y: i32 = 35;
const BOTTOM_ROW_Y: i32 = 73;
const KEYS_Y: i32 = 64;
const TOP_COUNTS_Y: i32 = 16;
const BOTTOM_COUNTS_Y: i32 = 106;
/// A strip along each side's edge joins its name, the counts of its pits and that of its mancala.
const STRIP_HEIGHT: i32 = 16;
/// The name's tag, without the point that it turns toward its counts.
const TAG_WIDTH: i32 = 27;
const NAME_DROP: i32 = 3;

const SLAB_FACE: Corners = Corners(&[3, 2, 1]);
const ROUND: Corners = Corners(&[10, 8, 6, 5, 4, 3, 2, 2, 1, 1]);
const RING: Corners = Corners(&[11, 8, 7, 5, 4, 3, 3, 2, 1, 1, 1]);

/// The pit of a row that is in a column, counted from the left.
pub fn pit_in(side: Side, column: usize) -> Pit {
    match side {
        Side::Bottom => Pit::ALL[column],
        Side::Top => Pit::ALL[column].opposite(),
    }
}

pub fn column_of(side: Side, pit: Pit) -> usize {
    pit_in(side, pit.index()).index()
}

pub fn well(hole: Hole) -> Rect {
    let x = |place: usize| FIRST_WELL_X + place as i32 * PITCH;
    let mancala = |x| Rect::new(x, TOP_ROW_Y, WELL_SIZE, BOTTOM_ROW_Y + WELL_SIZE - TOP_ROW_Y);
    match hole {
        Hole::Mancala(Side::Top) => mancala(x(0)),
        Hole::Mancala(Side::Bottom) => mancala(x(COLUMNS + 1)),
        Hole::Pit(side, pit) => {
            let y = if side == Side::Top { TOP_ROW_Y } else { BOTTOM_ROW_Y };
            Rect::new(x(column_of(side, pit) + 1), y, WELL_SIZE, WELL_SIZE)
        }
    }
}

/// Where the sower's hand is when it has come to `hole`: on the strip between the rows.
pub fn hand(hole: Hole) -> Point {
    let middle_of = |column| well(Hole::Pit(Side::Bottom, Pit::ALL[column])).centre().x;
    let x =
        well(hole).centre().x.clamp(middle_of(0) - PITCH / 3, middle_of(COLUMNS - 1) + PITCH / 3);
    Point::new(x, SLAB.centre().y - 1)
}

/// Each pit's half of the slab.
pub fn spots() -> impl Iterator<Item = Spot> {
    Hole::all().filter_map(|hole| {
        let Hole::Pit(side, pit) = hole else { return None };
        let rect = well(hole).centred(PITCH, BOTTOM_ROW_Y - TOP_ROW_Y);
        Some(Spot::new(Target::Pit(side, pit), rect))
    })
}

/// The board at one moment.
pub struct Picture<'a> {
    pub scene: Scene<'a>,
    /// The bottom player's name, then the top one's.
    pub names: [&'static str; 2],
    /// Whose counts and name are bright.
    pub mover: Option<Side>,
    /// Whether the pits are numbered with their keys.
    pub shows_keys: bool,
    pub rings: Vec<(Hole, Pen)>,
}

impl Picture<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        draw_slab(frame);
        for &side in Side::ALL {
            self.draw_strip(frame, side);
        }
        for hole in Hole::all() {
            self.draw_count(frame, hole);
        }
        if self.shows_keys {
            for &pit in Pit::ALL {
                label(frame, Hole::Pit(Side::Bottom, pit), KEYS_Y, Text::Small, pit.name(), GREY);
            }
        }
        for &(hole, pen) in &self.rings {
            ROUND.outline(frame, well(hole), pen);
            RING.outline(frame, well(hole).inset(-1, -1), pen);
        }
        stones::draw(frame, self.scene);
    }

    /// A side's counts run along its own edge.
    fn draw_count(&self, frame: &mut Frame, hole: Hole) {
        let (Hole::Pit(side, _) | Hole::Mancala(side)) = hole;
        let stones = self.scene.piles.in_hole(hole).len();
        let ink = match hole {
            Hole::Mancala(_) => GOLD,
            Hole::Pit(..) if stones == 0 => LIGHT,
            Hole::Pit(..) if self.mover == Some(side) => WHITE,
            Hole::Pit(..) => GREY,
        };
        label(frame, hole, counts_y(side), Text::Large, &stones.to_string(), ink);
    }

    /// The name leads its own side's counts, and points the way that side sows: to its mancala.
    fn draw_strip(&self, frame: &mut Frame, side: Side) {
        let strip = Rect { y: counts_y(side) - 1, h: STRIP_HEIGHT, ..SLAB };
        let (pen, ink) = if self.mover == Some(side) { (GOLD, NIGHT) } else { (RULE, WHITE) };
        let from_start = |w| match side {
            Side::Bottom => Rect { w, ..strip },
            Side::Top => Rect { x: strip.right() - w, w, ..strip },
        };
        Corners::BADGE.fill(frame, strip, BAR);
        Corners::BADGE.fill(frame, from_start(TAG_WIDTH), pen);
        for row in 1..strip.h - 1 {
            let point = row.min(strip.h - 1 - row) * 2 / 3;
            frame.fill(Rect { y: strip.y + row, h: 1, ..from_start(TAG_WIDTH + point) }, pen);
        }
        let (name, column) = (self.names[side as usize], Hole::Mancala(side.other()));
        label(frame, column, counts_y(side) + NAME_DROP, Text::Small, name, ink);
    }
}

const fn counts_y(side: Side) -> i32 {
    match side {
        Side::Top => TOP_COUNTS_Y,
        Side::Bottom => BOTTOM_COUNTS_Y,
    }
}

fn draw_slab(frame: &mut Frame) {
    Corners::BANNER.fill(frame, SLAB, SHADE);
    Corners::BANNER.fill(frame, Rect { w: SLAB.w - 1, h: SLAB.h - 1, ..SLAB }, LIGHT);
    SLAB_FACE.fill(frame, SLAB.inset(1, 1), SLATE);
    for rect in Hole::all().map(well) {
        ROUND.fill(frame, rect.shifted(0, 1), LIGHT);
        ROUND.fill(frame, rect, WELL);
        ROUND.outline(frame, rect, WELL_EDGE);
    }
}

/// Centres a line's ink, without its last blank column, in a hole's column.
fn label(frame: &mut Frame, hole: Hole, y: i32, text: Text, line: &str, ink: Pen) {
    let x = well(hole).centred(text.width(line) - text as i32, 0).x;
    text.draw(frame, Point::new(x, y), line, ink);
}
