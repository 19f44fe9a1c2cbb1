//! What the layers have to say and to offer. The panel, or its stand-in, finds the room for it.

use crate::games::Marks;
use crate::widgets::{Block, Button, Timeline};

/// Layers post back to front, so the frontmost has the last word on each part.
#[derive(Default)]
pub struct PanelContent {
    /// A few lines. The first stands out, if there are several.
    pub notice: Option<String>,
    pub card: Card,
    /// What a layer says on a large sign of its own.
    pub sign: Option<String>,
    /// An exhibit's label. It comes before the rules until the first move, and then after them.
    pub label: Vec<Block>,
    pub marks: Marks,
}

/// What stays on the panel: the rules, a result, a review.
#[derive(Default)]
pub struct Card {
    /// It stands where a notice would, and keeps that room as it changes.
    pub caption: Option<String>,
    pub headline: Option<String>,
    pub blocks: Vec<Block>,
    pub timeline: Option<Timeline>,
    /// In groups, each of which starts a row.
    pub buttons: Vec<Vec<Button>>,
    /// Its buttons replace the game's, and show even where there is no panel.
    pub is_modal: bool,
    /// Its layer reads a stick's steps itself, so they move no focus over its buttons.
    pub takes_stick: bool,
    /// The same in a line or two, for where there is no panel.
    pub summary: Option<String>,
}
