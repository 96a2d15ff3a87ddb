//! What the table shows and when, with no browser in it.
//!
//! A [`Session`] changes the game at once and queues [`Beat`]s, each a [`Scene`] to draw for a while.

mod cast;
mod fan;
mod frames;
mod narration;
mod scene;
mod script;
mod selection;
mod session;
#[cfg(test)]
mod tests;

pub use cast::Cast;
pub use fan::{Fan, Place, sorted};
pub use frames::Frame;
pub use narration::Speech;
pub use scene::{Moment, Scene};
pub use script::Beat;
pub use selection::Selection;
pub use session::{Awaiting, Session};
