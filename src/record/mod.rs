//! The written forms of games and deals. Anyone can fill one in; only replaying it through the
//! rules makes it a position.

mod deal;
mod game;
mod header;
mod json;
mod observation;

pub use deal::DealRecord;
pub use game::Record;
pub use header::RecordError;
pub use json::{Fields, MAX_DEPTH, ReadError, depth};
pub use observation::Observation;
