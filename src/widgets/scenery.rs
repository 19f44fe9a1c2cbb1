//! What the panel and the menu are made of: the stone, the timber and the sky of the shelf's room.

use std::sync::LazyLock;

use super::palette::{BRONZE, GLOW, LAMP, NIGHT, SHADOW, TIMBER};
use super::surface::{Align, Surface};
use crate::gfx::{Point, Rect, Sheet, Typeface};

static SCENERY: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/cabinet/scenery.txt")));

/// In a lower font, a bevel would join the dot of an `i` to its stem.
const LOWEST_BEVELLED: i32 = 20;
/// The timber round a board, with its black edge.
pub const RIM: i32 = 3;
const SHADOW_FALL: Point = Point::new(3, 4);

/// A board of the room's stone in a frame of its timber, which throws a shadow on what is behind it.
pub fn board(surface: &mut Surface, rect: Rect) {
    let [darkest, _, timber, _, lightest] = TIMBER;
    surface.darken(rect.shifted(SHADOW_FALL.x, SHADOW_FALL.y));
    surface.plate(rect, SHADOW, timber);
    surface.fill(Rect { h: 1, ..rect.inset(1, 1) }, lightest);
    surface.fill(Rect { y: rect.bottom() - 2, h: 1, ..rect.inset(1, 1) }, darkest);
    surface.tile(SCENERY.get("wall"), rect.inset(RIM, RIM));
}

/// The canary, on the bottom edge of some empty room, if there is enough of it.
pub fn perch(surface: &mut Surface, above: Rect) {
    let bird = SCENERY.get("canary");
    if above.h >= 2 * bird.height() {
        let corner = Point::new(above.right() - 3 * bird.width(), above.bottom() - bird.height());
        surface.stamp(bird, corner, SHADOW);
    }
}

pub fn beam_height() -> i32 {
    SCENERY.get("beam").height()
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
