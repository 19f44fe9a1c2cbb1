//! What the cabinet draws with. Nothing here knows of games or layers.

mod block;
mod buttons;
mod chart;
mod diagram;
mod flow;
mod illustration;
pub mod marks;
mod palette;
pub mod scenery;
mod sign;
pub mod slate;
mod surface;
mod target;

use std::sync::LazyLock;

pub use block::{Block, Table, page};
pub use buttons::{Button, Emphasis, Keypad, present_buttons};
pub use chart::{Chart, Sample, Timeline};
pub use flow::{LOWEST_CHART, TextFlow};
pub use illustration::Illustration;
pub use palette::*;
pub use sign::Sign;
#[cfg(feature = "web")]
pub use surface::Written;
pub use surface::{Align, Fonts, Hit, Response, Surface};
pub use target::{Spot, Square, Target, spot_at};

use crate::gfx::Sheet;

pub static ICONS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/cabinet/icons.txt")));
