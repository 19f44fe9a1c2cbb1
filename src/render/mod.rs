//! From the cabinet's pictures and tunes to pixels and samples, for any host.

pub mod cursor;
mod filter;
mod layout;
mod painter;
pub mod voice;

use image::RgbImage;

pub use layout::Layout;
pub use painter::{Painter, Pixel, opaque};

use crate::cabinet::{Arrangement, Cabinet, Frames, Purpose};
use crate::gfx::{Point, Rect};
use crate::play::{Filter, Rotation, Settings};

/// Where the two pictures lie on a display, and how the screen's is filtered.
#[derive(Debug, Clone, PartialEq)]
pub struct Projection {
    pub screen: Layout,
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

    fn new(
        arrangement: Arrangement,
        drift: Point,
        zoom: i32,
        rotation: Rotation,
        filter: Filter,
    ) -> Self {
        let (Arrangement { display, view, game, dot, .. }, dots) =
            (arrangement, arrangement.format().bounds());
        let placed = |view, place: Rect| {
            Layout::placed(view, place.times(zoom), display.times(zoom), rotation)
        };
        let drifted = |view, place: Rect| placed(view, place.shifted(drift.x * dot, drift.y * dot));
        Self {
            screen: drifted(view, game),
            cabinet: drifted(dots, dots.times(dot)),
            upright: placed(display.bounds(), display.bounds()),
            filter,
        }
    }
}

/// What a window would show.
pub fn snap(cabinet: &Cabinet) -> RgbImage {
    let (mut frames, projection) = (Frames::default(), Projection::of(cabinet));
    cabinet.picture().draw(&mut frames, Purpose::WindowWithPointer);
    let window = projection.upright.window();
    let mut pixels = vec![Pixel::default(); window.area() as usize];
    let pitch = window.w as usize * size_of::<Pixel>();
    Painter::new(&frames, &projection).paint(window, pixels.as_flattened_mut(), pitch);
    RgbImage::from_fn(window.w as u32, window.h as u32, |x, y| {
        painter::rgb(pixels[(y * window.w as u32 + x) as usize]).into()
    })
}
