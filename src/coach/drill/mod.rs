//! Questions about moments of deals that Club plays. A seed names each, so they never run out and a
//! missed one can be asked again.

mod asking;
mod ending;
mod question;
mod seeded;

pub use question::{Answer, Question, Row, Skill};
pub use seeded::Drill;
