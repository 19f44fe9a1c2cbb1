//! The contract between the cabinet and its layers: a borrowed view comes down, and commands go up.
//!
//! Layers do not know each other. What one must hear of another travels as an action, a
//! [`CabinetEvent`](super::state::CabinetEvent), or a field of [`Status`](super::state::Status) or of
//! [`PanelContent`].

mod content;
mod layer;
mod view;

pub use content::{Card, PanelContent};
pub use layer::{FRAME, Layer};
pub use view::View;
