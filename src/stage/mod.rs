//! How a scene is laid out, worded and touched, with no browser in it.

mod cast;
mod count;
mod declaring;
pub mod evening_sheet;
mod fan;
mod felt;
mod frames;
mod mood;
mod narration;
pub mod pad_sheet;
mod question;
mod roles;
mod selection;
mod tags;
#[cfg(test)]
mod tests;

pub use cast::{Cast, People};
pub use count::{Heap, heaps};
pub use declaring::Combination;
pub use fan::{Fan, Order, Place, sorted, sorted_by};
pub use felt::{Felt, Rect, Spot};
pub use frames::Frame;
pub use mood::Mood;
pub use narration::{Speech, tell_missed};
pub use question::{Choices, Offer, Spread};
pub use roles::Role;
pub use selection::Selection;
pub use tags::{Sign, Tag, Tone, name_size};
