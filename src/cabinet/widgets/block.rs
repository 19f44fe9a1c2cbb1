//! What there is to read, before there is any question of room.

use super::chart::Chart;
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
