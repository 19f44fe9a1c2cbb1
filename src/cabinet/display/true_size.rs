//! How large the handheld's panel really is, in a display's pixels, and where that goes.

use super::arrangement::{Display, in_dots};
use crate::gfx::{Extent, Format, Rect};
use crate::settings::{Inches, Settings};

const PANEL_MM: [f32; 2] = [24.9, 14.9];
const MM_AN_INCH: f32 = 25.4;
/// For a monitor that does not tell.
const USUAL_PIXELS_AN_INCH: f32 = 96.0;
/// The dots between the picture and the corner of the cabinet's panel.
pub const TRUE_SIZE_MARGIN: i32 = 10;

impl Settings {
    pub fn wants_true_size(&self, format: Format) -> bool {
        self.true_size && format == Format::HANDHELD
    }
}

impl Display {
    fn density(self, settings: &Settings) -> f32 {
        match settings.monitor_inches {
            Inches::Tenths(tenths) => self.monitor_diagonal as f32 * 10.0 / f32::from(tenths),
            Inches::Auto => self.pixels_an_inch.map_or(USUAL_PIXELS_AN_INCH, f32::from),
        }
    }

    /// The monitor's diagonal, as given or as its density has it.
    pub fn inches(self, settings: &Settings) -> f32 {
        self.monitor_diagonal as f32 / self.density(settings)
    }

    pub fn true_size(self, settings: &Settings) -> Extent {
        let pixels = |mm: f32| (mm / MM_AN_INCH * self.density(settings)).round().max(1.0) as i32;
        let [w, h] = PANEL_MM.map(pixels);
        Extent::new(w, h)
    }
}

/// At the foot of the panel, unless that leaves the rest too little.
pub fn in_corner(size: Extent, panel: Rect, dot: i32) -> Option<Rect> {
    let mut room = panel.inset(TRUE_SIZE_MARGIN, TRUE_SIZE_MARGIN);
    let (w, h) = (in_dots(size.w, dot), in_dots(size.h, dot));
    let fits = w <= room.w && h <= room.h / 2;
    fits.then(|| Rect::at(room.take_bottom(h).take_right(w).times(dot).origin(), size.w, size.h))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_diagonal_that_was_given_comes_before_the_monitors_own_density() {
        let silent = Display::whole(Extent::new(3840, 2160));
        let dense = Display { pixels_an_inch: Some(254), ..silent };
        let given = Settings { monitor_inches: Inches::Tenths(270), ..Settings::default() };
        assert_eq!(silent.true_size(&Settings::default()), Extent::new(94, 56));
        assert_eq!(dense.true_size(&Settings::default()), Extent::new(249, 149));
        assert_eq!(dense.true_size(&given), Extent::new(160, 96));
    }
}
