//! An operator's text, as the panel and `About this exhibit` set it.

use crate::widgets::{Block, LAMP, TEXT};

/// The first of several lines is a heading.
pub fn blocks(text: &str) -> Vec<Block> {
    let block = |(place, line): (usize, &str)| match place {
        _ if line.is_empty() => Block::Gap,
        0 if text.contains('\n') => Block::Heading(line.to_owned(), LAMP),
        _ => Block::Text(line.to_owned(), TEXT),
    };
    text.lines().enumerate().map(block).collect()
}
