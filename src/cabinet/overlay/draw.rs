//! How the overlay looks.

use super::layout::{
    self, ARROW_WIDTH, BODY, Control, FOOTER, FOOTER_LINES, HEADER, LEAF_COUNT, Line, Look,
    TEXT_WIDTH, VALUE_WIDTH,
};
use super::{ICONS, Overlay, Page};
use crate::cabinet::Cabinet;
use crate::cabinet::canvas::{
    self, Canvas, EDGE, EMBER, FAINT, Grid, LAMP, LETTER, LINE, PANEL, RAISED, SAFE, SHADOW, SOFT,
    TEXT, wrap,
};
use crate::cabinet::listing::listing;
use crate::gfx::{Frame, Point, Rect};

const ICON_WIDTH: i32 = 19;
const TITLE_LEFT: i32 = 26;
const TEXT_TOP: i32 = 4;
/// In characters: where the meaning of a term starts.
pub const TERM_WIDTH: usize = 13;
const BOX: Point = Point::new(13, 12);
/// A blank line is a gap between paragraphs.
const GAP: i32 = 4;

impl Line {
    pub fn height(&self) -> i32 {
        match self {
            Self::Text(text) if text.is_empty() => GAP,
            Self::Text(_) | Self::Faint(_) | Self::Term(..) => LINE,
            Self::Boxes(_) => BOX.y,
        }
    }
}

impl Cabinet {
    pub(in crate::cabinet) fn draw_overlay(&self, frame: &mut Frame) {
        let Some(overlay) = &self.overlay else { return };
        let panel = self.lay_out(overlay);
        canvas::dim_screen(frame);
        let mut canvas = Canvas::new(frame, Grid::panel(self.format()));
        canvas.lozenge(layout::PANEL.shifted(3, 3), SHADOW);
        canvas.fill(layout::PANEL, SHADOW);
        canvas.plate(layout::PANEL, EDGE, PANEL);
        canvas.fill(HEADER.inset(1, 1), SHADOW);
        canvas.fill(Rect { y: HEADER.bottom() - 1, h: 1, ..HEADER.inset(1, 0) }, EMBER);
        canvas.text(Point::new(TITLE_LEFT, 5), &panel.title, LAMP);
        if overlay.page == Page::Menu {
            canvas.stamp(ICONS.get("tower"), Point::new(7, 2), LAMP);
            let name = self.stage.game().map_or("", |game| listing(game).title);
            canvas.text(Point::new(BODY.right() - 3 - canvas::text_width(name), 5), name, SOFT);
        }
        if panel.leaves > 1 {
            canvas.text_centred(LEAF_COUNT, &format!("{}/{}", panel.leaf + 1, panel.leaves), SOFT);
        }
        for control in &panel.controls {
            draw_control(&mut canvas, control, overlay);
        }
        draw_lines(&mut canvas, &panel.lines);
        if let Some(footer) = &panel.footer {
            canvas.fill(FOOTER, SHADOW);
            for (place, line) in (0..FOOTER_LINES as i32).zip(wrap(footer, TEXT_WIDTH)) {
                canvas.text(Point::new(BODY.x + 1, FOOTER.y + 3 + place * LINE), &line, SOFT);
            }
        }
    }
}

fn draw_control(canvas: &mut Canvas, control: &Control, overlay: &Overlay) {
    let (rect, selected) = (control.rect, control.place == Some(overlay.selected));
    let pressed = overlay.pressed == Some(control.action);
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

fn draw_lines(canvas: &mut Canvas, lines: &[Line]) {
    let mut at = BODY.origin().shifted(1, 1);
    for line in lines {
        match line {
            Line::Text(text) => canvas.text(at, text, TEXT),
            Line::Faint(text) => canvas.text(at, text, SOFT),
            Line::Term(term, meaning) => {
                canvas.text(at, term, LAMP);
                canvas.text(at.shifted(TERM_WIDTH as i32 * LETTER, 0), meaning, TEXT);
            }
            Line::Boxes(boxes) => {
                let row =
                    Rect { y: at.y, h: BOX.y, ..BODY }.centred(boxes.len() as i32 * BOX.x, BOX.y);
                for (place, text) in (0..).zip(boxes) {
                    draw_box(
                        canvas,
                        Rect::new(row.x + place * BOX.x, row.y, BOX.x - 1, BOX.y - 1),
                        text,
                    );
                }
            }
        }
        at.y += line.height();
    }
}

/// `#` is a covered square, `F` a flag, `_` a blank and `.` no box at all.
fn draw_box(canvas: &mut Canvas, rect: Rect, text: &str) {
    let (text, marked) = text.strip_prefix('*').map_or((text, false), |text| (text, true));
    let face = match text {
        "." => return,
        _ if marked => SAFE,
        "#" | "F" => FAINT,
        _ => RAISED,
    };
    canvas.lozenge(rect, face);
    match text {
        "F" => canvas.stamp_centred(ICONS.get("flag"), rect.shifted(0, 1), LAMP),
        "#" | "_" => {}
        _ => canvas.text_centred(rect.shifted(1, 0), text, if marked { SHADOW } else { TEXT }),
    }
}
