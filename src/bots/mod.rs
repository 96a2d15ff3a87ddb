//! The bots. Each is handed one seat's view and nothing else.

mod beginner;
mod brain;
pub mod club;
pub mod expert;
pub mod hand_strength;
mod level;
mod manners;
pub mod network;
mod reading;
#[cfg(not(target_arch = "wasm32"))]
pub mod sampler;
pub mod search;
pub mod solver;
mod style;
pub mod utility;
pub mod worlds;

pub use brain::{BotError, Brain};
pub use hand_strength::is_dull;
pub use level::Level;
pub use reading::Reading;
pub use style::Style;
