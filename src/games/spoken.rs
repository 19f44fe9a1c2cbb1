//! A board in words, which is how a game answers a screen reader.

use serde::Serialize;

use crate::widgets::Target;

#[derive(Default)]
pub struct Spoken {
    /// From the top, each from the left.
    pub rows: Vec<Vec<SpokenPlace>>,
    /// How the game stands, while it waits for a person's move.
    pub status: Option<String>,
    /// What the latest moves did.
    pub news: Vec<String>,
}

pub struct SpokenPlace {
    /// A place that takes no press has none.
    pub target: Option<Target>,
    pub name: String,
    pub kind: PlaceKind,
}

/// What the key that goes to the next undecided square has to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum PlaceKind {
    /// Neither dug nor flagged.
    Undecided,
    Open,
    Other,
}
