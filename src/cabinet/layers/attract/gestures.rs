//! How a person would carry a move out: the pointer's glide and click, or the cursor's walk.

use crate::gfx::Point;
use crate::input::{Button, Direction, Mouse};
use crate::screens::Event;
use crate::time::Ticks;
use crate::widgets::Square;

/// The pointer moves 40 times a second: smooth enough from across a room, and cheap to draw.
const GLIDE_STEP: Ticks = Ticks::from_ms(25);
/// A longer way takes more of those steps, within these.
const PIXELS_A_STEP: i32 = 14;
const FEWEST_STEPS: i32 = 6;
const MOST_STEPS: i32 = 26;
const PRESS: Ticks = Ticks::from_ms(90);
const KEY_STEP: Ticks = Ticks::from_ms(115);

/// One thing that the demonstrator does, after a wait.
#[derive(Debug, Clone, Copy)]
pub struct Gesture {
    pub wait: Ticks,
    pub pointer: Point,
    pub event: Event,
}

/// Eases the pointer over, takes `aim` to settle, and clicks.
pub fn click(from: Point, to: Point, aim: Ticks, button: Mouse) -> impl Iterator<Item = Gesture> {
    let way = to - from;
    let steps = (FEWEST_STEPS + (way.x.abs() + way.y.abs()) / PIXELS_A_STEP).min(MOST_STEPS);
    let glide = (1..=steps).map(move |step| {
        let part = step as f32 / steps as f32;
        let pointer = from.toward(to, part * part * (3.0 - 2.0 * part));
        Gesture { wait: GLIDE_STEP, pointer, event: Event::Motion }
    });
    let button = Button::Mouse(button);
    let press = [(aim, Event::Down(button)), (PRESS, Event::Up(button))];
    glide.chain(press.map(|(wait, event)| Gesture { wait, pointer: to, event }))
}

/// Walks a cursor over with the arrows, and digs or flags as `button` would.
pub fn walk(
    from: Square,
    to: Square,
    pointer: Point,
    button: Mouse,
) -> impl Iterator<Item = Gesture> {
    let across = if to.col > from.col { Direction::Right } else { Direction::Left };
    let down = if to.row > from.row { Direction::Down } else { Direction::Up };
    let steps = |direction, count: u8| std::iter::repeat_n(Event::Step(direction), count.into());
    let press = if button == Mouse::Left { Event::Choose } else { Event::Flag };
    steps(across, from.col.abs_diff(to.col))
        .chain(steps(down, from.row.abs_diff(to.row)))
        .chain([press])
        .map(move |event| Gesture { wait: KEY_STEP, pointer, event })
}
