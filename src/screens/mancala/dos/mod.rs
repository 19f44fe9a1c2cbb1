//! What a DOS program had to draw with: the ROM font, the mouse driver's arrow, and grey controls.

pub mod font;
pub mod widgets;

use std::sync::LazyLock;

use crate::gfx::{Point, Pointer, Sheet};

static PARTS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../../assets/mancala/dos.txt")));

pub static ARROW: LazyLock<Pointer> =
    LazyLock::new(|| Pointer { sprite: PARTS.get("arrow").clone(), tip: Point::new(0, 0) });
