//! The menu's tab in the corner, and the dig/flag switch beside it.

use crate::cabinet::games::Role;
use crate::cabinet::layer::{Action, Commands, Flow, Layer};
use crate::cabinet::view::{TAB_MARGIN, View};
use crate::cabinet::widgets::{Canvas, EDGE, Grid, ICONS, LAMP, PANEL, TEXT};
use crate::gfx::{Frame, Rect};
use crate::input::Mouse;
use crate::screens::{Event, Spot, Target, spot_at};

const MENU: Target = Target::Label("Overlay");
const SWITCH: Target = Target::Label("Dig/Flag");

/// In dots. A narrow tab fits beside the widest field, on the handheld and on the Workbench.
const WIDE: i32 = 20;
const HEIGHT: i32 = 18;
/// How near the pointer comes, in dots, for the tab to show.
const REACH: i32 = 12;

pub struct Tab;

impl Layer for Tab {
    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        if event != Event::Down(Mouse::Left) || view.games.has_grab() {
            return Flow::Pass;
        }
        let Some(spot) = spot_at(&self.spots(view), view.context().pointer) else {
            return Flow::Pass;
        };
        out.push(if spot.target == MENU { Action::Menu } else { Action::SwapTapAndHold });
        Flow::Taken
    }

    fn spots(&self, view: &View) -> Vec<Spot> {
        let (grid, is_crowded) =
            (Grid::over(view.visible(), view.dot()), view.listing().is_crowded);
        let has_flags = view.engine().is_some_and(|engine| engine.field_size().is_some());
        let width = if is_crowded || has_flags { TAB_MARGIN } else { WIDE };
        let tab = Rect::new(grid.bounds.w - width, grid.bounds.h - HEIGHT, width, HEIGHT);
        let finger = view.shared.has_finger();
        let near = grid.pixels(tab.inset(-REACH, -REACH)).contains(view.context().pointer);
        // The menu fills a crowded screen, and has a way out of its own.
        let covered = view.status.menu_open && is_crowded;
        if view.role() != Role::Player || covered || !(finger || near || view.shared.kiosk) {
            return Vec::new();
        }
        let mut spots = vec![Spot::new(MENU, grid.pixels(tab))];
        if finger && has_flags && !view.status.menu_open {
            spots.push(Spot::new(SWITCH, grid.pixels(tab.shifted(0, -HEIGHT - 1))));
        }
        spots
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        for spot in self.spots(view).into_iter().filter(|_| view.in_window) {
            let (icon, ink) = match spot.target {
                MENU => ("menu", LAMP),
                _ if view.status.tap_flags => ("flag", LAMP),
                _ => ("spade", TEXT),
            };
            let mut canvas = Canvas::new(frame, Grid::over(spot.rect, view.dot()));
            let rim = if spot.rect.contains(view.context().pointer) { LAMP } else { EDGE };
            canvas.plate(canvas.bounds(), rim, PANEL);
            canvas.stamp_centred(ICONS.get(icon), canvas.bounds(), ink);
        }
    }
}
