//! What the games and the layers share, and the commands by which they change it.

mod camera;
mod command;
mod effect;
mod game_command;
mod shared;
mod storage;

pub use camera::{Camera, GLIDE};
pub use command::{CabinetEvent, Command, Commands, Notice};
pub use effect::{Effect, Output};
pub use game_command::{GameCommand, ReplayCommand, Role};
pub use shared::{Shared, Status, Switching, Venue};
pub use storage::{StoreReply, StoreRequest};
