//! The tilt sensor: its switch, its stand-ins and its place in the top bar.

use super::tilt::{GRAVITY, SAMPLE_PERIOD, Tilt};
use crate::gfx::{Frame, Point, Rect};
use crate::input::{Acceleration, Direction, Lean};
use crate::screens::Context;
use crate::screens::device::chrome::BAR_TEXT_Y;
use crate::screens::device::controls::{Command, Link};
use crate::screens::device::paint::{Corners, Text};
use crate::screens::device::palette::{GLINT, GOLD, GREY, NIGHT, RED, RULE};
use crate::settings::TiltSource;
use crate::time::Ticks;

const WARNING_TIME: Ticks = Ticks::from_ms(1500);
/// The sine of 25°: a stand-in at its limit is a little past top speed.
const FULL_LEAN: f32 = 0.42;
/// How many pixels the mouse travels to lean fully.
const MOUSE_REACH: f32 = 50.0;

const WARNING: Point = Point::new(40, BAR_TEXT_Y);
const BADGE: Rect = Rect::new(40, 2, 21, 10);
const BADGE_TEXT: Point = Point::new(42, BAR_TEXT_Y);
const DOT_BOX: Rect = Rect::new(63, 2, 9, 9);
const DOT: Rect = Rect::new(66, 5, 2, 2);

#[derive(Debug, Clone, Copy, Default)]
pub enum Imu {
    #[default]
    Off,
    /// Tilt was asked for, and there is nothing to measure it.
    Missing {
        until: Ticks,
    },
    On {
        sensor: Sensor,
        tilt: Tilt,
        next_sample: Ticks,
    },
}

#[derive(Debug, Clone, Copy)]
pub struct Sensor {
    source: TiltSource,
    /// Where the mouse holds the handheld level.
    anchor: Point,
}

impl Sensor {
    /// `None` once it is unplugged, or the settings name another.
    fn read(self, context: &Context) -> Option<Acceleration> {
        match self.source {
            source if source != context.settings.tilt => None,
            TiltSource::Auto => context.acceleration,
            TiltSource::Stick => Some(leaning(context.stick)),
            TiltSource::Mouse => {
                let Point { x, y } = context.pointer;
                let travel = [x as f32 - self.anchor.x as f32, y as f32 - self.anchor.y as f32];
                Some(leaning(travel.map(|pixels| pixels / MOUSE_REACH)))
            }
            TiltSource::Off => None,
        }
    }
}

/// What an accelerometer would read if the handheld leant as a stand-in does.
fn leaning([right, down]: Lean) -> Acceleration {
    let scale = FULL_LEAN / right.hypot(down).max(1.0);
    let (right, down) = (right * scale, down * scale);
    [-right, (1.0 - right * right - down * down).sqrt(), -down].map(|part| part * GRAVITY)
}

impl Imu {
    pub const LINK: Link = Link::new("IMU", Rect::new(38, 0, 38, 13), Command::Tilt);

    pub fn toggle(&mut self, context: &Context) {
        if self.is_on() {
            *self = Self::Off;
        } else {
            let sensor = Sensor { source: context.settings.tilt, anchor: context.pointer };
            *self = Self::On { sensor, tilt: Tilt::default(), next_sample: context.now };
            self.wake(context);
        }
    }

    pub fn is_on(&self) -> bool {
        matches!(self, Self::On { .. })
    }

    /// Whether `source` is steering the cursor.
    pub fn follows(&self, source: TiltSource) -> bool {
        matches!(self, Self::On { sensor, .. } if sensor.source == source)
    }

    pub fn due(&self) -> Option<Ticks> {
        match *self {
            Self::Off => None,
            Self::Missing { until: due } | Self::On { next_sample: due, .. } => Some(due),
        }
    }

    /// Does what is due, and gives the cursor's step.
    pub fn wake(&mut self, context: &Context) -> Option<Direction> {
        self.due().filter(|&due| due <= context.now)?;
        let Self::On { sensor, tilt, next_sample } = self else {
            *self = Self::Off;
            return None;
        };
        let Some(acceleration) = sensor.read(context) else {
            *self = Self::Missing { until: context.now + WARNING_TIME };
            return None;
        };
        *next_sample = context.now + SAMPLE_PERIOD;
        tilt.sample(acceleration)
    }

    pub fn draw(&self, frame: &mut Frame) {
        match self {
            Self::Off => {}
            Self::Missing { .. } => Text::Small.draw(frame, WARNING, "NO IMU", RED),
            Self::On { tilt, .. } => {
                Corners::BADGE.fill(frame, BADGE, GOLD);
                Text::Small.draw(frame, BADGE_TEXT, "IMU", NIGHT);
                frame.outline(DOT_BOX, RULE);
                frame.plot(DOT_BOX.centre(), GREY);
                let Point { x, y } = tilt.dot();
                frame.fill(DOT.shifted(x, y), GLINT);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The steps of one second's lean, from a stick at rest.
    fn steps(lean: Lean) -> Vec<Direction> {
        let mut tilt = Tilt::default();
        tilt.sample(leaning([0.0, 0.0]));
        (0..1000 / SAMPLE_PERIOD.ms()).filter_map(|_| tilt.sample(leaning(lean))).collect()
    }

    #[test]
    fn a_full_lean_reaches_top_speed_in_its_own_direction() {
        for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
            let Point { x, y } = direction.step();
            assert_eq!(steps([x as f32, y as f32]), [direction; 21]);
        }
    }

    #[test]
    fn a_drifting_stick_moves_nothing_and_a_far_pointer_keeps_its_direction() {
        assert_eq!(steps([0.25, -0.1]), []);
        assert_eq!(steps([-40.0, 3.0]), steps([-1.0, 0.0]));
    }
}
