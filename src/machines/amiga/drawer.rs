//! The boot disk's window, with MineField's icon in it.

use std::sync::LazyLock;

use crate::gfx::{Pen, Point, Rect, Sheet};
use crate::screens::minefield::intuition::{
    BACKGROUND, BEVEL, Disk, FILL, LINE_PITCH, Painter, Relief, TEXT, Window, complement,
};
use crate::settings::Workbench;

pub static PICTURES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/machines/start-up/amiga.txt")));

/// The sheet has black and white in Workbench 3's pens.
const BLACK: Pen = 1;
const WHITE: Pen = 2;

const WINDOW: Rect = Rect::new(124, 66, 400, 96);
/// Each icon's name and picture, from left to right, in the order that they are found.
const ICONS: [(&str, &str); 4] =
    [("Utilities", "drawer"), ("Read Me", "note"), (GAME, "minefield"), ("Trashcan", "trashcan")];
const GAME: &str = "MineField";
const GAMES_PLACE: i32 = 2;
/// The middle of the first icon's foot, and the distance to the next.
const FIRST_FOOT: Point = WINDOW.origin().shifted(64, 52);
const ICON_PITCH: i32 = 88;
/// From the edge of Workbench 3's box to the picture in it.
const BOX_MARGIN: Point = Point::new(4, 3);

fn icon_rect(place: i32, picture: &str) -> Rect {
    let picture = PICTURES.get(picture);
    let (w, h) = (picture.width(), picture.height());
    Rect::at(FIRST_FOOT.shifted(place * ICON_PITCH - w / 2, -h), w, h)
}

/// Where to click on it, so that the pointer leaves most of it in view.
pub fn game_icon() -> Point {
    let icon = icon_rect(GAMES_PLACE, ICONS[GAMES_PLACE as usize].1);
    icon.centre().shifted(icon.w / 3, icon.h / 8)
}

/// The window with the first `found` of its icons.
pub fn draw(painter: &mut Painter, found: usize, is_game_selected: bool) {
    let name = Disk::Boot.name(painter.look.release);
    let window = Window::filling(name, WINDOW).with_close_gadget();
    match painter.look.release {
        Workbench::Three => {
            window.draw(painter, &format!("{name}  91% full, 79K free"), true);
            draw_borders_in_relief(painter, window.inside());
        }
        Workbench::OneThree => {
            window.draw(painter, name, true);
            draw_flat_borders(painter, window.inside());
        }
    }
    for (place, (name, picture)) in (0..).zip(ICONS).take(found) {
        let (rect, is_selected) = (icon_rect(place, picture), is_game_selected && name == GAME);
        draw_picture(painter, picture, rect.origin(), is_selected);
        let frame = rect.inset(-BOX_MARGIN.x, -BOX_MARGIN.y);
        if painter.look.release == Workbench::Three {
            painter.thin_bevel(frame, if is_selected { Relief::Recessed } else { Relief::Raised });
        }
        painter.centred_text(Rect { y: frame.bottom() + 1, h: LINE_PITCH, ..frame }, name, TEXT);
    }
}

fn draw_picture(painter: &mut Painter, name: &str, at: Point, is_selected: bool) {
    let look = painter.look;
    painter.frame.blit_through(PICTURES.get(name), at, |pen| {
        let pen = match pen {
            BLACK => look.black,
            WHITE => look.white,
            pen => pen,
        };
        if is_selected { complement(pen) } else { pen }
    });
}

/// Takes the room for a picture from one end of a border, and draws it there.
fn draw_gadget(painter: &mut Painter, name: &str, take: impl FnOnce(i32, i32) -> Rect) {
    let picture = PICTURES.get(name);
    draw_picture(painter, name, take(picture.width(), picture.height()).origin(), false);
}

/// The right and the bottom border, which meet at the picture `corner`.
fn borders(painter: &mut Painter, inside: Rect, corner: &str) -> [Rect; 2] {
    let (w, h) = (PICTURES.get(corner).width(), PICTURES.get(corner).height());
    let mut below_title = Rect { y: inside.y, h: WINDOW.bottom() - inside.y, ..WINDOW };
    let mut right = below_title.take_right(w);
    draw_picture(painter, corner, right.take_bottom(h).origin(), false);
    [right, below_title.take_bottom(h)]
}

/// Workbench 3's scroll bars. Everything is in view, so each knob fills its track.
fn draw_borders_in_relief(painter: &mut Painter, inside: Rect) {
    let [mut right, mut bottom] = borders(painter, inside, "size");
    for arrow in ["down", "up"] {
        draw_gadget(painter, arrow, |_, h| right.take_bottom(h));
    }
    for arrow in ["right", "left"] {
        draw_gadget(painter, arrow, |w, _| bottom.take_right(w));
    }
    for border in [right, bottom] {
        painter.frame.fill(border, FILL);
        painter.thin_bevel(border, Relief::Raised);
        painter.thin_bevel(border.inset(2 * BEVEL.x, 2 * BEVEL.y), Relief::Raised);
    }
}

/// Workbench 1.3's scroll bars, and its gauge of how full the disk is.
fn draw_flat_borders(painter: &mut Painter, inside: Rect) {
    const FREE_ROWS: i32 = 6;
    let (white, black) = (painter.look.white, painter.look.black);
    // The title bar is a row shorter than Workbench 3's.
    let inside = inside.inset(0, -1);
    let [mut right, mut bottom] = borders(painter, inside, "flat-size");
    let mut gauge = Rect::new(WINDOW.x + BEVEL.x, inside.y, 0, bottom.y - inside.y);
    gauge.w = PICTURES.get("full").width();
    painter.frame.fill(Rect { w: gauge.w + BEVEL.x, ..gauge }, white);
    draw_gadget(painter, "full", |_, h| gauge.take_top(h));
    draw_gadget(painter, "empty", |_, h| gauge.take_bottom(h));
    painter.frame.fill(gauge.take_top(FREE_ROWS), black);
    painter.frame.fill(gauge, FILL);

    draw_gadget(painter, "flat-up", |_, h| right.take_top(h));
    draw_gadget(painter, "flat-down", |_, h| right.take_bottom(h));
    draw_gadget(painter, "flat-left", |w, _| bottom.take_left(w));
    draw_gadget(painter, "flat-right", |w, _| bottom.take_right(w));
    for border in [right, bottom] {
        painter.frame.fill(border, white);
        painter.frame.border(border.inset(BEVEL.x, BEVEL.y), BEVEL.x, BEVEL.y, BACKGROUND);
    }
}
