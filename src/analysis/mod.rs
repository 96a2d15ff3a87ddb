//! Last night's deal: reading it as people write it down. See `docs/analysis.md`.

mod hand;
mod labels;
mod line;
mod link;
mod play;
mod problem;
mod sheet;
mod story;
#[cfg(test)]
mod tests;
mod words;

pub use labels::Labels;
pub use line::Line;
pub use link::{AnalysisLink, Draft};
pub use problem::{Holder, Problem};
pub use sheet::{MAX_TEXT, Sheet};
pub use story::{Known, OwnHand, Story};
