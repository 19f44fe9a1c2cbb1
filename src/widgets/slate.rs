//! A notice on a slate: a headline, and below it the reasons.

use super::block::Block;
use super::flow::TextFlow;
use super::palette::{EMBER, LAMP, SHADOW, SLATE, SOFT, TEXT};
use super::surface::Surface;
use crate::gfx::{Point, Rect};

/// The first of several lines stands out, and a third is a footnote.
pub fn blocks(notice: &str) -> Vec<Block> {
    let has_headline = notice.contains('\n');
    let block = |(place, line): (usize, &str)| match place {
        0 if has_headline => Block::Heading(line.to_owned(), LAMP),
        0 | 1 => Block::Text(line.to_owned(), TEXT),
        _ => Block::Small(line.to_owned(), SOFT),
    };
    notice.lines().enumerate().map(block).collect()
}

/// Between a slate's rim and its words.
pub const fn padding(surface: &Surface) -> Point {
    if surface.is_compact { Point::new(3, 1) } else { Point::new(6, 4) }
}

pub fn present(surface: &mut Surface, rect: Rect, words: &TextFlow) {
    let padding = padding(surface);
    surface.lozenge(rect.shifted(0, 1), SHADOW);
    surface.plate(rect, EMBER, SLATE);
    words.present(surface, &mut rect.inset(padding.x, padding.y));
    surface.notice = Some(rect);
}
