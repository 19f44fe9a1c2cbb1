//! What Return and the controller's A act on: a pit of the mover's row, or a control.

use super::controls::Control;
use super::layout::Column;
use crate::gfx::Point;
use crate::input::Direction;

/// Longer than any gap between controls.
const LANE_LENGTH: i32 = 32;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    /// Kept during a visit to the controls.
    pub column: Column,
    /// `None` on the board.
    pub control: Option<Control>,
}

impl Cursor {
    pub fn on(column: Column) -> Self {
        Self { column, control: None }
    }

    pub fn step(&mut self, direction: Direction) {
        match (self.control, direction) {
            (None, Direction::Left | Direction::Right) => {
                self.column = self.column.moved(direction.step().x);
            }
            (None, Direction::Down) => self.control = Some(Control::New),
            (None, Direction::Up) => {}
            (Some(control), Direction::Up) => self.control = neighbour(control, direction),
            (Some(control), _) => self.control = neighbour(control, direction).or(self.control),
        }
    }

    /// Whether a step would lead nowhere, wrap round, or leave the board. A stick that pushed down
    /// for the panel's buttons would otherwise land on `New`, and lose its game to one press.
    pub fn is_at_edge(self, direction: Direction) -> bool {
        let mut next = self;
        next.step(direction);
        let travel = next.column.number() as i32 - self.column.number() as i32;
        let leaves_board = self.control.is_none() && next.control.is_some();
        next == self || travel * direction.step().x < 0 || leaves_board
    }

    /// Goes round the controls and the board.
    pub fn tab(&mut self, backward: bool) {
        let mut tab_order: Vec<_> = Control::all().map(Some).chain([None]).collect();
        if backward {
            tab_order.reverse();
        }
        let mut onward = tab_order.iter().cycle().skip_while(|&&focus| focus != self.control);
        self.control = onward.nth(1).copied().flatten();
    }
}

/// The nearest control that a slide in `direction` would run into.
fn neighbour(from: Control, direction: Direction) -> Option<Control> {
    let (rect, step) = (from.rect(), direction.step());
    let lane = rect.union(rect.shifted(step.x * LANE_LENGTH, step.y * LANE_LENGTH));
    let ahead =
        Control::all().filter(|&other| other != from && !lane.overlap(other.rect()).is_empty());
    ahead.min_by_key(|other| {
        let Point { x, y } = other.rect().centre() - rect.centre();
        x.abs() + y.abs()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    fn after(steps: &[Direction]) -> Cursor {
        let mut cursor = Cursor::default();
        steps.iter().for_each(|&direction| cursor.step(direction));
        cursor
    }

    #[test]
    fn arrows_reach_every_control() {
        let routes: [&[Direction]; 9] = [
            &[Down],
            &[Down, Down, Down],
            &[Down, Right],
            &[Down, Right, Down],
            &[Down, Down, Right],
            &[Down, Right, Right],
            &[Down, Right, Right, Right, Right],
            &[Down, Right, Right, Down],
            &[Down, Right, Right, Down, Right],
        ];
        let reached: Vec<_> = routes.iter().filter_map(|route| after(route).control).collect();
        assert_eq!(reached, Control::all().collect::<Vec<_>>());
    }

    #[test]
    fn the_row_wraps_and_its_column_outlasts_a_visit_to_the_controls() {
        let cursor = after(&[Left, Down, Right, Right, Up]);
        assert_eq!((cursor.column.number(), cursor.control), (6, None));
    }

    #[test]
    fn tab_goes_round_both_ways() {
        let mut cursor = Cursor::default();
        for focus in Control::all().map(Some).chain([None]) {
            cursor.tab(false);
            assert_eq!(cursor.control, focus);
        }
        cursor.tab(true);
        assert_eq!(cursor.control, Control::all().last());
    }
}
