//! The panel's and the menu's walls, which are those of the shelf's room.

use std::sync::LazyLock;

use super::palette::{BRONZE, GLOW, LAMP, NIGHT, SHADOW};
use super::surface::{Align, Surface};
use crate::gfx::{Point, Rect, Sheet, Typeface};

static SCENERY: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/cabinet/scenery.txt")));

/// In a lower font, a bevel would join the dot of an `i` to its stem.
const LOWEST_BEVELLED: i32 = 20;
/// Between the track and what is below it.
const FLOOR: i32 = 6;
/// From the tub's corner to the canary's.
const PERCH: Point = Point::new(25, -8);

pub fn wall(surface: &mut Surface, area: Rect) {
    surface.tile(SCENERY.get("wall"), area);
}

/// The height that shows all of the sky.
pub fn sky_height() -> i32 {
    SCENERY.get("sky").height()
}

/// The evening sky. A shallow strip has only its darkest part.
pub fn sky(surface: &mut Surface, mut strip: Rect) {
    let sky = SCENERY.get("sky");
    surface.fill(strip, NIGHT);
    surface.tile(sky, strip.take_bottom(sky.height().min(strip.h)));
}

/// The pithead, standing in the bottom right corner of a strip of sky.
pub fn headframe(surface: &mut Surface, strip: Rect) {
    let headframe = SCENERY.get("headframe");
    let corner = Point::new(strip.right() - headframe.width(), strip.bottom() - headframe.height());
    if strip.h >= headframe.height() {
        surface.stamp(headframe, corner, SHADOW);
    }
}

/// Gold letters, lit from above, with a black edge that holds them against any ground.
pub fn gilded(surface: &mut Surface, rect: Rect, text: &str, font: &Typeface, align: Align) {
    let edge = [(-1, 0), (0, -2), (1, 0), (1, 2), (0, 2), (2, 1)].map(|at| (at, SHADOW));
    let bevel = [((0, 1), BRONZE), ((0, -1), GLOW)];
    let bevel = bevel.into_iter().filter(|_| font.height() >= LOWEST_BEVELLED);
    for ((x, y), ink) in edge.into_iter().chain(bevel).chain([((0, 0), LAMP)]) {
        surface.text(rect.shifted(x, y), text, font, align, ink);
    }
}

/// Takes a strip off the top for a beam, with an iron plate at each end.
pub fn beam(surface: &mut Surface, area: &mut Rect) {
    let (beam, plate) = (SCENERY.get("beam"), SCENERY.get("plate"));
    let strip = area.take_top(beam.height());
    surface.tile(beam, strip);
    for x in [strip.x, strip.right() - plate.width()] {
        surface.stamp(plate, Point::new(x, strip.y), SHADOW);
    }
}

/// Takes a strip off the left for a pit prop.
pub fn post(surface: &mut Surface, area: &mut Rect) {
    let post = SCENERY.get("post");
    surface.tile(post, area.take_left(post.width()));
}

/// Furnishes the foot of a wall that is bare: with a tub of coal and the canary on it, or where
/// there is less room with the canary alone.
pub fn furnish(surface: &mut Surface, mut bare: Rect) {
    let [bird, tub, track] = ["canary", "tub", "track"].map(|name| SCENERY.get(name));
    if bare.h >= 3 * tub.height() {
        bare.take_bottom(FLOOR);
        surface.tile(track, bare.take_bottom(track.height()));
        let corner = Point::new(bare.right() - tub.width() * 5 / 4, bare.bottom() - tub.height());
        surface.stamp(tub, corner, SHADOW);
        surface.stamp(bird, corner + PERCH, SHADOW);
    } else if bare.h >= 2 * bird.height() {
        let corner = Point::new(bare.right() - 2 * bird.width(), bare.bottom() - bird.height());
        surface.stamp(bird, corner, SHADOW);
    }
}
