//! Tilt: acceleration samples in, cursor steps out.

use crate::gfx::Point;
use crate::input::{Acceleration, Direction};
use crate::time::Ticks;

pub const SAMPLE_PERIOD: Ticks = Ticks::from_ms(15);
/// In m/s².
pub const GRAVITY: f32 = 9.806_65;
/// A weaker sample is a fall or a shake, and says nothing about where down is.
const WEAKEST_SAMPLE: f32 = 0.35 * GRAVITY;
const NEWEST_WEIGHT: f32 = 0.4;
/// How many times the other axis the leading one must exceed.
const DOMINANCE: f32 = 1.15;
/// Tilts are sines: these are 7°, 3.5° and 22°.
const START: f32 = 0.12;
const RELEASE: f32 = 0.06;
const FULL_SPEED: f32 = 0.38;
const SLOWEST_MS: f32 = 260.0;
const FASTEST_MS: f32 = 45.0;
const FIRST_REPEAT_MS: f32 = 90.0;
/// The dot's travel in pixels, which it has used up at [`START`].
const DOT_REACH: f32 = 3.0;

type Vector = [f32; 3];

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// The direction of a vector, if its length is a number and at least `shortest`.
fn unit(vector: Vector, shortest: f32) -> Option<Vector> {
    let length = dot(vector, vector).sqrt();
    (length.is_finite() && length >= shortest).then(|| vector.map(|part| part / length))
}

/// The ways that a sample turns when the right edge, or the near edge, is lowered from neutral.
/// Both are square to gravity, which gives all four directions the same range in any pose.
#[derive(Debug, Clone, Copy)]
struct Axes {
    right: Vector,
    down: Vector,
}

impl Axes {
    fn around(neutral: Vector) -> Self {
        // Pitching turns about X. On its side the handheld has gravity along X, and Z serves.
        let down = unit(cross(neutral, [1.0, 0.0, 0.0]), 0.1).unwrap_or([0.0, 0.0, -1.0]);
        Self { right: cross(neutral, down), down }
    }
}

/// A direction that is being held.
#[derive(Debug, Clone, Copy)]
struct Glide {
    direction: Direction,
    since_step: Ticks,
    has_repeated: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Tilt {
    /// `None` until the first sample has given the neutral pose.
    axes: Option<Axes>,
    right: f32,
    down: f32,
    glide: Option<Glide>,
}

impl Tilt {
    /// Takes the sample of one [`SAMPLE_PERIOD`], and gives the step that it causes.
    pub fn sample(&mut self, acceleration: Acceleration) -> Option<Direction> {
        if let Some(glide) = &mut self.glide {
            glide.since_step += SAMPLE_PERIOD;
        }
        let gravity = unit(acceleration, WEAKEST_SAMPLE)?;
        let axes = *self.axes.get_or_insert_with(|| Axes::around(gravity));
        self.right += NEWEST_WEIGHT * (dot(gravity, axes.right) - self.right);
        self.down += NEWEST_WEIGHT * (dot(gravity, axes.down) - self.down);

        let held = self.glide.take();
        let (direction, tilt) = self.leading()?;
        let held = held.filter(|glide| glide.direction == direction && tilt >= RELEASE);
        match held {
            None if tilt < START => None,
            Some(glide) if (glide.since_step.ms() as f32) < glide.interval_ms(tilt) => {
                self.glide = held;
                None
            }
            _ => {
                let has_repeated = held.is_some();
                self.glide = Some(Glide { direction, since_step: Ticks::ZERO, has_repeated });
                Some(direction)
            }
        }
    }

    /// How far the top bar's dot is from its centre.
    pub fn dot(&self) -> Point {
        let pixels = |tilt: f32| (DOT_REACH * tilt / START).clamp(-DOT_REACH, DOT_REACH) as i32;
        Point::new(pixels(self.right), pixels(self.down))
    }

