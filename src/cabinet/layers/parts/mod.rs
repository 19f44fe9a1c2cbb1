//! Pieces that more than one layer draws or measures. None of them is a layer.

pub mod buttons;
pub mod label;
pub mod panel_frame;
pub mod score_tables;
pub mod visitor;
