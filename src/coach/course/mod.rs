//! One path through a game, in steps of a few minutes. See `docs/course.md`.

mod passed;
mod plans;
mod practice;
mod step;

pub use passed::CourseDeal;
pub use practice::Practice;
pub use step::{Course, Part, Step};
