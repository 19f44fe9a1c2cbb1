//! A phone's attitude as an accelerometer's reading.
//!
//! Browsers disagree about the sign of their own accelerometer, but not about the attitude.

use serde::Deserialize;

use crate::input::Acceleration;

const GRAVITY: f32 = 9.81;

/// In degrees. A device with no sensor has no `beta` or `gamma`.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Orientation {
    /// How far its top is raised.
    beta: Option<f32>,
    /// How far its right edge is lowered.
    gamma: Option<f32>,
    /// How far it has been turned anticlockwise, with the picture kept upright.
    angle: f32,
}

impl Orientation {
    pub fn acceleration(self) -> Option<Acceleration> {
        let [beta, gamma, angle] = [self.beta?, self.gamma?, self.angle].map(f32::to_radians);
        let (right, top) = (-beta.cos() * gamma.sin(), beta.sin());
        let (sin, cos) = angle.sin_cos();
        let (right, top) = (right * cos - top * sin, right * sin + top * cos);
        Some([right, beta.cos() * gamma.cos(), -top].map(|part| part * GRAVITY))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lowering_the_pictures_right_edge_reads_the_same_however_the_phone_is_turned() {
        for (beta, gamma, angle) in [(0, 30, 0), (30, 0, 90), (0, -30, 180), (-30, 0, 270)] {
            let [beta, gamma] = [beta, gamma].map(|degrees| Some(degrees as f32));
            let reading = Orientation { beta, gamma, angle: angle as f32 }.acceleration().unwrap();
            assert_eq!(reading.map(|part| (part * 10.0).round()), [-49.0, 85.0, 0.0], "{angle}");
        }
    }
}
