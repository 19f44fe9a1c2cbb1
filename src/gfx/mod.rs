//! The indexed frame, and the sprites and fonts that are drawn on it.

pub mod drawing;
mod font;
mod frame;
mod geometry;
mod painting;
mod photo;
mod sheet;
mod sprite;
mod typeface;

pub use font::{Font, SMALL};
pub use frame::{Format, Frame, Pen, Rgb, SCREEN_PENS, rgb};
pub use geometry::{Extent, Point, Rect};
pub use painting::{Painting, Rgba, TONES_PER_PEN, dither, nearest_pen};
pub use photo::{Photo, Rgb565};
pub use sheet::Sheet;
pub use sprite::{Pointer, Sprite};
pub use typeface::Typeface;
