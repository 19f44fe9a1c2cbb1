//! Where stones lie, and how they fly.

use std::sync::LazyLock;

use super::board;
use crate::games::kalah::{Scene, Stone, StoneSpot};
use crate::gfx::{Frame, Pen, Point};
use crate::kalah::{Hole, Side};
use crate::screens::device::paint::SPRITES;
use crate::screens::device::palette::NUMBERS;

/// The colours of the numbers 1 to 5.
const COLOURS: &[Pen] = NUMBERS.split_at(5).0;
/// Stones pack like a honeycomb: this far apart in a row, and this far from row to row.
const SPACING: Point = Point::new(6, 5);
/// How far from a well's middle line a stone's centre may lie.
const REACH: i32 = 10;
/// Each layer's shift from a well's centre. The first puts three, six and twelve stones in the
/// middle; the others lie in its hollows.
const LAYERS: [Point; 3] = [Point::new(0, -3), Point::new(0, 0), Point::new(3, -2)];

static PIT: LazyLock<Vec<Point>> = LazyLock::new(|| slots(0));
static MANCALA: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let well = board::well(Hole::Mancala(Side::Top));
    slots((well.h - well.w) / 2)
});

/// The places for stones in a well whose straight part runs `straight` up and down from its centre.
/// A layer fills from the middle outward, and then the next begins on top of it.
fn slots(straight: i32) -> Vec<Point> {
    let fits = |at: &Point| at.x.pow(2) + (at.y.abs() - straight).max(0).pow(2) <= REACH.pow(2);
    let layer = |shift: Point| {
        let rows = (straight + REACH) / SPACING.y + 1;
        let comb = (-rows..=rows).flat_map(|row| {
            (-2..=2).map(move |col| {
                Point::new(col * SPACING.x + row % 2 * SPACING.x / 2, row * SPACING.y)
            })
        });
        let mut slots: Vec<Point> = comb.map(|at| at + shift).filter(fits).collect();
        slots.sort_by_key(|at| at.x.pow(2) + at.y.pow(2));
        slots
    };
    LAYERS.into_iter().flat_map(layer).collect()
}

/// The centre of a stone that is in `place`.
fn centre(place: StoneSpot) -> Point {
    match place {
        StoneSpot::Lying(hole, slot) => {
            let slots = if matches!(hole, Hole::Pit(..)) { &PIT } else { &MANCALA };
            board::well(hole).centre() + slots[slot % slots.len()]
        }
        StoneSpot::Held(hole, slot) => board::hand(hole) + HAND[slot % HAND.len()],
    }
}

/// A handful keeps flat, to fit between the rows.
#[rustfmt::skip]
const HAND: [Point; 9] = [
    Point::new(0, 2), Point::new(-3, -2), Point::new(3, -2), Point::new(-6, 2), Point::new(6, 2),
    Point::new(-9, -2), Point::new(9, -2), Point::new(-12, 2), Point::new(12, 2),
];

pub fn draw(frame: &mut Frame, scene: Scene) {
    let sprite = SPRITES.get("stone");
    let mut put = |stone: Stone, at: Point| {
        let corner = at.shifted(-sprite.width() / 2, -sprite.height() / 2);
        frame.stamp(sprite, corner, COLOURS[usize::from(stone.0) % COLOURS.len()]);
    };
    for hole in Hole::all() {
        for (slot, &stone) in scene.piles.in_hole(hole).iter().enumerate() {
            put(stone, centre(StoneSpot::Lying(hole, slot)));
        }
    }
    let eased = scene.progress * scene.progress * (3.0 - 2.0 * scene.progress);
    for hop in scene.hops {
        put(hop.stone, centre(hop.from).toward(centre(hop.to), eased));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::Position;

    #[test]
    fn a_mancala_has_a_place_for_every_stone_of_a_game() {
        assert!(MANCALA.len() >= Position::MAX_STONES);
    }

    #[test]
    fn the_first_twelve_stones_of_a_pit_hide_nothing_of_each_other() {
        for (index, a) in PIT[..12].iter().enumerate() {
            for b in &PIT[..index] {
                assert!((a.x - b.x).abs() >= SPACING.x || (a.y - b.y).abs() >= SPACING.y);
            }
        }
    }
}
