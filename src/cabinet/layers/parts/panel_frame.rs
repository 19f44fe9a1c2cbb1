//! All of the panel but its words: the walls, the title, the level and the buttons.

use crate::cabinet::display::Side;
use crate::gfx::Rect;
use crate::widgets::{
    Align, Button, Fonts, Keypad, Response, SOFT, Surface, TEXT, Timeline, scenery,
};

/// In dots.
pub const MARGIN: i32 = 5;
/// Inside the walls.
const NARROW_MARGIN: i32 = 3;
const WIDE_MARGIN: i32 = 6;
/// Words stand this much further in than buttons.
pub const INDENT: i32 = 2;
const NARROWEST_FOR_LARGE: i32 = 200;
/// A lower panel has no room for the sky.
const LOWEST_WITH_SKY: i32 = 300;

/// Draws the walls and the title, and gives the room inside them. It may change the surface's fonts.
pub fn walls(surface: &mut Surface, mut area: Rect, side: Side, name: &str) -> Rect {
    if area.w < NARROWEST_FOR_LARGE && !surface.is_compact {
        surface.fonts = Fonts::USUAL;
    }
    surface.hit("", area, Response::None);
    scenery::wall(surface, area);
    match side {
        Side::Beside => scenery::post(surface, &mut area),
        Side::Below => scenery::beam(surface, &mut area),
    }
    let (has_sky, title) = (area.h >= LOWEST_WITH_SKY, surface.fonts.title);
    let strip =
        area.take_top(if has_sky { scenery::sky_height() } else { title.height() + MARGIN });
    if has_sky {
        scenery::sky(surface, strip);
        scenery::headframe(surface, strip);
        scenery::beam(surface, &mut area);
    }
    scenery::gilded(surface, strip.inset(MARGIN + INDENT, 0), name, title, Align::Left);
    let margin = if area.w < NARROWEST_FOR_LARGE { NARROW_MARGIN } else { WIDE_MARGIN };
    area.inset(margin, NARROW_MARGIN)
}

/// A shallow panel has its buttons beside its words.
pub const fn is_shallow(area: Rect) -> bool {
    area.w > 2 * area.h
}

/// Draws the level and the record there, the buttons and a timeline. Gives the room that is left.
pub fn fittings(
    surface: &mut Surface,
    mut area: Rect,
    level_and_best: Option<[String; 2]>,
    buttons: &[Vec<Button>],
    timeline: Option<&Timeline>,
) -> Rect {
    let mut beside = is_shallow(area).then(|| area.take_right(area.w / 2).inset(MARGIN / 2, 0));
    if let Some([level, best]) = level_and_best {
        standing(surface, &mut area, &level, &best);
    }
    let below = beside.as_mut().unwrap_or(&mut area);
    let keypad = Keypad::new(buttons, below.w, surface);
    keypad.present(surface, below.take_bottom(keypad.height()));
    if let Some(timeline) = timeline {
        timeline.present(surface, below.take_bottom(surface.row).inset(INDENT, 0));
    }
    area.inset(INDENT, 0)
}

/// The level and the record there, on one line if they fit.
fn standing(surface: &mut Surface, area: &mut Rect, level: &str, best: &str) {
    let (fonts, width) = (surface.fonts, area.w - 2 * INDENT);
    let line = area.take_top(fonts.bold.height()).inset(INDENT, 0);
    let font = if fonts.bold.width(level) <= width { fonts.bold } else { fonts.small };
    surface.text(line, level, font, Align::Left, TEXT);
    let spare = width - font.width(level) - MARGIN;
    if fonts.small.width(best) <= spare {
        surface.text(line, best, surface.font_for(best, spare), Align::Right, SOFT);
    } else {
        let line = area.take_top(fonts.small.height()).inset(INDENT, 0);
        surface.text(line, best, fonts.small, Align::Left, SOFT);
    }
    area.take_top(MARGIN);
}
