//! The bots. Each is handed one seat's view and nothing else.

mod beginner;
mod brain;
mod club;
pub mod expert;
mod level;
mod manners;
pub mod network;
mod reading;
#[cfg(not(target_arch = "wasm32"))]
pub mod sampler;
pub mod search;
#[cfg(feature = "training")]
pub mod selfplay;
pub mod solver;
mod style;
mod worlds;
pub mod worth;
mod yardstick;

pub use brain::{BotError, Brain};
pub use level::Level;
pub use reading::Reading;
pub use style::Style;
#[cfg(test)]
pub use worlds::Worlds;
pub use yardstick::is_dull;
