//! Intuition, the Amiga's widget set: as much of it as MineField uses, in two looks.
//!
//! Nothing here knows of the game. A gadget is a [`Spot`](crate::screens::Spot) named by its label.

mod disk;
mod gadget;
mod integer;
mod look;
mod menu;
mod painter;
mod requester;
mod window;
mod workbench;

pub use disk::Disk;
pub use gadget::{BEVEL, GADGET_HEIGHT, Relief, gadget};
pub use integer::Integer;
pub use look::{BACKGROUND, FILL, Look, TEXT};
pub use menu::{Item, Menu, Reply, Strip};
pub use painter::{LINE_PITCH, Painter, complement, text_width};
pub use requester::Requester;
pub use window::{CLOSE, Drag, Window};
pub use workbench::{SCREEN, SCREEN_BAR, SCREEN_TITLE};
