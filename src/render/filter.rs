//! Scanlines and the pixel grid, as the share of light that each physical row or column lets out.

use std::f32::consts::TAU;

use crate::settings::Filter;

/// With fewer physical pixels than this to each of the screen's, there is no room for a gap.
const LEAST_PITCH: f32 = 1.5;
/// Under this, gaps that fall between physical pixels beat against them in broad bands.
const LEAST_UNEVEN_PITCH: f32 = 3.0;
/// How much of the light is lost between two scanlines.
const SCANLINE_DEPTH: f32 = 0.66;
/// The beam is brighter by this, which wins back most of what the gaps take.
const SCANLINE_LIFT: f32 = 1.22;
/// The share of an LCD's pixel that is grid, if that comes to more than a physical pixel.
const GRID_SHARE: f32 = 0.125;
/// How much of the light the grid takes. A grid too coarse for its pixels is that much fainter.
const GRID_DEPTH: f32 = 0.75;
const COARSE_GRID_SHARE: f32 = 0.25;

/// Which of the screen's lines a mask runs along.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    Columns,
    Rows,
}

/// The gain, in linear light, `depth` physical pixels into a picture whose lines are `pitch` apart.
pub fn gain(filter: Filter, lines: Lines, depth: i32, pitch: f32) -> f32 {
    if pitch < LEAST_PITCH {
        return 1.0;
    }
    let pitch = if pitch < LEAST_UNEVEN_PITCH { pitch.round() } else { pitch };
    // Where this physical pixel ends, within its line. The gap closes the line.
    let end = depth as f32 % pitch + 1.0;
    match (filter, lines) {
        (Filter::None | Filter::Period, _) | (Filter::Crt, Lines::Columns) => 1.0,
        (Filter::Crt, Lines::Rows) => {
            let gap = (1.0 + (TAU * end / pitch).cos()) / 2.0;
            SCANLINE_LIFT * (1.0 - SCANLINE_DEPTH * gap.powf(1.5))
        }
        (Filter::Lcd, _) => {
            let width = (pitch * GRID_SHARE).round().max(1.0);
            let gap = (end.min(pitch) - (end - 1.0).max(pitch - width)).max(0.0);
            let darkness = GRID_DEPTH * (COARSE_GRID_SHARE * pitch / width).min(1.0);
            // Half of the lost light is won back: more would bleach bright colours.
            (1.0 - darkness * gap) / (1.0 - darkness * width / pitch).sqrt()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gains(filter: Filter, lines: Lines, pitch: f32, count: i32) -> Vec<f32> {
        (0..count).map(|depth| gain(filter, lines, depth, pitch)).collect()
    }

    #[test]
    fn the_last_physical_row_of_each_line_is_its_darkest() {
        for filter in [Filter::Crt, Filter::Lcd] {
            for pitch in 2..=16 {
                let two = gains(filter, Lines::Rows, pitch as f32, 2 * pitch);
                let (first, second) = two.split_at(pitch as usize);
                assert_eq!(first, second);
                let last = first[first.len() - 1];
                assert!(last < 0.8 && first.iter().all(|&gain| gain >= last), "{first:?}");
            }
        }
    }

    #[test]
    fn scanlines_leave_columns_alone_and_no_filter_touches_a_picture_at_1x() {
        assert_eq!(gains(Filter::Crt, Lines::Columns, 4.0, 4), [1.0; 4]);
        assert_eq!(gains(Filter::Lcd, Lines::Rows, 1.0, 4), [1.0; 4]);
    }
}
