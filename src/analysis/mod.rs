//! Last night's deal: reading it as people write it down, and keeping it. See `docs/analysis.md`.

mod columns;
mod commentary;
mod games;
mod hand;
mod keeping;
mod labels;
mod link;
mod naming;
mod opening;
mod passage;
mod play;
mod preview;
mod problem;
mod script;
mod sentences;
mod story;
mod tapping;
#[cfg(test)]
mod tests;
mod variation;
mod words;
mod written;

pub use keeping::{corrected, record, with_tried};
pub use labels::Labels;
pub use link::{AnalysisLink, Draft};
pub use preview::Preview;
pub use problem::{Holder, Problem};
pub use story::{Known, OwnHand, Story};
pub use variation::Variation;
pub use written::{MAX_TEXT, WrittenDeal, WrittenHand};
