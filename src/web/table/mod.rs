//! The table. [`Board`] draws any scene and knows no game; [`GameTable`] plays a game on it.

mod board;
mod game;
mod gesture;
mod hand;
mod menu;
mod middle;
mod notes;
mod pace;
mod prompt;
mod result;
mod scores;
mod seats;
mod size;

pub use board::Board;
pub use game::GameTable;
pub use pace::hold;
pub use scores::{ledger, row};
