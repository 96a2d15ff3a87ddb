//! The bots. Each is handed one seat's view and nothing else.

mod beginner;
mod brain;
mod club;
mod level;
mod manners;
mod reading;
pub mod solver;
mod yardstick;

pub use brain::{BotError, Brain};
pub use level::Level;
pub use yardstick::is_dull;
