//! The written forms of games and deals. Anyone can fill one in; only replaying it through the
//! rules makes it a position.

mod deal;
mod game;
mod header;
mod json;
mod observation;
mod text;

pub use deal::DealRecord;
pub use game::Record;
pub use header::RecordError;
pub(crate) use json::{Field, Fields};
pub use json::{MAX_DEPTH, ReadError, depth, describe, must_be};
pub use observation::Observation;
