//! The glass stones, lying and in the air.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::layout::{self, Bowl};
use super::palette::shaded;
use super::scatter::Scatter;
use crate::games::kalah::{Hop, Scene, Stone, StoneSpot};
use crate::gfx::{Frame, Point, Rect, Sheet, Sprite};
use crate::kalah::{Hole, Pit, Position, Side};

static SHEET: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/mancala/stones.txt")));
const GLASSES: [&str; 5] = ["ruby", "sapphire", "emerald", "amber", "pearl"];
const SHAPES: [&str; 3] = ["round", "falling", "rising"];

/// Where the shadow of a lying stone falls.
const CONTACT_SHADOW: Point = Point::new(2, 2);
/// How far above the board stones are carried. Any higher, they would hide the top row's counts.
const CARRY_HEIGHT: i32 = 14;
/// A handful lies as it would in this pit, but closer by [`GRIP`].
const PALM: Hole = Hole::Pit(Side::Bottom, Pit::First);
const GRIP: f32 = 0.75;
/// The part of a capture or a sweep over which its stones set off, one after another.
const STAGGER: f32 = 0.45;

/// How the stones of one game look, and where they lie.
pub struct Stones {
    looks: Vec<&'static Sprite>,
    scatter: Scatter,
}

/// A stone at one moment.
struct Pose {
    sprite: &'static Sprite,
    /// Where the sprite would be if the stone fell straight down.
    corner: Point,
    height: i32,
}

impl Pose {
    fn draw(&self, frame: &mut Frame) {
        frame.blit(self.sprite, self.corner.shifted(0, -self.height));
    }

    /// In the air, a stone's shadow is softened to every other pixel.
    fn draw_shadow(&self, frame: &mut Frame) {
        let corner = self.corner + CONTACT_SHADOW.shifted(self.height / 2, 0);
        frame.repaint(Rect::at(corner, self.sprite.width(), self.sprite.height()), |at, pen| {
            let dithered_out = self.height > 0 && (at.x + at.y) % 2 == 0;
            if dithered_out || self.sprite.pen(at - corner).is_none() { pen } else { shaded(pen) }
        });
    }
}

impl Stones {
    pub fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut looks = Vec::new();
        // Dealing one of each glass at a time keeps any pit from starting all in one colour.
        for shape in SHAPES.iter().cycle().take(Position::MAX_STONES.div_ceil(GLASSES.len())) {
            let mut set = GLASSES.map(|glass| SHEET.get(&format!("{glass}-{shape}")));
            set.shuffle(&mut random);
            looks.extend(set);
        }
        Self { looks, scatter: Scatter::new(seed) }
    }

    pub fn draw(&self, frame: &mut Frame, scene: Scene) {
        let lying = Hole::all().flat_map(|hole| {
            let pile = scene.piles.in_hole(hole).iter().enumerate();
            pile.map(move |(slot, &stone)| self.pose(stone, self.scatter.place(hole, slot), 0))
        });
        let (flying, low): (Vec<_>, _) =
            lying.chain(self.in_motion(scene)).partition(|pose| pose.height > 0);
        for pose in low {
            pose.draw_shadow(frame);
            pose.draw(frame);
        }
        flying.iter().for_each(|pose| pose.draw_shadow(frame));
        flying.iter().for_each(|pose| pose.draw(frame));
    }

    fn pose(&self, stone: Stone, over: Point, height: i32) -> Pose {
        let sprite = self.looks[usize::from(stone.0)];
        Pose { sprite, corner: over.shifted(-sprite.width() / 2, -sprite.height() / 2), height }
    }

    fn in_motion(&self, scene: Scene) -> impl Iterator<Item = Pose> {
        scene.hops.iter().enumerate().map(move |(order, &hop)| {
            let wait = STAGGER * order as f32 / scene.hops.len() as f32;
            self.on_its_way(hop, scene.progress, wait)
        })
    }

    /// `wait` delays a stone that is thrown from one hole to another.
    fn on_its_way(&self, hop: Hop, progress: f32, wait: f32) -> Pose {
        let (travel, lift) = match (hop.from, hop.to) {
            (StoneSpot::Lying(..), StoneSpot::Held(..)) => (ease(progress), ease(progress)),
            // An even pace lets the hand glide over pit after pit without stopping.
            (StoneSpot::Held(..), StoneSpot::Held(..)) => (progress, 1.0),
            (StoneSpot::Held(..), StoneSpot::Lying(..)) => {
                (progress * (2.0 - progress), 1.0 - progress * progress)
            }
            (StoneSpot::Lying(..), StoneSpot::Lying(..)) => {
                let flown = ((progress - wait) / (1.0 - STAGGER)).clamp(0.0, 1.0);
                (ease(flown), 4.0 * flown * (1.0 - flown))
            }
        };
        let over = self.point(hop.from).toward(self.point(hop.to), travel);
        self.pose(hop.stone, over, (lift * CARRY_HEIGHT as f32).round() as i32)
    }

    fn point(&self, place: StoneSpot) -> Point {
        match place {
            StoneSpot::Lying(hole, slot) => self.scatter.place(hole, slot),
            StoneSpot::Held(hole, slot) => {
                let palm = Bowl::of(PALM).centre;
                let in_hand = palm.toward(self.scatter.place(PALM, slot), GRIP) - palm;
                layout::hand(hole) + in_hand.shifted(0, CARRY_HEIGHT)
            }
        }
    }
}

/// Starts and stops gently.
fn ease(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}
