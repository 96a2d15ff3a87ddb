//! The bots. Each is handed one seat's view and nothing else.

mod beginner;
mod brain;
mod built_in;
pub mod club;
mod error;
pub mod expert;
mod forecaster;
mod mannerism;
pub mod manners;
pub mod network;
pub mod public;
mod reading;
#[cfg(not(target_arch = "wasm32"))]
pub mod sampler;
pub mod sampling;
pub mod search;
pub mod solver;
mod style;
mod trial;
pub mod utility;
pub mod worlds;

pub use brain::{Brain, clubs_choice};
pub use built_in::BuiltInBot;
pub use error::BotError;
pub use reading::Reading;
pub use style::Style;
