//! Where stones come to rest. It depends on the seed alone, so a resumed game, a take-back and a
//! replay show every stone where it fell.

use std::cell::RefCell;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::layout::Bowl;
use crate::gfx::Point;
use crate::kalah::Hole;

/// Half a stone's width, and a pixel more, which keeps it off the rim.
const RIM_CLEARANCE: i32 = 9;
/// The distance between the middles of two stones that lie clear of each other.
const TOUCHING: i32 = 16;
/// How many places in a hole are tried. More would pack stones too neatly to look dropped.
const PLACES: usize = 240;
/// How far a hole's lowest point strays from its middle, so that no two fill alike.
const UNEVEN: i32 = 9;

/// Each hole is filled only as far as has been asked for: all at once would make a new game's
/// first frame five times as slow.
pub struct Scatter([RefCell<Heap>; Hole::COUNT]);

impl Scatter {
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut scatter = Self(Default::default());
        for hole in Hole::all() {
            scatter.0[hole.index()] =
                Heap::new(Bowl::of(hole).grown(-RIM_CLEARANCE), &mut random).into();
        }
        scatter
    }

    /// The middle of the stone that falls into `hole` after `slot` others.
    pub fn place(&self, hole: Hole, slot: usize) -> Point {
        let mut heap = self.0[hole.index()].borrow_mut();
        while heap.stones.len() <= slot {
            heap.drop_stone();
        }
        heap.stones[slot]
    }
}

#[derive(Default)]
struct Heap {
    stones: Vec<Point>,
    gaps: Vec<Gap>,
}

impl Heap {
    fn new(floor: Bowl, random: &mut impl RngExt) -> Self {
        let bounds = floor.bounds();
        let mut stray = || random.random_range(-UNEVEN..=UNEVEN);
        let bottom = floor.centre.shifted(stray(), stray());
        let throw = || {
            let x = random.random_range(bounds.x..bounds.right());
            Point::new(x, random.random_range(bounds.y..bounds.bottom()))
        };
        let places = std::iter::repeat_with(throw).filter(|&place| floor.contains(place));
        let gaps = places.take(PLACES).map(|place| Gap::new(place, bottom, floor));
        Self { stones: Vec::new(), gaps: gaps.collect() }
    }

    /// A stone rolls as low as it can without lying on another. Once the floor is covered, it
    /// settles in the widest gap, so that the stones beneath still show.
    fn drop_stone(&mut self) {
        let best = self.gaps.iter().max_by_key(|gap| (gap.room, -gap.height));
        let stone = best.expect("a hole has places").place;
        for gap in &mut self.gaps {
            gap.room = gap.room.min(length_squared(gap.place - stone));
        }
        self.stones.push(stone);
    }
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
    use crate::kalah::{Pit, Position, Side};

    const PIT: Hole = Hole::Pit(Side::Top, Pit::Third);
    const MANCALA: Hole = Hole::Mancala(Side::Bottom);

    /// The least distance between two of a hole's first `stones`, over many seeds.
    fn closest(hole: Hole, stones: usize) -> i32 {
        let in_game = |seed| {
            let places = &places(seed, hole);
            let pairs = (0..stones).flat_map(|one| (0..one).map(move |other| (one, other)));
            pairs.map(|(one, other)| length_squared(places[one] - places[other])).min()
        };
        (0..50).filter_map(in_game).min().unwrap().isqrt()
    }

    fn places(seed: u64, hole: Hole) -> Vec<Point> {
        let scatter = Scatter::new(seed);
        (0..Position::MAX_STONES).map(|slot| scatter.place(hole, slot)).collect()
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
        for hole in Hole::all() {
            assert_eq!(places(7, hole), places(7, hole));
            assert_ne!(places(7, hole), places(8, hole));
        }
    }
}
