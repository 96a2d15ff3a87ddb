//! How a scene is laid out, worded and touched, with no browser in it.

mod cast;
mod fan;
mod frames;
mod narration;
mod selection;
#[cfg(test)]
mod tests;

pub use cast::Cast;
pub use fan::{Fan, Place, sorted};
pub use frames::Frame;
pub use narration::Speech;
pub use selection::Selection;
