//! The coach's screens. They put `crate::coach` into pictures and words; its thinking is the worker's.

mod advice;
mod chart;
mod daily;
mod diagram;
mod drill;
mod entrance;
mod history;
mod lessons;
mod parts;
mod puzzles;
mod retry;
mod review;
mod single;
mod statistics;
mod study;
mod verdict;

pub use advice::{Advice, hint_button, review_button, undo_button};
pub use daily::{daily, daily_deal};
pub use entrance::{entrances, first_lesson_offer};
pub use history::History;
pub use lessons::{lesson, lessons};
pub use puzzles::{puzzle, puzzles};
pub use review::Review;
pub use single::shared_deal;
pub use statistics::StatisticsScreen;
