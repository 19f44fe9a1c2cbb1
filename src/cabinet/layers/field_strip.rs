//! The strip above a field that is zoomed or too small to read: its counters, a map that shows
//! which part is in view, and the buttons that zoom.

use crate::action::Action;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::display::{Viewport, Zoom};
use crate::gfx::{Point, Rect};
use crate::screens::Counters;
use crate::widgets::{
    Align, Button, EDGE, FAINT, LAMP, RAISED, Response, SHADOW, Square, Surface, TEXT, Target,
    scenery,
};

/// In dots.
const PADDING: i32 = 2;
const ICON: i32 = 16;

pub struct FieldStrip;

impl Layer for FieldStrip {
    fn present(&self, surface: &mut Surface, _: &PanelContent, view: &View) {
        let Some(viewport) = view.arrangement().viewport else { return };
        let Some(strip) = viewport.strip().map(|it| view.arrangement().in_dots(it)) else { return };
        let board = Rect { w: surface.room.w, ..strip };
        surface.hit("", board, Response::None);
        scenery::board(surface, board);

        let mut area = strip;
        for (name, icon, action, zoom) in [
            ("Zoom in", "zoom-in", Action::ZoomIn, Zoom::In),
            ("Zoom out", "zoom-out", Action::ZoomOut, Zoom::Out),
        ] {
            let button = Button::icon(name, icon, action).only_if(viewport.step(zoom).is_some());
            button.present(surface, area.take_right(strip.h));
        }
        let mut area = area.inset(scenery::RIM + PADDING, scenery::RIM + PADDING);
        if let Some(Counters { mines_left, seconds }) = view.screen().counters(&view.context()) {
            counter(surface, &mut area, "flag", &mines_left.to_string());
            counter(surface, &mut area, "clock", &seconds.to_string());
        }
        map(surface, area.inset(0, -PADDING), &viewport, view);
    }
}

/// Takes its room from the left of `area`.
fn counter(surface: &mut Surface, area: &mut Rect, icon: &str, figures: &str) {
    let font = surface.fonts.title;
    let width = font.width("000").max(font.width(figures)) + ICON + 4 * PADDING;
    let plate = area.take_left(width).centred(width, area.h.min(font.height() + 4 * PADDING));
    area.take_left(2 * PADDING);
    surface.plate(plate, EDGE, SHADOW);
    let mut inside = plate.inset(2 * PADDING, 0);
    surface.icon(icon, inside.take_left(ICON - 2 * PADDING), 1, LAMP);
    surface.text(inside, figures, font, Align::Right, TEXT);
}

/// Covered squares are light and open ones dark. A pause hides which are which.
fn map(surface: &mut Surface, area: Rect, viewport: &Viewport, view: &View) {
    let count = viewport.field.count();
    let size = match count.scale_within(area.extent()) {
        0 => count.fitted(area.extent()),
        times => count.times(times),
    };
    let map = area.centred(size.w, size.h);
    let in_map = |x: i32, y: i32, across: i32, down: i32| {
        map.origin().shifted(x * map.w / across, y * map.h / down)
    };
    surface.fill(map, FAINT);
    let play = view.play().filter(|_| !view.status.paused);
    for (col, row) in (0..count.h).flat_map(|row| (0..count.w).map(move |col| (col, row))) {
        let square = Target::Square(Square::new(col as u8, row as u8));
        if play.is_some_and(|play| !play.takes_flag(square)) {
            let [from, to] = [0, 1].map(|more| in_map(col + more, row + more, count.w, count.h));
            surface.fill(between(from, to), RAISED);
        }
    }
    let field = view.arrangement().on_display(viewport.field.rect);
    let seen = field.overlap(viewport.seen());
    let corners = [seen.origin(), Point::new(seen.right(), seen.bottom())];
    let [from, to] = corners.map(|at| in_map(at.x - field.x, at.y - field.y, field.w, field.h));
    surface.outline(between(from, to).inset(-1, -1), LAMP);
}

fn between(from: Point, to: Point) -> Rect {
    Rect::at(from, to.x - from.x, to.y - from.y)
}
