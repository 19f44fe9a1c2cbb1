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
/// A name's tag, above the bottom player's mancala and below the top one's.
const TAG_WIDTH: i32 = 23;
const TAG_HEIGHT: i32 = 11;
const TAG_PADDING: i32 = 2;
/// The length of the point with which a tag touches the slab.
const TAG_POINT: i32 = 3;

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
        for hole in Hole::all() {
            self.draw_count(frame, hole);
        }
        for &side in Side::ALL {
            self.draw_tag(frame, side);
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
            Hole::Pit(..) if stones == 0 => RULE,
            Hole::Pit(..) if self.mover == Some(side) => WHITE,
            Hole::Pit(..) => GREY,
        };
        let y = if side == Side::Top { TOP_COUNTS_Y } else { BOTTOM_COUNTS_Y };
        label(frame, hole, y, Text::Large, &stones.to_string(), ink);
    }

    /// The name stands at the free end of its owner's mancala, in the other side's line of counts,
    /// so it points at what it names.
    fn draw_tag(&self, frame: &mut Frame, side: Side) {
        let hole = Hole::Mancala(side);
        let (tip, outward, y) = match side {
            Side::Bottom => (SLAB.y - 2, -1, SLAB.y - 1 - TAG_POINT - TAG_HEIGHT),
            Side::Top => (SLAB.bottom() + 1, 1, SLAB.bottom() + 1 + TAG_POINT),
        };
        let (pen, ink) = if self.mover == Some(side) { (GOLD, NIGHT) } else { (BAR, GREY) };
        Corners::BADGE.fill(frame, Rect { y, ..well(hole).centred(TAG_WIDTH, TAG_HEIGHT) }, pen);
        for row in 0..TAG_POINT {
            frame.fill(Rect { y: tip + outward * row, ..well(hole).centred(2 * row + 1, 1) }, pen);
        }
        label(frame, hole, y + TAG_PADDING, Text::Small, self.names[side as usize], ink);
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
