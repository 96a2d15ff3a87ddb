//! The web worker, where all thinking happens, and the messages that it exchanges with the page.
//!
//! To give it a new kind of work, implement [`Job`] and add the type to `dispatch` in `serve.rs`.
//! Long work is a series of short jobs: the page shows each answer as it comes, and cancels by not
//! asking for the next.

mod choose;
mod coach;
#[cfg(feature = "worker")]
mod download;
#[cfg(feature = "worker")]
mod globals;
mod open_play;
mod protocol;
#[cfg(feature = "worker")]
mod serve;

pub use coach::{Advise, Assess, Compose, Explain, Illustrate, PlayDaily, Rate, Vet};
pub use open_play::SolveOpen;
pub use protocol::{Answer, Heading, Job, Request, STALLED};
#[cfg(feature = "worker")]
pub use serve::start_worker;
