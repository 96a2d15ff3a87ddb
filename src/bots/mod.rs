//! The bots. Each is handed one seat's view and nothing else.

mod brain;
mod level;
mod solver;

pub use brain::{BotError, Brain};
pub use level::Level;
