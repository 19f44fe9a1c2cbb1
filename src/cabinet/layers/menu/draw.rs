//! How the menu looks.

use super::layout::{
    self, ARROW_WIDTH, BODY, Control, FOOTER, FOOTER_LINES, HEADER, Look, PAGE_COUNT, Panel,
    TEXT_WIDTH, VALUE_WIDTH,
};
use super::{Open, Section};
use crate::cabinet::widgets::{
    self as canvas, Canvas, EDGE, EMBER, FAINT, Grid, ICONS, LAMP, LINE, PANEL, RAISED, SHADOW,
    SOFT, TEXT, draw_lines, wrap,
};
use crate::gfx::{Frame, Point, Rect};

const ICON_WIDTH: i32 = 19;
const TITLE_LEFT: i32 = 26;
const TEXT_TOP: i32 = 4;

/// `name` is that of the game behind.
pub fn draw(frame: &mut Frame, panel: &Panel, open: &Open, name: &str) {
    let grid = Grid::panel(frame.format());
    canvas::dim_screen(frame);
    let mut canvas = Canvas::new(frame, grid);
    canvas.lozenge(layout::PANEL.shifted(3, 3), SHADOW);
    canvas.fill(layout::PANEL, SHADOW);
    canvas.plate(layout::PANEL, EDGE, PANEL);
    canvas.fill(HEADER.inset(1, 1), SHADOW);
    canvas.fill(Rect { y: HEADER.bottom() - 1, h: 1, ..HEADER.inset(1, 0) }, EMBER);
    canvas.text(Point::new(TITLE_LEFT, 5), &panel.title, LAMP);
    if open.section == Section::Main {
        canvas.stamp(ICONS.get("tower"), Point::new(7, 2), LAMP);
        canvas.text(Point::new(BODY.right() - 3 - canvas::text_width(name), 5), name, SOFT);
    }
    if panel.pages > 1 {
        canvas.text_centred(PAGE_COUNT, &format!("{}/{}", panel.page + 1, panel.pages), SOFT);
    }
    for control in &panel.controls {
        draw_control(&mut canvas, control, open);
    }
    draw_lines(&mut canvas, BODY, &panel.lines);
    if let Some(footer) = &panel.footer {
        canvas.fill(FOOTER, SHADOW);
        for (place, line) in (0..FOOTER_LINES as i32).zip(wrap(footer, TEXT_WIDTH)) {
            canvas.text(Point::new(BODY.x + 1, FOOTER.y + 3 + place * LINE), &line, SOFT);
        }
    }
}

fn draw_control(canvas: &mut Canvas, control: &Control, open: &Open) {
    let (rect, selected) = (control.rect, control.place == Some(open.selected));
    let pressed = open.pressed == Some(control.choice);
    let (face, ink, accent) = match (selected, control.enabled) {
        (true, true) => (if pressed { EMBER } else { LAMP }, SHADOW, SHADOW),
        (true, false) => (RAISED, FAINT, FAINT),
        (false, true) => (PANEL, TEXT, LAMP),
        (false, false) => (PANEL, FAINT, EDGE),
    };
    let slab = Rect { h: rect.h - 1, ..rect };
    match &control.look {
        Look::Entry { icon } => {
            canvas.lozenge(slab, face);
            canvas.stamp_centred(ICONS.get(icon), Rect { w: ICON_WIDTH, ..slab }, accent);
            canvas.text(rect.origin().shifted(ICON_WIDTH, TEXT_TOP - 1), control.label, ink);
        }
        Look::Row { value } => {
            canvas.lozenge(slab, face);
            canvas.text(rect.origin().shifted(4, TEXT_TOP - 1), control.label, ink);
            let field = Rect { x: rect.right() - VALUE_WIDTH, w: VALUE_WIDTH, ..slab };
            canvas.lozenge(field.inset(1, 1), if selected { SHADOW } else { RAISED });
            canvas.text_centred(field, value, if selected { LAMP } else { TEXT });
            let arrow = Rect { w: ARROW_WIDTH, ..field };
            for (icon, x) in [("left", field.x), ("right", field.right() - ARROW_WIDTH)] {
                canvas.stamp_centred(
                    ICONS.get(icon),
                    Rect { x, ..arrow },
                    if selected { LAMP } else { FAINT },
                );
            }
        }
        Look::RowArrow => {}
        Look::Button { icon } => {
            canvas.lozenge(rect.inset(1, 1), if pressed { EMBER } else { RAISED });
            canvas.stamp_centred(ICONS.get(icon), rect, TEXT);
        }
    }
}
