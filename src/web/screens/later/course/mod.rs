//! The courses, their lessons and drills, and what comes back to be tried again.

mod decision;
mod drills;
mod lesson;
mod part;
mod path;
mod question;
mod round;

pub use drills::DrillsScreen;
pub use lesson::lesson;
pub use part::{part, step};
pub use path::{course, courses};
