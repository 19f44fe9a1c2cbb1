//! From the cabinet's pictures to pixels, for any host.

mod canvas;
pub mod cursor;
mod filter;
mod layout;
mod painter;
mod plane;

use image::RgbImage;

pub use canvas::Canvas;
pub use layout::Layout;
pub use painter::{Painter, Pixel, opaque};

use crate::cabinet::{Arrangement, Cabinet};
use crate::gfx::{Format, Point, Rect};
use crate::settings::{Filter, Rotation, Settings};

/// The longest side of a picture that is made without a window: that of 8K, with some to spare.
pub const LONGEST_SIDE: i32 = 8192;

/// Where the two pictures lie on a display, and how the screen's is filtered.
#[derive(Debug, Clone, PartialEq)]
pub struct Projection {
    pub screen: Layout,
    pub room: Layout,
    pub cabinet: Layout,
    /// From the display's upright pixels to those of a window that may be turned.
    pub upright: Layout,
    pub filter: Filter,
}

impl Projection {
    /// With no display, the screen stands alone at the scale in the settings.
    pub fn of(cabinet: &Cabinet) -> Self {
        let (picture, Settings { scale, rotate, filter, .. }) =
            (cabinet.picture(), cabinet.settings());
        let zoom = scale.whole().filter(|_| picture.is_bare()).unwrap_or(1);
        Self::new(picture.arrangement(), picture.drift(), zoom, *rotate, *filter)
    }

    /// A screen alone, upright.
    pub fn bare(format: Format, scale: i32, filter: Filter) -> Self {
        Self::new(Arrangement::bare(format), Point::default(), scale, Rotation::Upright, filter)
    }

    /// Refuses a picture that is too large to make without a window.
    pub fn check_size(&self) -> Result<(), String> {
        match self.upright.window() {
            Rect { w, h, .. } if w.max(h) <= LONGEST_SIDE => Ok(()),
            Rect { w, h, .. } => Err(format!(
                "the picture would be {w}x{h}, and a side has at most {LONGEST_SIDE} pixels: lower --scale"
            )),
        }
    }

    fn new(
        arrangement: Arrangement,
        drift: Point,
        zoom: i32,
        rotation: Rotation,
        filter: Filter,
    ) -> Self {
        let (Arrangement { display, view, game, dot, .. }, dots) =
            (arrangement, arrangement.format().bounds());
        let grains = arrangement.scene().format.bounds();
        let placed = |view, place: Rect| {
            Layout::placed(view, place.times(zoom), display.times(zoom), rotation)
        };
        let drifted = |view, place: Rect| placed(view, place.shifted(drift.x * dot, drift.y * dot));
        Self {
            screen: drifted(view, game),
            room: drifted(grains, grains.times(arrangement.grain)),
            cabinet: drifted(dots, dots.times(dot)),
            upright: placed(display.bounds(), display.bounds()),
            filter,
        }
    }
}

/// What a window would show.
pub fn snap(cabinet: &Cabinet) -> RgbImage {
    let mut canvas = Canvas::default();
    canvas.show_window(cabinet);
    canvas.to_image()
}
