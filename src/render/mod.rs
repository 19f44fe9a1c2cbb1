//! From the cabinet's pictures to pixels, for any host.

mod blocks;
mod canvas;
pub mod cursor;
mod layout;
mod painter;
mod patch;
mod plane;
mod room;
mod tube;

use image::RgbImage;

pub use canvas::Canvas;
pub use layout::Layout;
pub use painter::Painter;
pub use patch::{Pixel, opaque};

use crate::cabinet::{Arrangement, Cabinet, Picture};
use crate::gfx::{Point, Rect};
use crate::machines::Machine;
use crate::machines::display::{C1084, IPS, Model, VGA};
use crate::screens::ScreenId;
use crate::settings::{Filter, Rotation, Settings};

/// The longest side of a picture that is made without a window: that of 8K, with some to spare.
pub const LONGEST_SIDE: i32 = 8192;

/// Where the pictures lie on a display, and what the screen's is seen through.
#[derive(Debug, Clone, PartialEq)]
pub struct Projection {
    pub screen: Layout,
    pub room: Layout,
    pub cabinet: Layout,
    /// From the display's upright pixels to those of a window that may be turned.
    pub upright: Layout,
    /// Without one the screen is sharp.
    pub tube: Option<&'static Model>,
}

impl Projection {
    /// With no display, the screen stands alone at the scale in the settings.
    pub fn of(cabinet: &Cabinet) -> Self {
        let (picture, Settings { scale, rotate, filter, .. }) =
            (cabinet.picture(), cabinet.settings());
        let zoom = scale.whole().filter(|_| picture.is_bare()).unwrap_or(1);
        let tube = tube(*filter, picture.screen(), picture.machine());
        Self::new(picture.arrangement(), picture.drift(), zoom, *rotate, tube)
    }

    /// A screen alone, upright.
    pub fn bare(picture: &Picture, scale: i32, filter: Filter) -> Self {
        let alone = Arrangement::bare(picture.format());
        let tube = tube(filter, picture.screen(), picture.machine());
        Self::new(alone, Point::default(), scale, Rotation::Upright, tube)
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
        tube: Option<&'static Model>,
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
            tube,
        }
    }
}

/// The display that a filter stands for on this screen.
fn tube(filter: Filter, screen: ScreenId, machine: Option<Machine>) -> Option<&'static Model> {
    match (filter, machine) {
        (Filter::None, _) => None,
        (Filter::Period, Some(machine)) => Some(machine.display()),
        // All else that stands on no machine is a preview of some small panel.
        (Filter::Period, None) => (screen != ScreenId::Shelf).then_some(&IPS),
        (Filter::Crt, Some(Machine::Amiga)) => Some(&C1084),
        (Filter::Crt, _) => Some(&VGA),
        (Filter::Lcd, _) => Some(&IPS),
    }
}

/// What a window would show.
pub fn snap(cabinet: &Cabinet) -> RgbImage {
    let mut canvas = Canvas::default();
    canvas.show_window(cabinet);
    canvas.to_image()
}