    /// The direction that clearly leads, and the tilt toward it.
    fn leading(&self) -> Option<(Direction, f32)> {
        let (across, along) = (self.right.abs(), self.down.abs());
        if across > along * DOMINANCE {
            Some((if self.right > 0.0 { Direction::Right } else { Direction::Left }, across))
        } else if along > across * DOMINANCE {
            Some((if self.down > 0.0 { Direction::Down } else { Direction::Up }, along))
        } else {
            None
        }
    }
}

impl Glide {
    fn interval_ms(self, tilt: f32) -> f32 {
        let speed = ((tilt - START) / (FULL_SPEED - START)).clamp(0.0, 1.0);
        let interval = SLOWEST_MS + speed * (FASTEST_MS - SLOWEST_MS);
        if self.has_repeated { interval } else { interval.max(FIRST_REPEAT_MS) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Up};

    /// The reading with the far edge raised by `pitch` and the right edge lowered by `roll` degrees.
    fn pose(pitch: f32, roll: f32) -> Acceleration {
        let (pitch, roll) = (pitch.to_radians(), roll.to_radians());
        [-roll.sin(), roll.cos() * pitch.cos(), -roll.cos() * pitch.sin()]
            .map(|part| part * GRAVITY)
    }

    fn calibrated(neutral: Acceleration) -> Tilt {
        let mut tilt = Tilt::default();
        assert_eq!(tilt.sample(neutral), None);
        tilt
    }

    /// Each step while `reading` is held for `ms`, with its time.
    fn hold(tilt: &mut Tilt, reading: Acceleration, ms: u64) -> Vec<(u64, Direction)> {
        let times = (15..=ms).step_by(15);
        times.filter_map(|time| Some((time, tilt.sample(reading)?))).collect()
    }

    #[test]
    fn all_four_directions_have_the_same_range_at_any_pitch() {
        for pitch in (-180..=180).step_by(15).map(|degrees| degrees as f32) {
            for (direction, far, right) in
                [(Up, -10.0, 0.0), (Down, 10.0, 0.0), (Left, 0.0, -10.0), (Right, 0.0, 10.0)]
            {
                let steps = hold(&mut calibrated(pose(pitch, 0.0)), pose(pitch + far, right), 600);
                assert_eq!(steps, [45, 270, 495].map(|time| (time, direction)), "pitch {pitch}");
            }
        }
    }

    #[test]
    fn a_handheld_on_its_side_still_has_four_directions() {
        let neutral = pose(0.0, 90.0);
        let first = |reading| hold(&mut calibrated(neutral), reading, 60)[0].1;
        let turned = [pose(0.0, 100.0), pose(0.0, 80.0), [-9.6, 0.0, 1.7], [-9.6, 0.0, -1.7]];
        assert_eq!(turned.map(first), [Right, Left, Up, Down]);
    }

    #[test]
    fn a_glide_needs_seven_degrees_to_start_and_half_that_to_last() {
        let mut tilt = calibrated(pose(0.0, 0.0));
        assert_eq!(hold(&mut tilt, pose(0.0, 6.8), 990), []);
        assert_eq!(hold(&mut tilt, pose(0.0, 7.2), 30), [(15, Right)]);
        assert_eq!(hold(&mut tilt, pose(0.0, 3.6), 600), [(255, Right), (525, Right)]);
        assert_eq!(hold(&mut tilt, pose(0.0, 3.3), 990), []);
        assert_eq!(hold(&mut tilt, pose(0.0, 6.8), 990), []);
    }

    #[test]
    fn at_top_speed_only_the_first_repeat_waits() {
        let steps = hold(&mut calibrated(pose(0.0, 0.0)), pose(0.0, -40.0), 200);
        assert_eq!(steps, [15, 105, 150, 195].map(|time| (time, Left)));
    }

    #[test]
    fn tilting_further_shortens_the_wait_that_is_running() {
        let mut tilt = calibrated(pose(0.0, 0.0));
        assert_eq!(hold(&mut tilt, pose(0.0, 8.0), 180), [(60, Right)]);
        assert_eq!(hold(&mut tilt, pose(0.0, 60.0), 15), [(15, Right)]);
    }

    #[test]
    fn a_diagonal_has_no_direction() {
        assert_eq!(hold(&mut calibrated(pose(0.0, 0.0)), pose(16.0, 15.0), 990), []);
    }

    #[test]
    fn weak_and_senseless_samples_are_ignored_even_as_the_neutral_pose() {
        let mut tilt = Tilt::default();
        for reading in [[3.4, 0.0, 0.0], [0.0; 3], [f32::NAN; 3], [f32::MAX; 3], pose(30.0, 0.0)] {
            assert_eq!(hold(&mut tilt, reading, 300), []);
        }
        assert_eq!(hold(&mut tilt, [3.4, 0.0, 0.0], 300), []);
        assert_eq!(hold(&mut tilt, pose(40.0, 0.0), 60), [(45, Down)]);
    }

    #[test]
    fn the_dot_goes_the_cursors_way_truncated_and_three_pixels_at_most() {
        let dot = |pitch, roll| {
            let mut tilt = calibrated(pose(0.0, 0.0));
            hold(&mut tilt, pose(pitch, roll), 600);
            (tilt.dot().x, tilt.dot().y)
        };
        let dots = [dot(0.0, 2.0), dot(0.0, -4.0), dot(-5.0, 0.0), dot(30.0, 30.0)];
        assert_eq!(dots, [(0, 0), (-1, 0), (0, -2), (3, 3)]);
    }
}
