//! One deal between devices that hold none of each other's cards.
//!
//! Each device at the table is a *keeper*: it holds one of the pack's keys, and plays its own seat
//! and any bots that it runs. All that it does goes into its own list of signed entries, and the
//! lists together are the deal's [`Round`]. The rest is worked out from them.

mod audit;
mod duty;
mod entry;
mod eyes;
mod frame;
mod pack;
mod question;
mod round;
#[cfg(test)]
mod tests;
mod walk;

pub use audit::{Cheat, Verdict, audit};
pub use duty::Duty;
#[cfg(test)]
pub use entry::Word;
pub use entry::{Deed, Entry, Slot};
pub use eyes::Eyes;
pub use frame::{Frame, Keeper};
pub use pack::PackSecret;
pub use round::{Refusal, Round};
pub use walk::{Need, Progress, walk};
