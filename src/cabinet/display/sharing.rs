//! How a room is shared between the game and the panel.

use std::ops::RangeInclusive;

use super::fitting::Fitting;
use crate::gfx::{Extent, Rect};

/// In dots, and so in pixels at the smallest dot.
pub const NARROWEST_PANEL: i32 = 160;
/// The panel takes what the game and its monitor leave, within these dots: across it beside the
/// game, and down it below, where its buttons share the height with its words. In a small room it
/// has from two fifths to a half.
const PANEL_BESIDE: RangeInclusive<i32> = NARROWEST_PANEL..=260;
const PANEL_BELOW: RangeInclusive<i32> = 310..=460;
/// It would rather stand in front of the monitor's edge than be narrower than this.
const COMFORTABLE_PANEL: i32 = 180;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Beside,
    Below,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PanelPlace {
    /// In dots, the room that is kept for it. It fills only as much as it needs, from the bottom.
    pub slot: Rect,
    pub side: Side,
}

impl PanelPlace {
    /// Along the room's right or bottom edge, and so many dots deep.
    pub fn along(side: Side, mut room: Rect, dots: i32) -> Self {
        let slot = match side {
            Side::Beside => room.take_right(dots),
            Side::Below => room.take_bottom(dots),
        };
        Self { slot, side }
    }

    pub fn leaves(self, room: Rect) -> Rect {
        match self.side {
            Side::Beside => Rect { w: self.slot.x - room.x, ..room },
            Side::Below => Rect { h: self.slot.y - room.y, ..room },
        }
    }
}

/// As large as a panel can be, which is never over half of the room.
pub fn half_of(room: Rect, side: Side) -> PanelPlace {
    let dots = match side {
        Side::Beside => (room.w / 2).min(*PANEL_BESIDE.end()),
        Side::Below => (room.h / 2).min(*PANEL_BELOW.end()),
    };
    PanelPlace::along(side, room, dots)
}

#[derive(Clone, Copy)]
pub struct Share {
    side: Side,
    pub dot: i32,
    /// Across a panel beside the game, or down one below it.
    dots: i32,
    /// In pixels.
    pub game: Extent,
}

impl Share {
    pub fn place_in(self, room: Rect) -> PanelPlace {
        PanelPlace::along(self.side, room, self.dots)
    }
}

/// A wide room has the panel beside the game and a tall one below, unless only the other has room.
pub fn share(game: Fitting, inside: Rect, dot: i32) -> Option<Share> {
    let (beside, below) = (Side::Beside, Side::Below);
    let sides = if inside.w > inside.h { [beside, below] } else { [below, beside] };
    sides.into_iter().find_map(|side| share_at(side, game, inside, dot))
}

/// The panel never pushes the game below 1x, nor, if it can help it, below a scale that was asked
/// for: it narrows, and its dots shrink.
fn share_at(side: Side, game: Fitting, inside: Rect, dot: i32) -> Option<Share> {
    // What follows speaks of a panel beside the game. One below it is the same, with the axes exchanged.
    let turned = |size: Extent| if side == Side::Beside { size } else { size.transposed() };
    let (edge, wanted) = match side {
        Side::Beside => (inside.right(), PANEL_BESIDE),
        Side::Below => (inside.bottom(), PANEL_BELOW),
    };
    let (room, natural) = (turned(inside.extent()), turned(game.natural));
    // The last pixels before the room's far edge may not make a whole dot.
    let lost = |dot: i32| edge % dot;
    let spare_at = |times: i32| room.w - (natural.w * times).min(natural.fitted(room).w);
    let mut spares = (1..=game.scale.whole().unwrap_or(1)).rev().map(spare_at);
    let spare = spares.find(|&spare| spare.min(room.h) >= NARROWEST_PANEL)?;
    let dot = (1..=dot).rfind(|&dot| NARROWEST_PANEL * dot + lost(dot) <= spare)?;
    let half = (room.w / 2 / dot).max(NARROWEST_PANEL);
    let wanted = (half * 4 / 5).clamp(NARROWEST_PANEL, *wanted.start())..=half.min(*wanted.end());
    let least = (wanted.start() * dot + lost(dot)).min(spare);
    let size = game.size_in(turned(Extent::new(room.w - least, room.h)));
    let [most, fair] = game.needs(size).map(|needed| (room.w - lost(dot) - turned(needed).w) / dot);
    let dots = fair.max(COMFORTABLE_PANEL).clamp(*wanted.start(), *wanted.end());
    Some(Share { side, dot, dots: dots.min(most).max((least - lost(dot)) / dot), game: size })
}
