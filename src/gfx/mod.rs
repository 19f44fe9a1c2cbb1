//! The indexed frame, and the sprites and fonts that are drawn on it.

mod font;
mod frame;
mod geometry;
mod painting;
mod sheet;
mod sprite;

pub use font::{Font, SMALL};
pub use frame::{Format, Frame, Pen, Rgb, SCREEN_PENS};
pub use geometry::{Point, Rect};
pub use painting::Painting;
pub use sheet::Sheet;
pub use sprite::{Pointer, Sprite};
