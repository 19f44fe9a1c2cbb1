//! What there is to read, before there is any question of room.

use std::rc::Rc;

use super::chart::Chart;
use super::{Illustration, TEXT};
use crate::gfx::Pen;

#[derive(Debug, Clone, PartialEq)]
pub enum Block {
    /// In gold.
    Title(String),
    /// Good news, between stars.
    Ribbon(String),
    Heading(String, Pen),
    Text(String, Pen),
    Small(String, Pen),
    /// An icon, and a paragraph beside it.
    Bullet(&'static str, String),
    /// Terms that stand out, each with its meaning.
    Terms(Vec<(String, String)>),
    Table(Table),
    /// The rows of a small board. See [`diagram`](super::diagram).
    Diagram(Vec<Vec<String>>),
    /// It takes the height that is left over.
    Chart(Chart),
    Picture(Rc<Illustration>),
    Gap,
}

/// The first column is set to the left, and the others to the right.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Table {
    pub head: Option<Vec<String>>,
    /// Each row, with the ink of all its cells but the first.
    pub rows: Vec<(Vec<String>, Pen)>,
    /// A long list shows only as many rows as there is room for, about this one.
    pub around: Option<usize>,
    /// The row that is pointed out.
    pub current: Option<usize>,
}

impl Table {
    /// Of labels and their values.
    pub fn of_pairs(pairs: Vec<[String; 2]>) -> Self {
        Self {
            rows: pairs.into_iter().map(|pair| (pair.into(), TEXT)).collect(),
            ..Self::default()
        }
    }
}

/// Reads a page of text. A line with ` | ` is a term and its meaning, a line that starts with `:` is
/// a row of a small board, and any other line is a paragraph. The term `left_out` is left out.
pub fn page(text: &str, left_out: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    for line in text.lines().map(str::trim) {
        let boxes =
            line.strip_prefix(':').map(|row| row.split_whitespace().map(str::to_owned).collect());
        let term =
            line.split_once(" | ").map(|(term, meaning)| (term.to_owned(), meaning.to_owned()));
        match (boxes, term, blocks.last_mut()) {
            (_, Some((term, _)), _) if term == left_out => {}
            (Some(row), _, Some(Block::Diagram(rows))) => rows.push(row),
            (Some(row), ..) => blocks.push(Block::Diagram(vec![row])),
            (_, Some(term), Some(Block::Terms(terms))) => terms.push(term),
            (_, Some(term), _) => blocks.push(Block::Terms(vec![term])),
            _ if line.is_empty() => blocks.push(Block::Gap),
            _ => blocks.push(Block::Text(line.to_owned(), TEXT)),
        }
    }
    blocks
}
