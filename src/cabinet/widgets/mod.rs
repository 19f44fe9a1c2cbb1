//! What the cabinet draws with. Nothing here knows of games or layers.

mod canvas;
pub mod marks;
pub mod remark;
mod text;

use std::sync::LazyLock;

pub use canvas::*;
pub use text::{Line, Page, TERM_WIDTH, draw_lines};

use crate::gfx::{SMALL, Sheet};

pub static ICONS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/cabinet/icons.txt")));

/// Reading the font and the icons on first use would hold up the frame that answers F1.
pub fn preload() {
    LazyLock::force(&SMALL);
    LazyLock::force(&ICONS);
}
