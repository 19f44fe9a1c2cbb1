//! The demonstrator's hand: the order and pace in which a person would carry out the solver's advice.

use rand::RngExt;

use super::Attract;
use crate::gfx::Point;
use crate::input::{Button, Direction, Input, Key, Mouse, Stroke};
use crate::mines::{Advice, Face, Field, Mark, Square};
use crate::screens::Target;
use crate::time::Ticks;

/// The pointer moves 40 times a second: smooth enough from across a room, and cheap to draw.
const GLIDE_STEP: Ticks = Ticks::from_ms(25);
const PRESS: Ticks = Ticks::from_ms(90);
const KEY_STEP: Ticks = Ticks::from_ms(110);
/// How many squares are settled from one look at the field.
const SQUARES_AT_ONCE: usize = 8;

impl Attract {
    pub(super) fn pause(&mut self, ms: std::ops::Range<u64>) -> Ticks {
        Ticks::from_ms(self.rng.random_range(ms))
    }

    /// Eases the pointer over, and clicks.
    pub(super) fn click(&mut self, from: Point, to: Point, mouse: Mouse) {
        let way = to - from;
        let steps = (6 + (way.x.abs() + way.y.abs()) / 14).min(26);
        for step in 1..=steps {
            let part = step as f32 / steps as f32;
            self.inputs.push_back((
                GLIDE_STEP,
                Input::Motion(from.toward(to, part * part * (3.0 - 2.0 * part))),
            ));
        }
        let (button, aim) = (Button::Mouse(mouse), self.pause(60..220));
        self.inputs.extend([(aim, Input::Down(button)), (PRESS, Input::Up(button))]);
    }

    /// The handheld has no pointer, so its cursor walks over.
    pub(super) fn walk(&mut self, from: Square, to: Square, mouse: Mouse) {
        let across = if to.col > from.col { Direction::Right } else { Direction::Left };
        let down = if to.row > from.row { Direction::Down } else { Direction::Up };
        let arrows =
            |direction, count: u8| std::iter::repeat_n(Key::Arrow(direction), count.into());
        let act = if mouse == Mouse::Left { Key::Space } else { Key::Char('f') };
        for key in arrows(across, from.col.abs_diff(to.col))
            .chain(arrows(down, from.row.abs_diff(to.row)))
            .chain([act])
        {
            self.inputs.extend([
                (KEY_STEP, Input::KeyDown(Stroke::plain(key))),
                (Ticks::ONE, Input::KeyUp(key)),
            ]);
        }
    }

    /// Flags the certain mines and digs the safe squares, nearest first; failing that, guesses.
    pub(super) fn settle_squares(&mut self, advice: &Advice, field: &Field) {
        let act = |square| match advice.odds.chance(square) {
            Some(0.0) => Some((square, Mouse::Left)),
            Some(1.0) if field.face(square) == Face::Covered(Mark::None) => {
                Some((square, Mouse::Right))
            }
            _ => None,
        };
        let mut known: Vec<(Square, Mouse)> = field.size().squares().filter_map(act).collect();
        if known.is_empty() {
            known.push((advice.dig, Mouse::Left));
        }
        let mut last = self.last_square.unwrap_or(advice.dig);
        while !known.is_empty() && self.aims.len() < SQUARES_AT_ONCE {
            known.sort_by_key(|(square, _)| {
                std::cmp::Reverse(square.col.abs_diff(last.col) + square.row.abs_diff(last.row))
            });
            if let Some((square, mouse)) = known.pop() {
                self.aims.push_back((Target::Square(square), mouse));
                last = square;
            }
        }
        self.last_square = Some(last);
    }
}
