//! The MineField window's layout: the manual's top row, and the field below it.

use super::intuition::{BEVEL, GADGET_HEIGHT, Look, Window, gadget};
use crate::gfx::{Extent, Point, Rect};
use crate::mines::{Size, Square};
use crate::screens::FieldPlace;
use crate::widgets::{Spot, Target};

pub const TITLE: &str = "MineField";
pub const NEW: &str = "NEW";
pub const SHOW: &str = "SHOW";

/// The most that a counter has room for.
pub const COUNTER_MAX: u64 = 9999;

const SQUARE: Point = Point::new(20, 10);
/// Around the top row and the field, and between them.
const MARGIN: Point = Point::new(6, 3);

const COUNTER_WIDTH: i32 = 38;
const NEW_WIDTH: i32 = 34;
const SHOW_WIDTH: i32 = 42;
const GAP: i32 = 4;
const BUTTONS_WIDTH: i32 = NEW_WIDTH + GAP + SHOW_WIDTH;
/// Just that of a Beginner's field. A narrower field is centred below the row.
const TOP_ROW_WIDTH: i32 = BUTTONS_WIDTH + 2 * (GAP + COUNTER_WIDTH);

#[derive(Debug, Clone, Copy)]
pub struct GameWindow {
    pub window: Window,
    /// The squares, without the bevel around them.
    pub field: Rect,
    size: Size,
}

impl GameWindow {
    /// The window for a field of `size`: at `corner` as far as it fits, or else centred.
    pub fn new(size: Size, corner: Option<Point>) -> Self {
        let (w, h) = (i32::from(size.cols()) * SQUARE.x, i32::from(size.rows()) * SQUARE.y);
        let width = TOP_ROW_WIDTH.max(w + 2 * BEVEL.x) + 2 * MARGIN.x;
        let above = GADGET_HEIGHT + 2 * MARGIN.y + BEVEL.y;
        let centred = Window::new(TITLE, width, above + h + BEVEL.y + MARGIN.y);
        let window = corner.map_or(centred, |corner| centred.moved_to(corner)).with_close_gadget();
        let inside = window.inside();
        Self { window, field: Rect { y: inside.y + above, ..inside.centred(w, h) }, size }
    }

    fn top_row(self) -> Rect {
        Rect { h: GADGET_HEIGHT, ..self.window.inside().inset(MARGIN.x, MARGIN.y) }
    }

    pub fn mine_counter(self) -> Rect {
        Rect { w: COUNTER_WIDTH, ..self.top_row() }
    }

    pub fn timer(self) -> Rect {
        Rect { x: self.top_row().right() - COUNTER_WIDTH, ..self.mine_counter() }
    }

    pub fn buttons(self) -> [Spot; 2] {
        let at = self.top_row().centred(BUTTONS_WIDTH, GADGET_HEIGHT).origin();
        [gadget(NEW, at, NEW_WIDTH), gadget(SHOW, at.shifted(NEW_WIDTH + GAP, 0), SHOW_WIDTH)]
    }

    pub fn square(self, Square { col, row }: Square) -> Rect {
        let first = Rect::at(self.field.origin(), SQUARE.x, SQUARE.y);
        first.shifted(i32::from(col) * SQUARE.x, i32::from(row) * SQUARE.y)
    }

    pub fn field_place(self) -> FieldPlace {
        let square = Extent::new(SQUARE.x, SQUARE.y);
        FieldPlace { rect: self.field.inset(-BEVEL.x, -BEVEL.y), square }
    }

    /// Whether a finger here has more likely missed the top squares than meant NEW or SHOW.
    pub fn is_just_above_field(self, point: Point) -> bool {
        let reach = SQUARE.y * 3 / 4;
        Rect { y: self.field.y - reach, h: reach, ..self.field }.contains(point)
    }

    pub fn square_at(self, point: Point) -> Option<Square> {
        let Point { x, y } = point - self.field.origin();
        self.field.contains(point).then(|| Square::new((x / SQUARE.x) as u8, (y / SQUARE.y) as u8))
    }

    /// The squares and gadgets, then the rest of the window, which hides the backdrop.
    pub fn spots(self, look: &Look) -> impl Iterator<Item = Spot> {
        let spot = move |square| Spot::new(Target::Square(square), self.square(square));
        let gadgets = self.buttons().into_iter().chain(self.window.spots(look));
        self.size
            .squares()
            .map(spot)
            .chain(gadgets)
            .chain([Spot::new(Target::Label("window"), self.window.rect)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::minefield::intuition::{SCREEN, SCREEN_BAR};
    use crate::stored::CustomSize;

    #[test]
    fn every_field_fits_its_window_and_the_screen_wherever_it_is_dragged() {
        let corners = [None, Some(Point::new(-999, -999)), Some(Point::new(999, 999))];
        for (cols, rows) in
            CustomSize::COLS.flat_map(|cols| CustomSize::ROWS.map(move |rows| (cols, rows)))
        {
            for corner in corners {
                let layout = GameWindow::new(Size::fixed(cols, rows, 1), corner);
                let window = layout.window.rect;
                assert_eq!(window.overlap(SCREEN), window);
                assert!(window.overlap(SCREEN_BAR).is_empty());
                let [new, show] = layout.buttons().map(|button| button.rect);
                let parts = [layout.mine_counter(), new, show, layout.timer(), layout.field];
                for (place, &part) in parts.iter().enumerate() {
                    assert_eq!(part.overlap(layout.window.inside()), part);
                    assert!(parts[..place].iter().all(|other| other.overlap(part).is_empty()));
                }
            }
        }
    }

    #[test]
    fn each_pixel_belongs_to_the_square_that_is_drawn_there() {
        let layout = GameWindow::new(Size::fixed(5, 5, 1), None);
        let around = layout.field.inset(-SQUARE.x, -SQUARE.y);
        for y in around.y..around.bottom() {
            for at in (around.x..around.right()).map(|x| Point::new(x, y)) {
                let drawn =
                    layout.size.squares().find(|&square| layout.square(square).contains(at));
                assert_eq!(layout.square_at(at), drawn);
            }
        }
    }
}
