//! How many of a display's pixels make a millimetre.

use super::Display;
use crate::settings::{Inches, Settings};

const MM_AN_INCH: f32 = 25.4;
/// For a monitor that does not tell.
const USUAL_PIXELS_AN_INCH: f32 = 96.0;

impl Display {
    fn pixels_to_an_inch(self, settings: &Settings) -> f32 {
        match settings.monitor_inches {
            Inches::Tenths(tenths) => self.monitor_diagonal as f32 * 10.0 / f32::from(tenths),
            Inches::Auto => self.pixels_an_inch.map_or(USUAL_PIXELS_AN_INCH, f32::from),
        }
    }

    /// The monitor's diagonal, as given or as its density has it.
    pub fn inches(self, settings: &Settings) -> f32 {
        self.monitor_diagonal as f32 / self.pixels_to_an_inch(settings)
    }

    pub(super) fn pixels(self, millimetres: f32, settings: &Settings) -> i32 {
        (millimetres / MM_AN_INCH * self.pixels_to_an_inch(settings)).round().max(1.0) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Extent;

    #[test]
    fn the_diagonal_that_was_given_comes_before_the_monitors_own_density() {
        let silent = Display::whole(Extent::new(3840, 2160));
        let dense = Display { pixels_an_inch: Some(254), ..silent };
        let given = Settings { monitor_inches: Inches::Tenths(270), ..Settings::default() };
        assert_eq!(silent.pixels(24.9, &Settings::default()), 94);
        assert_eq!(dense.pixels(24.9, &Settings::default()), 249);
        assert_eq!(dense.pixels(24.9, &given), 160);
    }
}
