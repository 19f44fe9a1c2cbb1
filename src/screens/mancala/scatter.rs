//! Where stones come to rest. It depends on the seed alone, so a resumed game, a take-back and a
//! replay show every stone where it fell.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::layout::Bowl;
use crate::gfx::Point;
use crate::kalah::{Hole, Position};

/// Half a stone's width, and a pixel more, which keeps it off the rim.
const RIM_CLEARANCE: i32 = 9;
/// The distance between the middles of two stones that lie clear of each other.
const TOUCHING: i32 = 16;
/// How many places in a hole are tried. More would pack stones too neatly to look dropped.
const PLACES: usize = 240;
/// How far a hole's lowest point strays from its middle, so that no two fill alike.
const UNEVEN: i32 = 9;

/// For each hole, the middle of the first stone to fall in it, of the second, and so on.
pub struct Scatter([Vec<Point>; Hole::COUNT]);

impl Scatter {
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut scatter = Self(Default::default());
        for hole in Hole::all() {
            scatter.0[hole.index()] = fill(Bowl::of(hole).grown(-RIM_CLEARANCE), &mut random);
        }
        scatter
    }

    pub fn place(&self, hole: Hole, slot: usize) -> Point {
        self.0[hole.index()][slot]
    }
}

/// Each stone rolls as low as it can without lying on another. Once the floor is covered, it
/// settles in the widest gap, so that the stones beneath still show.
fn fill(floor: Bowl, random: &mut impl RngExt) -> Vec<Point> {
    let bounds = floor.bounds();
    let mut stray = || random.random_range(-UNEVEN..=UNEVEN);
    let bottom = floor.centre.shifted(stray(), stray());
    let throw = || {
        let x = random.random_range(bounds.x..bounds.right());
        Point::new(x, random.random_range(bounds.y..bounds.bottom()))
    };
    let places = std::iter::repeat_with(throw).filter(|&place| floor.contains(place));
    let mut gaps: Vec<Gap> =
        places.take(PLACES).map(|place| Gap::new(place, bottom, floor)).collect();
    let drop = || {
        let stone = gaps.iter().max_by_key(|gap| (gap.room, -gap.height))?.place;
        for gap in &mut gaps {
            gap.room = gap.room.min(length_squared(gap.place - stone));
        }
        Some(stone)
    };
    std::iter::from_fn(drop).take(Position::MAX_STONES).collect()
}

/// A place where a stone might lie.
struct Gap {
    place: Point,
    /// How far up the bowl's side it is.
    height: i32,
    /// The square of the distance to the nearest stone, up to that of [`TOUCHING`].
    room: i32,
}

impl Gap {
    fn new(place: Point, bottom: Point, floor: Bowl) -> Self {
        let from = place - bottom;
        let rounded = Point::new(from.x, from.y * floor.radius / (floor.radius + floor.stretch));
        Self { place, height: length_squared(rounded), room: TOUCHING.pow(2) }
    }
}

fn length_squared(line: Point) -> i32 {
    line.x.pow(2) + line.y.pow(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::{Pit, Side};

    const PIT: Hole = Hole::Pit(Side::Top, Pit::Third);
    const MANCALA: Hole = Hole::Mancala(Side::Bottom);

    /// The least distance between two of a hole's first `stones`, over many seeds.
    fn closest(hole: Hole, stones: usize) -> i32 {
        let in_game = |seed| {
            let places = &Scatter::new(seed).0[hole.index()];
            let pairs = (0..stones).flat_map(|one| (0..one).map(move |other| (one, other)));
            pairs.map(|(one, other)| length_squared(places[one] - places[other])).min()
        };
        (0..50).filter_map(in_game).min().unwrap().isqrt()
    }

    #[test]
    fn every_hole_has_room_for_every_stone_within_its_rim() {
        let scatter = Scatter::new(1);
        for hole in Hole::all() {
            let floor = Bowl::of(hole).grown(-RIM_CLEARANCE);
            assert!(
                (0..Position::MAX_STONES).all(|slot| floor.contains(scatter.place(hole, slot)))
            );
        }
    }

    #[test]
    fn an_opening_pit_can_be_counted_by_eye() {
        assert!(closest(PIT, 6) >= TOUCHING - 1);
    }

    #[test]
    fn stones_in_a_crowd_do_not_lie_squarely_on_each_other() {
        assert!(closest(PIT, 20) >= 7);
        assert!(closest(MANCALA, 72) >= 6);
    }

    #[test]
    fn the_seed_decides_where_stones_lie() {
        assert_eq!(Scatter::new(7).0, Scatter::new(7).0);
        assert_ne!(Scatter::new(7).0, Scatter::new(8).0);
    }
}
